#include "wend/baking/ground_sampling.h"
#include "wend/base/parallel.h"
#include "wend/scene/ceilings.h"
#include "wend/scene/terrain_making.h"

#include "ground_blender.h"

namespace wend {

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
            lower_to(
                sampled,
                {place.x, std::max(ceiling.y, ground.height_at({ceiling.x, ceiling.z}) + 0.015F),
                 place.y});
        }
    }
    return std::move(sampled.heights);
}

Picture sample_colours(const World& world, const Sampling& sampling, const Task& task) {
    constexpr int band = 64;
    const GroundBlender blender(*world.land, world.materials(), sampling.spacing.x);
    Picture picture(sampling.size);
    for (int top = 0; top < picture.height(); top += band) {
        task.report("ground texture",
                    static_cast<float>(top) / static_cast<float>(picture.height()));
        parallel_for_each_place({picture.width(), std::min(band, picture.height() - top)},
                                [&](glm::ivec2 at) {
                                    at.y += top;
                                    picture[at] = srgb_of(blender.albedo_at(sampling.point_of(at)));
                                });
    }
    return picture;
}

}  // namespace wend
