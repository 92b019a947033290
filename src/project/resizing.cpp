#include "wend/project/resizing.h"

#include <cmath>

namespace wend {
namespace {

/// Metres kept between a maze and the map's edge, where there is room, for a road to its door.
constexpr float edge_room = 10.0F;

/// Maps one axis of the old map onto the new, so that an interval of it keeps its length if it can.
class AxisMap {
public:
    AxisMap(float low, float high, float old_size, float new_size)
        : from_{0.0F, low, high, old_size} {
        const float half = std::min(high - low, new_size) / 2.0F;
        const float middle =
            std::clamp((low + high) / 2.0F * new_size / old_size, half, new_size - half);
        // Whole metres keep typed positions round.
        const float shift = std::clamp(std::round(middle - (low + high) / 2.0F), -low,
                                       std::max(new_size - high, -low));
        to_ = high - low <= new_size ? std::array{0.0F, low + shift, high + shift, new_size}
                                     : std::array{0.0F, 0.0F, new_size, new_size};
    }

    [[nodiscard]] float operator()(float place) const {
        if (place >= from_[1] && place <= from_[2] && to_[1] - from_[1] == to_[2] - from_[2]) {
            return place + (to_[1] - from_[1]);
        }
        const std::size_t part = (place >= from_[1] ? 1 : 0) + (place > from_[2] ? 1 : 0);
        const float length = std::max(from_.at(part + 1) - from_.at(part), 1e-3F);
        return glm::mix(to_.at(part), to_.at(part + 1),
                        std::clamp((place - from_.at(part)) / length, 0.0F, 1.0F));
    }

private:
    std::array<float, 4> from_;
    std::array<float, 4> to_{};
};

/// The first of these that fits along `axis`: the whole park, the mazes with room round them, or
/// the mazes alone.
AxisMap park_map_along(int axis, Project& project, glm::vec2 new_size) {
    Bounds mazes;
    for (const Maze& maze : project.all<Maze>()) {
        std::ranges::for_each(corners_of(maze), [&](glm::vec2 corner) { mazes.include(corner); });
    }
    Bounds park = mazes.grown(edge_room);
    project.for_each_object([&]<typename Object>(Object& object) {
        for (const glm::vec2 point : ObjectKind<Object>::points_of(object)) {
            if (ObjectKind<Object>::is_of_the_park) {
                park.include(point);
            }
        }
    });
    const std::array choices{park, mazes.grown(edge_room), mazes};
    const Bounds& kept = *std::find_if(choices.begin(), choices.end() - 1, [&](const Bounds& part) {
        return part.size()[axis] <= new_size[axis];
    });
    return {kept.low[axis], kept.high[axis], project.landscape.bounds().size()[axis],
            new_size[axis]};
}

template <typename Object, typename Move>
void move_points(Object& object, const Move& move) {
    for (glm::vec2& point : ObjectKind<Object>::points_of(object)) {
        point = move(point);
    }
    if constexpr (Attachable<Object>) {
        for (Anchor& anchor : object.anchors) {
            anchor.at = move(anchor.at);
        }
    }
}

}  // namespace

Project with_landscape(Project project, Landscape fresh) {
    const Bounds map = fresh.bounds();
    const glm::vec2 stretch = map.size() / project.landscape.bounds().size();
    const float scale = std::sqrt(stretch.x * stretch.y);
    for (const auto dabs : {&Landscape::sculpting, &Landscape::planting}) {
        std::vector<Dab> moved = *(project.landscape.*dabs);
        for (Dab& dab : moved) {
            dab.at *= stretch;
            dab.from *= stretch;
            dab.brush.radius = std::clamp(dab.brush.radius * scale, 1.0F, Brush::max_radius);
        }
        fresh.*dabs = std::move(moved);
    }
    if (stretch != glm::vec2(1.0F)) {
        // With no maze there is no layout to keep, and roads belong to the hills that they cross.
        const auto park_maps =
            project.all<Maze>().empty()
                ? std::nullopt
                : std::optional(std::array{park_map_along(0, project, map.size()),
                                           park_map_along(1, project, map.size())});
        project.for_each_object([&]<typename Object>(Object& object) {
            move_points(object, [&](glm::vec2 point) {
                const glm::vec2 moved =
                    ObjectKind<Object>::is_of_the_park && park_maps
                        ? glm::vec2((*park_maps)[0](point.x), (*park_maps)[1](point.y))
                        : point * stretch;
                return glm::clamp(moved, map.low, map.high);
            });
            if constexpr (Pin<Object>) {
                ObjectKind<Object>::rescale(object, scale);
            }
        });
    }
    project.landscape = std::move(fresh);
    return project;
}

}  // namespace wend
