#include "wend/terrain/water.h"

#include <algorithm>

#include "water/carving.h"
#include "water/courses.h"

namespace wend {

Settings settings_of(Spring::Shape& spring) {
    return {
        {"flow", phrase("Flow"), NumberField{&spring.flow, 0.01, 2000}, "m³/s",
         phrase("Sets the river's width and depth")},
        {"max-lake-depth", phrase("Deepest lake"), OptionalField{&spring.max_lake_depth, 0.1, 5000},
         "m", phrase("The river ends in a basin that is deeper than this")},
        {"at", phrase("Position"), NumberPairField{{&spring.at, -max_map_size, max_map_size}, ','},
         "m", phrase("The spring, east and south of the map's north-west corner"), true},
    };
}

Polyline River::course() const {
    Polyline line(points.size());
    std::ranges::transform(points, line.begin(), &Point::at);
    return line;
}

float Water::depth_at(const Heightfield& ground, glm::vec2 point) const {
    float inland = 0.0F;
    for (const auto& [sample, weight] : ground.triangle_at(point)) {
        const float level = levels.value_or(sample, dry);
        inland += level == dry ? 0.0F : weight * (level - ground.heights[sample]);
    }
    return std::max({inland, sea_level.value_or(dry) - ground.height_at(point), 0.0F});
}

Water run_water(Heightfield& ground, std::span<const Spring::Shape> springs,
                std::optional<float> sea_level, const Task& task, std::span<const Pool> pools) {
    Water water{.sea_level = sea_level};
    if (springs.empty() && pools.empty()) {
        return water;
    }
    Routing routing = springs.empty() ? Routing{} : route_springs(ground, springs, sea_level, task);
    const std::size_t natural = routing.lakes.size();
    pour(routing.lakes, pools, ground, sea_level);
    const Lakebeds lakebeds(ground, routing.lakes);
    std::vector<River> rivers = lay_courses(ground, routing.routes, springs, lakebeds, sea_level);
    task.report("river beds");
    carve(ground, rivers, lakebeds, sea_level);
    settle(rivers, routing.routes, ground, lakebeds, sea_level);
    water.levels = surface_of(ground, rivers, lakebeds);
    for (const Basin& lake : routing.lakes) {
        water.lakes.push_back(
            {lake.level, lakebeds.outline_of(lake, ground), water.lakes.size() >= natural});
    }
    water.rivers.resize(rivers.size());
    for (std::size_t i = 0; i < rivers.size(); ++i) {
        water.rivers[routing.routes[i].spring] = std::move(rivers[i]);
    }
    return water;
}

}  // namespace wend
