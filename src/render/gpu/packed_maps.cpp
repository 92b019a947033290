#include "gpu/packed_maps.h"

#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/materials/srgb.h"
#include "wend/materials/tiling.h"

namespace wend {
namespace {

glm::ivec2 detail_size_of(const Maps& maps) {
    return glm::max(glm::max(maps.normals.size(), maps.occlusion_roughness.size()), 1);
}

Picture detail_of(const Maps& maps, glm::ivec2 size) {
    const Picture normals = stretched_to(maps.normals, size, {128, 128, 255});
    Picture detail = stretched_to(maps.occlusion_roughness, size, untinted);
    std::ranges::transform(
        normals.values(), detail.values(), detail.values().begin(),
        [](Colour normal, Colour other) { return Colour{normal.r, normal.g, other.r, other.g}; });
    return detail;
}

}  // namespace

PackedMaps pack_maps(const Material& material) {
    const Maps& maps = *material.maps;
    Picture colour = stretched_to(maps.colour, glm::max(maps.colour.size(), 1), untinted);
    if (material.metalness > 0.0F && !material.is_cutout) {
        const Picture metal = stretched_to(maps.occlusion_roughness, colour.size(), untinted);
        for_each_place(colour.size(), [&](glm::ivec2 at) { colour[at].a = metal[at].b; });
    }
    return {{std::move(colour), 1, Texture::Kind::colours},
            {detail_of(maps, detail_size_of(maps))}};
}

PackedMaps pack_ground_maps(const MaterialTable& materials) {
    constexpr int largest_side = 2048;  // Both arrays then take 400 MB with their mipmaps.
    std::vector<const Material*> layers;
    layers.reserve(materials.ground.layers.size() + 1);
    for (const GroundLayer& layer : materials.ground.layers) {
        layers.push_back(&materials[layer.material]);
    }
    layers.push_back(&materials[materials.ground.macro]);
    const auto count = static_cast<int>(layers.size());
    // Reading the maps paints them, which is worth doing on every thread.
    std::vector<int> sides(layers.size());
    parallel_for(count, [&](int i) {
        sides[i] = std::max(layers[i]->maps->colour.width(), detail_size_of(*layers[i]->maps).x);
    });
    const glm::ivec2 size(std::min(std::ranges::max(sides), largest_side));

    Picture colours({size.x, size.y * count});
    Picture details(colours.size());
    for (int i = 0; i < count; ++i) {
        const Material& material = *layers[i];
        const Picture colour =
            stretched_to(tinted_colour_of(material), size, srgb_of(material.tint));
        const Picture detail = detail_of(*material.maps, size);
        std::ranges::copy(colour.values(), &colours[{0, i * size.y}]);
        std::ranges::copy(detail.values(), &details[{0, i * size.y}]);
    }
    return {{std::move(colours), count, Texture::Kind::colours}, {std::move(details), count}};
}

}  // namespace wend
