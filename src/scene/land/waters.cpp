#include "wend/scene/waters.h"

#include <cmath>

#include "wend/base/parallel.h"
#include "wend/base/random.h"

#include "land/shores.h"

namespace wend {
namespace {

constexpr int chunk_squares = 128;

/// How fast, and which way, the rivers run.
class Currents {
public:
    explicit Currents(const Land& land)
        : land_(land), index_(std::max(8.0F, 2.0F * land.ground().spacing)) {
        for (const River& river : land.water().rivers) {
            for (std::size_t i = 0; i + 1 < river.points.size(); ++i) {
                const River::Point& from = river.points[i];
                const River::Point& to = river.points[std::min(i + 3, river.points.size() - 1)];
                const float run = glm::distance(from.at, to.at) + 1e-3F;
                const float speed =
                    std::min(0.35F + 5.0F * std::sqrt((from.level - to.level) / run), 3.0F);
                index_.add(from.at, {(to.at - from.at) / run * speed, from.depth()});
                widest_ = std::max(widest_, from.width());
            }
        }
    }

    [[nodiscard]] glm::vec2 at(glm::vec2 point) const {
        const float depth = land_.water().depth_at(land_.ground(), point);
        const float reach = widest_ + 2.0F * land_.ground().spacing;
        glm::vec2 sum(0.0F);
        float weights = 0.02F;
        index_.for_each_near(point, reach, [&](const Current& current, float distance) {
            // It slackens where the river opens into a lake.
            const float weight = (1.0F - distance / reach) * (1.0F - distance / reach);
            sum +=
                weight * current.velocity * std::min(1.2F * current.depth / (depth + 1e-3F), 1.0F);
            weights += weight;
        });
        return sum / weights;
    }

private:
    struct Current {
        glm::vec2 velocity;
        float depth;
    };

    const Land& land_;
    PointIndex<Current> index_;
    float widest_ = 0.0F;
};

/// Meshes the squares with fresh water over any corner. The ground hides the rest of each.
Mesh mesh_chunk(const Land& land, const Currents& currents, const Shores& shores,
                glm::ivec2 first) {
    constexpr std::uint32_t none = ~0U;
    const Heightfield& ground = land.ground();
    const Water& water = land.water();
    const glm::ivec2 end = glm::min(first + chunk_squares, ground.heights.size() - 1);
    const auto level_at = [&](glm::ivec2 sample) { return water.level_at(sample); };
    const auto is_fresh = [&](glm::ivec2 sample) {
        return water.levels[sample] >
               std::max(ground.heights[sample], water.sea_level.value_or(Water::dry) + 0.02F);
    };
    Mesh mesh;
    Grid<std::uint32_t> indices(end - first + 1, none);
    for_each_place(first, end, [&](glm::ivec2 square) {
        const std::array corners{square + grid_sides[1], square + 1, square + grid_sides[0],
                                 square};
        if (std::ranges::none_of(corners, is_fresh)) {
            return;
        }
        const float highest = level_at(std::ranges::max(corners, {}, level_at));
        for (const glm::ivec2 sample : corners) {
            if (indices[sample - first] == none) {
                // On a hillside, the sea or nothing is the only water at some corners.
                const float bed = ground.heights[sample];
                const float level =
                    level_at(sample) < bed ? std::min(highest, bed - 0.02F) : level_at(sample);
                const glm::vec2 point = ground.point_of(sample);
                indices[sample - first] =
                    mesh.add({.position = {point.x, level, point.y},
                              .floor = level - shores.shown_depth(sample, level - bed),
                              .uv = currents.at(point)});
            }
        }
        mesh.add_quad(indices[corners[0] - first], indices[corners[1] - first],
                      indices[corners[2] - first], indices[corners[3] - first]);
    });
    return mesh;
}

/// Adds a fish that swims round `centre`, if the water is deep enough all the way.
void add_fish(std::vector<Fish>& fish, const Land& land, glm::vec2 centre, glm::vec2 axis,
              float slimness, Random& random) {
    constexpr float shallowest = 0.22F;
    const Heightfield& ground = land.ground();
    const float level = ground.height_at(centre) + land.water().depth_at(ground, centre);
    glm::vec2 room(level - 3.0F, level);  // It spans the highest bed and the lowest surface.
    for (int i = 0; i < 12; ++i) {
        const glm::vec2 round = direction_at(static_cast<float>(i) / 12.0F);
        const glm::vec2 point = centre + axis * round.x + quarter_turn(axis) * slimness * round.y;
        const float bed = ground.height_at(point);
        room = {std::max(room.x, bed),
                std::min(room.y, bed + land.water().depth_at(ground, point))};
    }
    if (const float depth = room.y - room.x; depth > shallowest) {
        const float height = room.y - std::min(depth, 0.9F) * random.between(0.3F, 0.55F);
        const float length = std::min(0.2F + 0.3F * depth, 0.55F) * random.between(0.7F, 1.2F);
        fish.push_back({{centre.x, height, centre.y}, axis, slimness, length, random.unit()});
    }
}

}  // namespace

std::vector<Part> mesh_fresh_water(const Land& land) {
    std::vector<Part> parts;
    if (!land.water().levels.empty()) {
        const Currents currents(land);
        const Shores shores(land);
        Grid<Mesh> chunks =
            grid_of((land.ground().heights.size() - 2) / chunk_squares + 1, [&](glm::ivec2 chunk) {
                return mesh_chunk(land, currents, shores, chunk * chunk_squares);
            });
        for (Mesh& chunk : chunks.values()) {
            add_part(parts, std::move(chunk), fresh_water_of(land));
        }
    }
    return parts;
}

std::vector<Fish> fish_of(const Land& land) {
    constexpr std::size_t most_a_lake = 1500;
    std::vector<Fish> fish;
    Random random(1);
    for (const River& river : land.water().rivers) {
        for (std::size_t i = 0; i + 1 < river.points.size(); ++i) {
            const glm::vec2 onward = river.points[i + 1].at - river.points[i].at;
            if (random.chance(0.3F * glm::length(onward))) {
                const float slimness = random.between(0.2F, 0.35F);
                add_fish(fish, land, river.points[i].at,
                         glm::normalize(onward) * random.between(1.0F, 2.5F), slimness, random);
            }
        }
    }
    // In a lake they keep to the margins, which is where they can be seen.
    for (const Lake& lake : land.water().lakes) {
        const float pace = std::max(1.5F, length_of(lake.outline) / most_a_lake);
        for (const glm::vec2 shore : subdivided(simplified(lake.outline, pace), pace)) {
            const glm::vec2 way = direction_at(random.unit());
            const glm::vec2 centre = shore + way * random.between(2.0F, 12.0F);
            add_fish(fish, land, centre, quarter_turn(way) * random.between(1.2F, 3.5F), 0.55F,
                     random);
        }
    }
    return fish;
}

std::vector<Swell> swells_of(const World& world) {
    std::vector<Swell> swells;
    for (const Waves& waves : world.project.all<Waves>()) {
        const Waves::Shape& shape = waves.shape;
        if (const float depth = world.water().depth_at(world.ground(), shape.at); depth > 0.0F) {
            swells.push_back({{shape.at.x, world.ground().height_at(shape.at) + depth, shape.at.y},
                              shape.height,
                              shape.wavelength(),
                              shape.speed,
                              shape.roughness});
        }
    }
    return swells;
}

}  // namespace wend
