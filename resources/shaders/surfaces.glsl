// The painted textures. `Surface` in include/wend/scene/texture.h says what they hold.

layout(set = 0, binding = 3) uniform sampler2DArray surfaces;

const float grass_layer = 0;
const float heath_layer = 1;
const float sand_layer = 2;
const float rock_layer = 3;
const float ripples_layer = 9;
const float patches_layer = 10;

// As plants run from lush and blue to dry and yellow, and stone from grey to ochre.
const vec3 plant_hues = vec3(0.46, 0.2, 0.0);
const vec3 stone_hues = vec3(0.14, 0.02, -0.2);

// What a texel multiplies an albedo by. It is 1 on average.
vec3 tint_of(vec4 texel, vec3 hues) {
    return 2.0 * texel.r * (1.0 + (2.0 * texel.g - 1.0) * hues);
}

vec2 slope_of(vec4 texel) {
    return 4.0 * (texel.ba - 128.0 / 255.0);
}
