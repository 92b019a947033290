#include "wend/materials/srgb.h"

// GLM's colour spaces use the rest of it without including it.
#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace wend {

glm::vec3 linear_of(Colour colour) {
    static const auto table = [] {
        std::array<float, 256> values{};
        for (std::size_t i = 0; i < values.size(); ++i) {
            values.at(i) = glm::convertSRGBToLinear(glm::vec3(static_cast<float>(i) / 255.0F)).r;
        }
        return values;
    }();
    return {table.at(colour.r), table.at(colour.g), table.at(colour.b)};
}

Colour srgb_of(glm::vec3 linear) {
    // A power for each channel would take longer than all else in baking a picture.
    constexpr int steps = 4096;
    static const auto table = [] {
        std::array<std::uint8_t, steps + 1> bytes{};
        for (int i = 0; i <= steps; ++i) {
            bytes.at(i) =
                byte_of(glm::convertLinearToSRGB(glm::vec3(static_cast<float>(i) / steps)).r);
        }
        return bytes;
    }();
    const glm::ivec3 index = glm::clamp(linear, 0.0F, 1.0F) * float{steps} + 0.5F;
    return {table.at(index.r), table.at(index.g), table.at(index.b)};
}

void scale_colours(Picture& picture, glm::vec3 factor) {
    for (Colour& colour : picture.values()) {
        const Colour product = srgb_of(factor * linear_of(colour));
        colour = {product.r, product.g, product.b, colour.a};
    }
}

}  // namespace wend
