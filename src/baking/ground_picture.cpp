#include "wend/baking/ground_sampling.h"
#include "wend/base/parallel.h"

#include "ground_blender.h"

namespace wend {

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
