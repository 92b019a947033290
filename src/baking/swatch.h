#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "wend/scene/texture.h"

// The painted textures, read as resources/shaders/surfaces.glsl reads them.

namespace wend {

inline constexpr glm::vec3 plant_hues{0.46F, 0.2F, 0.0F};
inline constexpr glm::vec3 stone_hues{0.14F, 0.02F, -0.2F};

/// What a texel multiplies an albedo by. It is 1 on average.
[[nodiscard]] inline glm::vec3 tint_of(glm::vec4 texel, glm::vec3 hues) {
    return 2.0F * texel.r * (1.0F + (2.0F * texel.g - 1.0F) * hues);
}

[[nodiscard]] inline glm::vec4 shares_of(Colour colour) {
    return glm::vec4(colour.r, colour.g, colour.b, colour.a) * (1.0F / 255.0F);
}

/// Bilinear among the texels that `texel_at` gives, which lie at whole places.
template <typename TexelAt>
[[nodiscard]] glm::vec4 blend_at(glm::vec2 place, const TexelAt& texel_at) {
    const glm::ivec2 first = glm::floor(place);
    const glm::vec2 within = place - glm::vec2(first);
    const auto row = [&](int y) {
        return glm::mix(texel_at(first + glm::ivec2(0, y)), texel_at(first + glm::ivec2(1, y)),
                        within.x);
    };
    return glm::mix(row(0), row(1), within.y);
}

/// One surface, repeating.
class Swatch {
public:
    /// It covers `side` metres, and is blurred to suit pixels of `pixel` metres.
    explicit Swatch(Surface surface, float side = 1.0F, float pixel = 0.0F);

    [[nodiscard]] const Grid<glm::vec4>& texels() const { return texels_; }

    [[nodiscard]] glm::vec4 at(glm::vec2 point) const {
        return blend_at(point * density_ - 0.5F,
                        [&](glm::ivec2 texel) { return texels_[texel & (texels_.width() - 1)]; });
    }

private:
    Grid<glm::vec4> texels_;
    float density_;  ///< Texels a metre.
};

}  // namespace wend
