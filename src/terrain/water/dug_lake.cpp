#include "wend/terrain/dug_lake.h"

#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/base/phrase.h"

namespace wend {
namespace {

constexpr float freeboard = 0.35F;  ///< The metres by which a dam stands above the water.

/// On a slope, more is cut away than is dammed.
float level_for(const Heightfield& ground, const Ring& shore) {
    std::vector<float> heights;
    for (const glm::vec2 point : subdivided(closed(shore), ground.spacing)) {
        heights.push_back(ground.height_at(point));
    }
    const auto quartile = heights.begin() + std::ssize(heights) / 4;
    std::ranges::nth_element(heights, quartile);
    return *quartile - freeboard;
}

/// The samples round one lake.
struct Diggings {
    glm::ivec2 first;
    Grid<float> inland;  ///< Metres from the shore, negative under the water.
    Grid<float> share;   ///< It falls from 1 to 0 near a plot, and at the end of the bank.
    float level;
    float depth;
};

Diggings diggings_of(const Heightfield& ground, DugLake::Shape lake, std::span<const Plot> plots) {
    lake.radius = std::max(lake.radius, 1.5F * ground.spacing);
    const Ring shore = lake.shore();
    const float level = level_for(ground, shore);
    float relief = 0.0F;
    for (const glm::vec2 point : shore) {
        relief = std::max(relief, std::abs(ground.height_at(point) - level));
    }
    const float bank = 4.0F + 5.0F * ground.spacing + 3.0F * relief;
    const float margin = 2.0F + 1.5F * ground.spacing;
    const Bounds map = ground.bounds();
    const auto [first, end] = ground.samples_in(bounds_of(shore).grown(bank));

    Diggings diggings{first, Grid<float>(end - first), Grid<float>(end - first), level, lake.depth};
    parallel_for(end.y - first.y, [&, corner = first](int row) {
        for (glm::ivec2 at(0, row); at.x < diggings.inland.width(); ++at.x) {
            const glm::vec2 point = ground.point_of(corner + at);
            const glm::vec2 to_edges = glm::min(point - map.low, map.high - point);
            float to_plots = std::numeric_limits<float>::max();
            for (const Plot& plot : plots) {
                to_plots = std::min(to_plots, distance_outside(plot.outline, point));
            }
            const float to_shore = glm::distance(nearest_on_ring(shore, point), point);
            diggings.inland[at] =
                std::max({encloses(shore, point) ? -to_shore : to_shore,
                          margin - std::min(to_edges.x, to_edges.y), 2.0F * margin - to_plots});
            diggings.share[at] = glm::smoothstep(0.6F * margin, 1.6F * margin, to_plots) *
                                 glm::smoothstep(bank, 0.6F * bank, diggings.inland[at]);
        }
    });
    return diggings;
}

void shape_banks(Heightfield& ground, const Diggings& lake) {
    const float crest = 1.0F + 1.5F * ground.spacing;
    for_each_place(lake.inland.size(), [&](glm::ivec2 at) {
        const float inland = std::max(lake.inland[at], 0.0F);
        const float highest = inland * (0.25F + 0.015F * inland);
        const float lowest = std::min(highest, freeboard) - 0.4F * std::max(inland - crest, 0.0F);
        float& height = ground.heights[lake.first + at];
        height = glm::mix(height, std::clamp(height, lake.level + lowest, lake.level + highest),
                          lake.share[at]);
    });
}

/// Returns nothing if no sample is within the shore.
std::optional<Pool> dig_bed(Heightfield& ground, const Diggings& lake) {
    const auto inland = lake.inland.values();
    const auto middle = std::ranges::min_element(inland);
    if (middle == inland.end() || *middle >= 0.0F) {
        return std::nullopt;
    }
    for_each_place(lake.inland.size(), [&](glm::ivec2 at) {
        if (lake.inland[at] < 0.0F) {
            const float shallowness = 1.0F - lake.inland[at] / *middle;
            float& height = ground.heights[lake.first + at];
            height = std::min(height, lake.level - lake.depth * (1.0F - shallowness * shallowness));
        }
    });
    return Pool{
        lake.first + lake.inland.place_of(static_cast<std::size_t>(middle - inland.begin())),
        lake.level};
}

}  // namespace

Ring DugLake::Shape::shore() const {
    constexpr int corners = 64;
    Ring ring = drawn;
    for (int corner = 0; drawn.empty() && corner < corners; ++corner) {
        const float turns = static_cast<float>(corner) / corners;
        const float bays = 0.13F * direction_at(2.0F * turns + 0.1F).x +
                           0.09F * direction_at(3.0F * turns + 0.35F).x +
                           0.04F * direction_at(5.0F * turns).x;
        ring.push_back((1.0F + bays) * direction_at(turns));
    }
    return Placement{at}.to_map(scaled(std::move(ring), radius));
}

Settings settings_of(DugLake::Shape& lake) {
    return {
        {"radius", phrase("Radius"), NumberField{&lake.radius, 1, DugLake::max_radius}, "m",
         phrase("From its middle to its shore, on average")},
        {"depth", phrase("Depth"), NumberField{&lake.depth, 0.2, 200}, "m",
         phrase("In its middle. A walker can wade through 1 m")},
        {"at", phrase("Position"), NumberPairField{{&lake.at, -max_map_size, max_map_size}, ','},
         "m", phrase("Its middle, east and south of the map's north-west corner"), true},
    };
}

std::vector<Pool> dig_lakes(Heightfield& ground, std::span<const DugLake::Shape> lakes,
                            std::span<const Plot> plots) {
    std::vector<Diggings> all;
    for (const DugLake::Shape& lake : lakes) {
        all.push_back(diggings_of(ground, lake, plots));
    }
    // The banks come first, so that none dams a lake that overlaps its own.
    for (const Diggings& lake : all) {
        shape_banks(ground, lake);
    }
    std::vector<Pool> pools;
    for (const Diggings& lake : all) {
        if (const std::optional<Pool> pool = dig_bed(ground, lake)) {
            pools.push_back(*pool);
        }
    }
    return pools;
}

}  // namespace wend
