shader_type spatial;
render_mode cull_disabled;

// The ground's shader darkens the bed by its depth, so this is only the surface.
uniform sampler2D ripples : filter_linear_mipmap_anisotropic;
uniform vec3 tint : source_color;

varying vec2 on_map;

void vertex() {
    on_map = VERTEX.xz;
}

void fragment() {
    vec2 wide = texture(ripples, on_map.yx / 31.0 + 0.008 * TIME).xy;
    vec2 narrow = texture(ripples, on_map / 4.3 - 0.04 * TIME).xy;
    vec2 lean = 0.7 * (wide + narrow - 1.0);
    NORMAL = normalize(mat3(VIEW_MATRIX) * vec3(lean.x, 1.0, lean.y));
    ALBEDO = 0.6 * tint;
    ALPHA = 0.35 + 0.65 * pow(1.0 - clamp(dot(NORMAL, VIEW), 0.0, 1.0), 3.0);
    ROUGHNESS = 0.12;
}
