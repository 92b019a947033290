#include "wend/project/resizing.h"

#include <cmath>

namespace wend {
namespace {

/// A maze's centre, and the bounds of its walls and of the points that are attached to it.
struct MazeExtent {
    glm::vec2 centre;
    Bounds bounds;
};

struct ParkExtent {
    std::vector<MazeExtent> mazes;
    Bounds points;  ///< The bounds of every point of the park's objects.
};

ParkExtent extent_of(Project& project) {
    ParkExtent park;
    for (const Maze& maze : project.all<Maze>()) {
        Bounds bounds = bounds_of(corners_of(maze));
        project.for_each_object([&]<typename Object>(Object& object) {
            if constexpr (Attachable<Object>) {
                for (const Anchor& anchor : object.anchors) {
                    bounds.include(anchor.maze == maze.id ? anchor.at : bounds.low);
                }
            }
        });
        park.mazes.push_back({maze.placement.centre, bounds});
    }
    project.for_each_object([&]<typename Object>(Object& object) {
        for (const glm::vec2 point : ObjectKind<Object>::points_of(object)) {
            if (ObjectKind<Object>::is_of_the_park) {
                park.points.include(point);
            }
        }
    });
    return park;
}

/// Maps one axis of the old map onto the new. The park's interval is shifted whole if it fits with
/// `room` metres round its mazes. Otherwise the mazes alone are, and they close in no more than
/// they must.
class AxisMap {
public:
    AxisMap(const ParkExtent& park, int axis, float room, float old_size, float new_size)
        : old_size_(old_size), new_size_(new_size) {
        Bounds centres;
        std::ranges::for_each(park.mazes,
                              [&](const MazeExtent& maze) { centres.include(maze.centre); });
        centres_ = {centres.low[axis], centres.high[axis]};
        const auto span_of_mazes = [&] {
            glm::vec2 span(centres_.x);
            for (const MazeExtent& maze : park.mazes) {
                const float closer = closing_at(maze.centre[axis]);
                span = {std::min(span.x, maze.bounds.low[axis] - closer - room),
                        std::max(span.y, maze.bounds.high[axis] - closer + room)};
            }
            return span;
        };
        const auto fits = [&](glm::vec2 span) { return span.y - span.x <= new_size; };
        from_ = span_of_mazes();
        const glm::vec2 whole(std::min(from_.x, park.points.low[axis]),
                              std::max(from_.y, park.points.high[axis]));
        from_ = fits(whole) ? whole : from_;
        to_ = from_;
        constexpr int steps = 200;
        for (int step = 1; step <= steps && !fits(to_); ++step) {
            closing_ = static_cast<float>(step) / steps;
            to_ = span_of_mazes();
        }
        // The mazes stay on the same part of the land if they can. Whole metres keep positions
        // round.
        const float middle = (centres_.x + centres_.y) / 2.0F;
        const float wanted =
            std::round(middle * new_size / old_size - (middle - closing_at(middle)));
        shift_ = fits(to_) ? std::min(std::max(wanted, -to_.x), new_size - to_.y)
                           : (new_size - to_.x - to_.y) / 2.0F;
        to_ += shift_;
    }

    [[nodiscard]] float operator()(float place) const {
        if (place < from_.x) {
            return to_.x * place / from_.x;
        }
        if (place > from_.y) {
            return glm::mix(to_.y, new_size_, (place - from_.y) / (old_size_ - from_.y));
        }
        return place + shift_ - closing_at(place);
    }

private:
    /// Returns the metres by which `place` comes nearer to the first maze.
    [[nodiscard]] float closing_at(float place) const {
        return closing_ * (std::clamp(place, centres_.x, centres_.y) - centres_.x);
    }

    // Each pair is the low and the high end of an interval.
    glm::vec2 centres_{0.0F};
    glm::vec2 from_{0.0F};
    glm::vec2 to_{0.0F};
    float closing_ = 0.0F;  ///< From 0, which keeps the mazes' distances, to 1, which leaves none.
    float shift_ = 0.0F;
    float old_size_;
    float new_size_;
};

struct ParkMap {
    AxisMap east;
    AxisMap south;

    [[nodiscard]] glm::vec2 operator()(glm::vec2 point) const {
        return {east(point.x), south(point.y)};
    }
};

bool piles_up(const ParkExtent& park, const ParkMap& map) {
    const auto moved = [&](const MazeExtent& maze) {
        const glm::vec2 shift = map(maze.centre) - maze.centre;
        return Bounds{maze.bounds.low + shift, maze.bounds.high + shift};
    };
    return std::ranges::any_of(park.mazes, [&](const MazeExtent& a) {
        return std::ranges::any_of(park.mazes, [&](const MazeExtent& b) {
            return moved(a).overlaps(moved(b)) && !a.bounds.overlaps(b.bounds);
        });
    });
}

/// Leaves room at the map's edge for a road to turn, unless that would pile the mazes up.
ParkMap park_map_of(Project& project, glm::vec2 new_size) {
    const ParkExtent park = extent_of(project);
    const glm::vec2 old_size = project.landscape.bounds().size();
    const auto with_room = [&](float metres) {
        return ParkMap{{park, 0, metres, old_size.x, new_size.x},
                       {park, 1, metres, old_size.y, new_size.y}};
    };
    for (const float room : {15.0F, 8.0F}) {
        if (const ParkMap map = with_room(room); !piles_up(park, map)) {
            return map;
        }
    }
    return with_room(0.5F);
}

}  // namespace

Project with_landscape(Project project, Landscape fresh) {
    const Bounds map = fresh.bounds();
    const glm::vec2 stretch = map.size() / project.landscape.bounds().size();
    const float scale = std::sqrt(stretch.x * stretch.y);
    for (const auto dabs : Landscape::all_dabs) {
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
        const auto park_map = project.all<Maze>().empty()
                                  ? std::nullopt
                                  : std::optional(park_map_of(project, map.size()));
        project.for_each_object([&]<typename Object>(Object& object) {
            move_points(object, [&](glm::vec2 point) {
                const glm::dvec2 moved = ObjectKind<Object>::is_of_the_park && park_map
                                             ? (*park_map)(point)
                                             : point * stretch;
                return glm::clamp(glm::vec2(glm::round(moved * 1e3) / 1e3), map.low, map.high);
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
