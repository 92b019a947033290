// Reads the maps of a card of foliage.

// Its uv is in xy, how far it has faded in is in z, and its share of an impostor's next frame in w.
layout(location = 0) in vec4 coordinates;

vec4 card_texel(sampler2D map) {
    vec4 texel = texture(map, coordinates.xy);
    if (variant == impostor && !casting) {
        texel = mix(texel, texture(map, coordinates.xy + vec2(0.25, 0.0)), coordinates.w);
    }
    return texel;
}

vec4 cutout_texel() {
    vec4 texel = card_texel(colour_map);
    // Filtering thins a cutout, and thins it more the farther away it is.
    float texels = textureSize(colour_map, 0).x *
                   max(length(dFdx(coordinates.xy)), length(dFdy(coordinates.xy)));
    texel.a *= 1.0 + 0.1 * clamp(log2(texels), 0.0, 6.0);
    return texel;
}
