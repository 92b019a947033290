shader_type spatial;
render_mode cull_disabled, diffuse_lambert_wrap, world_vertex_coords, shadows_disabled;

// The atlas has a row for each kind of tree, as seen from four heights.
uniform sampler2D atlas : source_color, filter_linear_mipmap, repeat_disable;
uniform float row = 0.0;
uniform float rows = 1.0;

// Within these metres the tree's mesh is drawn instead.
uniform float range = 100.0;

varying vec3 tint;

void vertex() {
    vec3 foot = MODEL_MATRIX[3].xyz;
    vec3 eye = MAIN_CAM_INV_VIEW_MATRIX[3].xyz;
    float height = length(MODEL_MATRIX[1].xyz);
    vec3 heart = foot + vec3(0.0, 0.5 * height, 0.0);
    vec3 toward = IN_SHADOW_PASS ? INV_VIEW_MATRIX[2].xyz : normalize(eye - heart);
    vec3 right = normalize(vec3(toward.z + 0.00001, 0.0, -toward.x));
    vec3 up = cross(toward, right);
    vec2 corner = 2.0 * UV - 1.0;
    float size = distance(VERTEX, heart) * sqrt(0.5) * step(0.999 * range, distance(foot, eye));

    VERTEX = heart + size * (corner.x * right + corner.y * up);
    NORMAL = normalize(corner.x * right + 0.7 * corner.y * up + 0.6 * toward + vec3(0.0, 0.5, 0.0));
    float frame = round(asin(clamp(toward.y, 0.0, 1.0)) * 6.0 / PI);
    UV = (vec2(frame, row) + UV) / vec2(4.0, rows);
    tint = 0.95 * INSTANCE_CUSTOM.rgb;
}

void fragment() {
    vec4 texel = texture(atlas, UV);
    ALBEDO = texel.rgb * (OUTPUT_IS_SRGB ? pow(tint, vec3(1.0 / 2.2)) : tint);
    ALPHA = 1.3 * texel.a;
    ALPHA_SCISSOR_THRESHOLD = 0.5;
    ROUGHNESS = 1.0;
    SPECULAR = 0.0;
}
