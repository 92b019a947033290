#include <cmath>

#include "builtin.h"

namespace wend {
namespace {

Canvas paint_ripples() {
    Random random(9);
    Canvas canvas;
    const Grid<float> swell = tiling_noise({7, 11}, 4, 0.5F, random);
    const Grid<float> froth = tiling_noise({16, 16}, 5, 0.75F, random);
    canvas.fill([&](Texel& texel, glm::ivec2 at) {
        texel = {0.05F * swell[at], 1.6F - 1.5F * std::min(std::abs(froth[at]), 1.0F)};
    });
    return canvas;
}

Maps paint_water() {
    Maps maps =
        paint_ripples().maps({.albedo = glm::vec3(0.5F), .hues = glm::vec3(0.0F), .relief = 0.2F});
    std::ranges::transform(maps.colour.values(), maps.occlusion_roughness.values().begin(),
                           [](Colour foam) { return Colour{255, byte_of(linear_of(foam).r), 0}; });
    maps.colour = {};
    return maps;
}

}  // namespace

/// Its roughness map is the pattern of its foam.
Material water_material() {
    return {.maps = SharedMaps([] { return paint_water(); }),
            .size = 9.0F,
            .mapping = Mapping::top_down,
            .tint = linear_of({22, 58, 72}),
            .opacity = 0.55F,
            .roughness = 0.24F,
            .shading = Shading::water,
            .casts_shadow = false};
}

}  // namespace wend
