#include "wend/materials/finish.h"

namespace wend {
namespace {

constexpr float usual_texture_size = 2.0F;  ///< Metres.

SharedMaps recoloured(const SharedMaps& source, Colour mean) {
    return SharedMaps([source, mean] {
        Maps maps = *source;
        scale_colours(maps.colour, linear_of(mean) / glm::max(source.mean_colour(), 1e-4F));
        return maps;
    });
}

void take_look(Material& material, const Material& look) {
    material.maps = look.maps;
    material.size = look.size;
    material.tint = look.tint;
    material.roughness = look.roughness;
    material.translucency = look.translucency;
    material.variation = look.variation;
    material.foliage = look.foliage;
    material.is_mossy = material.is_mossy && look.is_mossy;
    material.has_road_lines = material.has_road_lines && look.has_road_lines;
}

}  // namespace

Finish Finish::under(const Finish& later) const {
    if (later.from || later.texture) {
        return later;
    }
    return {from, texture, later.colour ? later.colour : colour,
            later.tint == untinted ? tint : later.tint, later.size ? later.size : size};
}

Settings settings_of(Finish& finish) {
    return {{"size", phrase("Texture size"), OptionalField{&finish.size, 0.05, 100}, "m",
             phrase("How much the picture covers before it repeats")},
            {"tint", phrase("Tint"), ColourField{&finish.tint}, "",
             phrase("It multiplies the colour, so white changes nothing")}};
}

Material finished(MaterialId id, const Finish& finish) {
    const MaterialTable& builtin = *builtin_materials();
    Material material = builtin[id];
    if (finish.texture) {
        const bool has_roughness = !finish.texture->maps->occlusion_roughness.empty();
        take_look(material, {.maps = finish.texture->maps,
                             .size = usual_texture_size,
                             .roughness = has_roughness ? 1.0F : 0.9F,
                             .variation = {.brightness = 0.25F}});
    } else if (finish.from) {
        take_look(material, builtin[*finish.from]);
    }
    if (finish.colour && material.shading == Shading::water) {
        material.tint = linear_of(*finish.colour);
    } else if (finish.colour) {
        material.maps = recoloured(material.maps, *finish.colour);
    }
    material.tint *= linear_of(finish.tint);
    material.size = finish.size.value_or(material.size);
    return material;
}

bool takes_a_texture(MaterialId id) {
    const Material& material = (*builtin_materials())[id];
    return material.shading == Shading::lit && !material.is_cutout;
}

}  // namespace wend
