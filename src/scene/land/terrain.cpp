#include "wend/base/parallel.h"
#include "wend/scene/ceilings.h"
#include "wend/scene/terrain_making.h"

namespace wend {
namespace {

constexpr int most_map_texels = 2049;

/// Coarser levels than this are seen from so far that a buried road would not show.
constexpr int last_level_lowered = 5;

/// Returns the features that are on each block of the finest level, or within a texel of it.
Grid<std::uint8_t> features_of(const Terrain& terrain, const Grid<glm::vec2>& ranges, int stride) {
    constexpr float splash = 1.5F;  // Metres above the sea at which the ground may still be wet.
    const auto& texels = std::get<Picture>(terrain.maps->texels);
    const glm::ivec2 size(texels.width(), texels.height() / terrain.maps->depth);
    return grid_of(ranges.size(), [&](glm::ivec2 block) {
        std::uint8_t found =
            ranges[block].x - splash < terrain.sea_level.value_or(Water::dry) ? Terrain::watery : 0;
        for_each_place(glm::max(block * Terrain::block_squares / stride - 1, 0),
                       glm::min((block + 1) * Terrain::block_squares / stride + 3, size),
                       [&](glm::ivec2 at) { found |= features_at(*terrain.maps, at); });
        return found;
    });
}

Grid<std::uint8_t> coarser_features(const Grid<std::uint8_t>& finer, glm::ivec2 blocks) {
    Grid<std::uint8_t> coarser(blocks);
    for_each_place(finer.size(),
                   [&](glm::ivec2 at) { coarser[glm::min(at / 2, blocks - 1)] |= finer[at]; });
    return coarser;
}

}  // namespace

Grid<glm::vec2> ranges_of(const Grid<float>& heights) {
    return grid_of((heights.size() - 2) / Terrain::block_squares + 1, [&](glm::ivec2 block) {
        const glm::ivec2 first = block * Terrain::block_squares;
        glm::vec2 range(heights[first]);
        for_each_place(first, glm::min(first + Terrain::block_squares + 1, heights.size()),
                       [&](glm::ivec2 at) {
                           range = {std::min(range.x, heights[at]), std::max(range.y, heights[at])};
                       });
        return range;
    });
}

int map_stride_of(const Heightfield& ground) {
    return 1 + (std::max(ground.heights.width(), ground.heights.height()) - 1) / most_map_texels;
}

float Terrain::height_at(glm::vec2 point) const {
    return bounds.contains(point)
               ? bilinear(std::get<Grid<float>>(heights->texels), point / spacing)
               : surroundings->height_at(point);
}

GroundRole Terrain::main_layer_at(glm::vec2 point) const {
    const auto& texels = std::get<Picture>(maps->texels);
    const glm::ivec2 layer(0, texels.height() / maps->depth);
    const glm::ivec2 at = glm::round(point / map_spacing);
    const Colour lower = texels.nearest(at + glsl::first_weight_layer * layer);
    const Colour upper = texels.nearest(at + (glsl::first_weight_layer + 1) * layer);
    const std::array weights{lower.r, lower.g, lower.b, lower.a,
                             upper.r, upper.g, upper.b, upper.a};
    return static_cast<GroundRole>(std::ranges::max_element(weights) - weights.begin());
}

float Terrain::water_level_near(glm::vec2 point) const {
    return bilinear(std::get<Grid<float>>(water_levels->texels), point / water_spacing);
}

Terrain terrain_of(const Land& land, std::shared_ptr<const Surroundings> surroundings,
                   glm::vec3 to_light) {
    const Heightfield& ground = land.ground();
    const glm::ivec2 last = ground.heights.size() - 1;
    const int map_stride = map_stride_of(ground);
    Terrain terrain{.bounds = ground.bounds(),
                    .spacing = ground.spacing,
                    .sea_level = land.water().sea_level,
                    .maps = std::make_shared<const Texture>(
                        with_shadows(map_land(land, map_stride), ground, map_stride, to_light)),
                    .map_spacing = ground.spacing * static_cast<float>(map_stride),
                    .surroundings = std::move(surroundings)};

    Heightfield water = water_levels_of(land);
    terrain.water_spacing = water.spacing;
    terrain.water_levels = std::make_shared<const Texture>(Texture{std::move(water.heights)});

    // The coarser levels stand one below another, on the right of the first.
    Grid<float> sheet({last.x + 1 + (last.x + 1) / 2 + 1, last.y + 2 * Terrain::level_count});
    const std::vector<glm::vec3> ceilings = ceilings_of(land);
    glm::ivec2 origin(0);
    for (int index = 0; index < Terrain::level_count; ++index) {
        const int stride = 1 << index;
        Heightfield level{
            grid_of((last + stride - 1) / stride + 1,
                    [&](glm::ivec2 at) { return ground.heights.nearest(at * stride); }),
            ground.spacing * static_cast<float>(stride)};
        for (std::size_t i = 0; index > 0 && index <= last_level_lowered && i < ceilings.size();
             ++i) {
            lower_to(level, ceilings[i]);
        }
        const glm::ivec2 size = level.heights.size();
        parallel_for_each_place(size,
                                [&](glm::ivec2 at) { sheet[origin + at] = level.heights[at]; });
        Grid<glm::vec2> ranges = ranges_of(level.heights);
        Grid<std::uint8_t> features =
            index == 0 ? features_of(terrain, ranges, map_stride)
                       : coarser_features(terrain.levels.back().features, ranges.size());
        terrain.levels.push_back({origin, size, std::move(ranges), std::move(features)});
        origin += index == 0 ? glm::ivec2(size.x, 0) : glm::ivec2(0, size.y);
    }
    terrain.heights = std::make_shared<const Texture>(Texture{std::move(sheet)});
    return terrain;
}

Terrain relit(Terrain terrain, const Land& land, glm::vec3 to_light) {
    terrain.maps = std::make_shared<const Texture>(
        with_shadows(*terrain.maps, land.ground(), map_stride_of(land.ground()), to_light));
    return terrain;
}

}  // namespace wend
