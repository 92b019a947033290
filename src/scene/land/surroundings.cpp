#include <cmath>

#include "wend/base/parallel.h"
#include "wend/scene/terrain_making.h"
#include "wend/terrain/noise.h"

#include "land/outflow.h"

namespace wend {
namespace {

constexpr int texels_a_side = 512;

/// Returns where on the grid `point` lies, in texels, as `outer_uv` in terrain.glsl does.
glm::vec2 place_of(const Surroundings& around, glm::vec2 point) {
    const glm::vec2 offset = point - around.centre;
    return (offset / (glm::abs(offset) + around.reach) + 1.0F) * (texels_a_side / 2.0F) - 0.5F;
}

glm::vec2 point_of(const Surroundings& around, glm::ivec2 texel) {
    const glm::vec2 squeezed = (glm::vec2(texel) + 0.5F) / (texels_a_side / 2.0F) - 1.0F;
    return around.centre + around.reach * squeezed / (1.0F - glm::abs(squeezed));
}

/// The map's edge runs on outward, ever smoother, and gives way to hills of its own character.
class OuterTerrain {
public:
    explicit OuterTerrain(const Land& land)
        : ground_(*land.weathered), map_(ground_.bounds()), size_(map_.longest_side()) {
        const auto [low, high] = std::ranges::minmax(ground_.heights.values());
        const Polyline edge = subdivided(closed(map_.corners()), size_ / 16.0F);
        const auto is_dry = [&](glm::vec2 point) {
            return ground_.height_at(point) > land.water().sea_level.value_or(Water::dry);
        };
        lowest_ = low;
        has_mesas_ = !land.inputs.landscape.imported &&
                     land.inputs.landscape.relief.form == Landform::canyon;
        relief_ = high - low;
        is_land_ = std::ranges::count_if(edge, is_dry) > std::ssize(edge) / 3;
    }

    [[nodiscard]] float height_at(glm::vec2 point) const {
        const glm::vec2 nearest = glm::clamp(point, map_.low, map_.high);
        const float out = glm::distance(point, nearest);
        if (out == 0.0F) {
            return ground_.height_at(point);
        }
        float edge = 0.0F;
        const glm::vec2 along = quarter_turn(point - nearest) * std::min(0.7F, 0.35F * size_ / out);
        for (int tap = -4; tap <= 4; ++tap) {
            edge += ground_.height_at(point + along * (static_cast<float>(tap) / 4.0F)) *
                    static_cast<float>(5 - std::abs(tap)) / 25.0F;
        }
        if (!is_land_) {
            return glm::mix(edge, lowest_ - 10.0F, glm::smoothstep(0.0F, 0.5F * size_, out));
        }
        const glm::vec2 place = point / size_ + 0.12F * wander(point / size_ * 1.7F, {3, 2, 0.5F});
        const int octaves =
            std::clamp(octaves_between(0.6F * size_, (size_ + 3.0F * out) / 130.0F), 2, 7);
        if (has_mesas_) {
            const float rise = std::clamp(
                0.3F + 1.5F * fractal_noise(place * 1.4F, {5, octaves, 0.42F}), 0.0F, 1.0F);
            const float top =
                relief_ * (1.0F + 1.6F * glm::smoothstep(0.3F * size_, 3.0F * size_, out));
            return glm::mix(edge, lowest_ + top * terraced(rise),
                            glm::smoothstep(0.0F, 0.2F * size_, out));
        }
        const float ridges = ridged_noise(place * 1.5F, {5, octaves, 0.5F});
        const float ranges = 0.75F + 0.7F * fractal_noise(place * 0.33F, {9, 2, 0.5F});
        // Even level ground has low hills on its skyline.
        const float relief = std::max(
            relief_ * (1.0F + 0.7F * glm::smoothstep(size_, 5.0F * size_, out)),
            130.0F * glm::smoothstep(700.0F, 3000.0F, out) * std::min(size_ / 1000.0F, 1.0F));
        const float crags =
            ridged_noise(place * 5.0F, {6, std::max(octaves - 2, 1), 0.55F}) - 0.45F;
        const float foothills = edge + (edge - lowest_) * (ridges - 0.75F) * 0.8F *
                                           glm::smoothstep(0.0F, 0.25F * size_, out);
        const float height = glm::mix(foothills, lowest_ + 1.25F * relief * ranges * ridges,
                                      glm::smoothstep(0.0F, 1.1F * size_, out));
        const float cragginess = glm::smoothstep(0.0F, 0.04F * size_, out) *
                                 glm::smoothstep(6.0F * size_, 1.5F * size_, out);
        return height + 0.5F * std::min(height - lowest_, 0.7F * relief_) * crags * cragginess;
    }

private:
    const Heightfield& ground_;
    Bounds map_;
    float size_;
    float lowest_ = 0.0F;
    float relief_ = 0.0F;
    bool is_land_ = true;
    bool has_mesas_ = false;
};

/// Returns the outer terrain, with a valley for each river that leaves the map. It sets
/// `around.rivers`.
Grid<Outflow::Valley> lie_of(const Land& land, Surroundings& around) {
    const Bounds map = land.ground().bounds();
    const OuterTerrain outer_terrain(land);
    std::vector<Outflow> outflows;
    Mesh rivers;
    for (const Outlet& outlet : outlets_of(land)) {
        outflows.emplace_back(outlet, map,
                              std::bind_front(&OuterTerrain::height_at, &outer_terrain),
                              land.water().sea_level.value_or(Water::dry));
        outflows.back().add_surface(rivers);
    }
    if (!rivers.indices.empty()) {
        around.rivers = std::make_shared<const Mesh>(std::move(rivers));
    }
    return grid_of(glm::ivec2(texels_a_side), [&](glm::ivec2 texel) {
        const glm::vec2 point = point_of(around, texel);
        const glm::vec2 grain =
            glm::abs(point - point_of(around, texel + glm::sign(texels_a_side / 2 - texel)));
        const float out = glm::distance(point, glm::clamp(point, map.low, map.high));
        // The map's own edge is not to be cut, so a valley opens out from it.
        const float freedom = glm::smoothstep(0.0F, 0.25F * map.longest_side(), out);
        Outflow::Valley lie{outer_terrain.height_at(point), 0.0F};
        for (std::size_t i = 0; out > 0.0F && i < outflows.size(); ++i) {
            const auto valley =
                outflows[i].valley_at(point, lie.height, std::max(grain.x, grain.y));
            lie = {glm::mix(lie.height, valley.height, std::max(valley.dampness, freedom)),
                   std::max(lie.dampness, valley.dampness), lie.is_wet || valley.is_wet};
        }
        return lie;
    });
}

}  // namespace

float horizon_of(const Heightfield& ground) {
    return std::max(least_horizon, 8.0F * ground.bounds().longest_side());
}

float Surroundings::height_at(glm::vec2 point) const {
    return bilinear(std::get<Grid<float>>(heights->texels), place_of(*this, point));
}

glm::vec2 Surroundings::range_in(const Bounds& area) const {
    const auto block_of = [&](glm::vec2 point) {
        return glm::ivec2(place_of(*this, point)) / Terrain::block_squares;
    };
    glm::vec2 range = ranges.nearest(block_of(area.low));
    for_each_place(block_of(area.low), block_of(area.high) + 1, [&](glm::ivec2 block) {
        range = {std::min(range.x, ranges.nearest(block).x),
                 std::max(range.y, ranges.nearest(block).y)};
    });
    return range;
}

Surroundings surroundings_of(const Land& land) {
    const Bounds map = land.ground().bounds();
    Surroundings around{.centre = map.centre(), .reach = 1.3F * map.longest_side()};
    const Grid<Outflow::Valley> lie = lie_of(land, around);
    const Grid<float> heights =
        grid_of(lie.size(), [&](glm::ivec2 texel) { return lie[texel].height; });
    around.ranges = ranges_of(heights);
    around.mist_floor =
        std::make_shared<const Texture>(Texture{mist_floor_of(heights, land.water().sea_level)});
    around.heights = std::make_shared<const Texture>(Texture{heights});

    Grid<float> forest(heights.size());
    around.maps = std::make_shared<const Texture>(maps_of(heights.size(), [&](glm::ivec2 texel) {
        const glm::ivec2 before = glm::max(texel - 1, 0);
        const glm::ivec2 after = glm::min(texel + 1, texels_a_side - 1);
        const glm::vec2 slope =
            glm::vec2(heights[{after.x, texel.y}] - heights[{before.x, texel.y}],
                      heights[{texel.x, after.y}] - heights[{texel.x, before.y}]) /
            (point_of(around, after) - point_of(around, before));
        const glm::vec2 point = point_of(around, texel);
        const glm::vec3 place(point.x, heights[texel], point.y);
        const float above_sea = place.y - land.water().sea_level.value_or(Water::dry);
        if (land.climate.forest > 0.0F && above_sea > 3.0F && !lie[texel].is_wet &&
            glm::length(slope) < 0.9F) {
            forest[texel] = land.climate.biome.flora.density *
                            land.climate.forest_at(place, slope, lie[texel].dampness);
        }
        const auto is_sea = [&](glm::ivec2 way) {
            return heights.nearest(texel + way) < land.water().sea_level.value_or(Water::dry);
        };
        const float above_shore = std::ranges::any_of(grid_ways, is_sea) ? above_sea : max_height;
        // A grid this coarse is less steep than the land that it stands for.
        const BandShares bands = land.climate.bands_at(place, 1.55F * slope, above_shore);
        const float spacing =
            glm::distance(point_of(around, after), point_of(around, before)) / 2.8F;
        return MapTexel{
            slope,
            with_drifted_snow(with_pattern(ground_weights_of(bands, forest[texel], above_sea),
                                           land.climate.biome.pattern, point, 1.55F * slope),
                              land.climate.relative_altitude_at(place, slope), 1.55F * slope,
                              1.55F * hollowness_at(heights, spacing, texel)),
            forest[texel]};
    }));
    for_each_place(heights.size(),
                   [&](glm::ivec2 texel) { around.features |= features_at(*around.maps, texel); });

    // The woods thin out beyond the edge, and do not stop at it.
    const float margin = std::min(0.6F * map.longest_side(), 700.0F);
    around.trees = scatter_trees(
        map.grown(margin), 1.25F * tree_pitch_of(land.ground()), land.climate,
        [&](glm::vec2 point) {
            const float out = glm::distance(point, glm::clamp(point, map.low, map.high));
            const float height = around.height_at(point);
            const bool is_gentle = std::abs(around.height_at(point + 3.0F) - height) < 1.0F;
            const glm::ivec2 texel = place_of(around, point) + 0.5F;
            return Habitat{.height = height,
                           .density = out < 4.0F ? 0.0F
                                                 : forest.nearest(texel) *
                                                       glm::smoothstep(margin, 0.4F * margin, out),
                           .is_open = out > 4.0F && is_gentle && !lie.nearest(texel).is_wet &&
                                      height > land.water().sea_level.value_or(Water::dry) + 3.0F};
        });
    return around;
}

}  // namespace wend
