#include "wend/materials/tiling.h"

#include "textures/canvas.h"

namespace wend {
namespace {

Picture paint_noise() {
    Random random(10);
    const std::array noises{
        tiling_noise({5, 5}, 6, 0.62F, random), tiling_noise({6, 6}, 6, 0.62F, random),
        tiling_noise({14, 14}, 5, 0.7F, random), tiling_noise({3, 3}, 3, 0.5F, random)};
    Picture picture(noises[0].size());
    for_each_place(picture.size(), [&](glm::ivec2 at) {
        const auto channel = [&](std::size_t i) { return byte_of(0.5F + 0.4F * noises.at(i)[at]); };
        picture[at] = {channel(0), channel(1), channel(2), channel(3)};
    });
    return picture;
}

}  // namespace

const Picture& noise_texture() {
    static const Picture noise = paint_noise();
    return noise;
}

}  // namespace wend
