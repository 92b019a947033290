#include "wend/materials/tiling.h"

#include <bit>

#include "wend/base/parallel.h"
#include "wend/materials/srgb.h"

namespace wend {

Picture stretched_to(const Picture& picture, glm::ivec2 size, Colour blank) {
    if (picture.empty()) {
        return Picture(size, blank);
    }
    if (picture.size() == size) {
        return picture;
    }
    const glm::vec2 scale = glm::vec2(picture.size()) / glm::vec2(size);
    return grid_of(size, [&](glm::vec2 at) {
        const glm::vec4 value = sample_bilinear((at + 0.5F) * scale - 0.5F, [&](glm::ivec2 texel) {
            return channels_of(picture[(texel + picture.size()) % picture.size()]);
        });
        return Colour{byte_of(value.r), byte_of(value.g), byte_of(value.b), byte_of(value.a)};
    });
}

TilingSampler::TilingSampler(const Picture& picture, Encoding encoding, float size, float pixel) {
    const auto side = std::bit_ceil(static_cast<unsigned>(picture.width()));
    const Picture square = stretched_to(picture, glm::ivec2(static_cast<int>(side)), untinted);
    texels_ = grid_of(square.size(), [&](glm::ivec2 at) {
        const glm::vec4 value = channels_of(square[at]);
        return encoding == Encoding::srgb ? glm::vec4(linear_of(square[at]), value.a) : value;
    });
    while (texels_.width() > 1 && 1.5F * size < pixel * static_cast<float>(texels_.width())) {
        texels_ = grid_of(texels_.size() / 2, [&](glm::ivec2 at) {
            return sample_bilinear(glm::vec2(2 * at) + 0.5F,
                                   [&](glm::ivec2 fine) { return texels_[fine]; });
        });
    }
    texels_a_metre_ = static_cast<float>(texels_.width()) / size;
}

}  // namespace wend
