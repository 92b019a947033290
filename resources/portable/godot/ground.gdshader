shader_type spatial;
render_mode diffuse_lambert;

uniform sampler2DArray maps : filter_linear_mipmap, repeat_disable;
uniform sampler2DArray outer_maps : filter_linear_mipmap, repeat_disable;
uniform sampler2DArray layer_colours : filter_linear_mipmap_anisotropic;
uniform sampler2DArray layer_normals : filter_linear_mipmap_anisotropic;
uniform sampler2D noise_map : filter_linear_mipmap;

// Beyond these metres the sun casts no shadows, and those of the hills are painted on.
uniform float shadow_range = 200.0;

varying vec3 on_map;

#include "preamble"

void vertex() {
    on_map = VERTEX;
    NORMAL = vec3(0.0, 1.0, 0.0);
}

void fragment() {
    float range = length(VERTEX);
    Ground ground = ground_at(on_map, range);
    float far = smoothstep(0.7, 1.0, range / shadow_range);
    vec3 albedo = ground.albedo * mix(vec3(1.0), ground.hill_shade * (0.4 + 0.6 * ground.open_sky), far);

    // The Compatibility renderer takes its colours in sRGB.
    ALBEDO = OUTPUT_IS_SRGB ? 1.055 * pow(albedo, vec3(1.0 / 2.4)) - 0.055 : albedo;
    NORMAL = normalize(mat3(VIEW_MATRIX) * (MODEL_NORMAL_MATRIX * ground.normal));
    AO = ground.open_sky;
    ROUGHNESS = 1.0;
    SPECULAR = 0.05;
}
