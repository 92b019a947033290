// How much of a pixel a card of foliage covers.

layout(location = 0) in vec4 coordinates;

const int impostor = 1;  // The variant, as in tree.vert.

vec4 cutout_texel() {
    vec4 texel = texture(surfaces, vec3(coordinates.xy, draw.surface));
    if (variant == impostor && !casting) {
        texel = mix(texel, texture(surfaces, vec3(coordinates.xy + vec2(0.25, 0.0), draw.surface)),
                    coordinates.w);
    }
    // Filtering thins a cutout, the more the farther off it is.
    float texels = 512.0 * max(length(dFdx(coordinates.xy)), length(dFdy(coordinates.xy)));
    texel.a *= 1.0 + 0.1 * clamp(log2(texels), 0.0, 6.0);
    return texel;
}
