#include "wend/materials/material.h"

#include "wend/materials/srgb.h"

namespace wend {

Picture tinted_colour_of(const Material& material) {
    Picture picture = material.maps->colour;
    if (material.tint != glm::vec3(1.0F)) {
        scale_colours(picture, material.tint);
    }
    return picture;
}

}  // namespace wend
