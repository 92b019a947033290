#include "wend/materials/material.h"

#include "wend/materials/srgb.h"

namespace wend {

Picture tinted_colour_of(const Material& material) {
    Picture picture = material.maps->colour;
    if (material.tint != glm::vec3(1.0F)) {
        for (Colour& colour : picture.values()) {
            const Colour tinted = srgb_of(material.tint * linear_of(colour));
            colour = {tinted.r, tinted.g, tinted.b, colour.a};
        }
    }
    return picture;
}

}  // namespace wend
