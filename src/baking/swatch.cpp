#include "swatch.h"

#include "wend/base/parallel.h"

namespace wend {

Swatch::Swatch(Surface surface, float side, float pixel) {
    const auto& stack = std::get<Picture>(surface_textures()->texels);
    const glm::ivec2 first(0, static_cast<int>(surface) * surface_side);
    texels_ = grid_of(glm::ivec2(surface_side),
                      [&](glm::ivec2 at) { return shares_of(stack[first + at]); });
    while (texels_.width() > 1 && 1.5F * side < pixel * static_cast<float>(texels_.width())) {
        texels_ = grid_of(texels_.size() / 2, [&](glm::ivec2 at) {
            return blend_at(glm::vec2(2 * at) + 0.5F,
                            [&](glm::ivec2 fine) { return texels_[fine]; });
        });
    }
    density_ = static_cast<float>(texels_.width()) / side;
}

}  // namespace wend
