#include "wend/baking/ground_sampling.h"
#include "wend/base/parallel.h"
#include "wend/scene/terrain_making.h"

namespace wend {
namespace {

constexpr int most_map_texels = 2049;

/// Coarser levels than this are seen from so far that a buried road would not show.
constexpr int last_level_lowered = 5;

/// Returns the points that no level of the ground may pass above.
std::vector<glm::vec3> ceilings_of(const Land& land) {
    const Heightfield& ground = land.ground();
    std::vector<glm::vec3> points;
    const auto keep = [&](glm::vec2 point) {
        points.emplace_back(point.x, ground.height_at(point), point.y);
    };
    for (const Roadway& way : land.roads().ways()) {
        for (const Station& station : way.stations) {
            for (const float right : {-way.section.clear_half(), 0.0F, way.section.clear_half()}) {
                if (station.structure != Structure::tunnel) {
                    points.push_back(station.offset(right, -0.05F));
                }
            }
        }
    }
    for (const Plot& plot : land.inputs.plots) {
        std::ranges::for_each(subdivided(closed(plot.outline), ground.spacing), keep);
        for_each_sample_near(ground, plot.outline, 0.0F,
                             [&](glm::ivec2 sample, float) { keep(ground.point_of(sample)); });
    }
    for (const River& river : land.water().rivers) {
        for (const River::Point& point : river.points) {
            points.emplace_back(point.at.x, point.level - 0.7F * point.depth(), point.at.y);
        }
    }
    return points;
}

/// Lowers the corners that are above `ceiling`, just enough to bring their triangle down to it.
void lower(Heightfield& level, glm::vec3 ceiling) {
    const glm::vec2 point(ceiling.x, ceiling.z);
    const float excess = level.height_at(point) - ceiling.y;
    if (excess <= 0.0F) {
        return;
    }
    const auto corners = level.triangle_at(point);
    float above = 1e-9F;
    for (const auto& [sample, weight] : corners) {
        above += weight * std::max(level.heights[sample] - ceiling.y, 0.0F);
    }
    for (const auto& [sample, weight] : corners) {
        level.heights[sample] -=
            std::max(level.heights[sample] - ceiling.y, 0.0F) * std::min(excess / above, 1.0F);
    }
}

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

Grid<float> sample_heights(const Land& land, const Sampling& sampling) {
    const Heightfield& ground = land.ground();
    const Bounds map = ground.bounds().grown(ground.spacing);
    const bool overhangs = !map.contains(sampling.point_of(sampling.size - 1));
    const Surroundings around = overhangs ? surroundings_of(land) : Surroundings{};
    Heightfield sampled{grid_of(sampling.size, [&](glm::ivec2 sample) {
        const glm::vec2 point = sampling.point_of(sample);
        const glm::vec2 edge = glm::clamp(point, map.low, map.high);
        return map.contains(point) ? ground.height_at(point)
                                   : glm::mix(ground.height_at(point), around.height_at(point),
                                              glm::smoothstep(0.0F, 0.02F * map.longest_side(),
                                                              glm::distance(point, edge)));
    })};
    if (sampling.spacing != glm::vec2(ground.spacing)) {
        for (const glm::vec3 ceiling : ceilings_of(land)) {
            const glm::vec2 place =
                (glm::vec2(ceiling.x, ceiling.z) - sampling.first) / sampling.spacing;
            // What the true ground does not bury needs no more room than that leaves it.
            lower(sampled,
                  {place.x, std::max(ceiling.y, ground.height_at({ceiling.x, ceiling.z}) + 0.015F),
                   place.y});
        }
    }
    return std::move(sampled.heights);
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
            lower(level, ceilings[i]);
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
