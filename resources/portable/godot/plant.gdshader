shader_type spatial;
render_mode cull_disabled, diffuse_lambert_wrap;

uniform sampler2D picture : source_color, filter_linear_mipmap;
uniform float translucency = 0.0;
uniform bool is_cutout = true;

// Each copy in a MultiMesh has a tint, and shrinks away as it nears this many metres.
uniform bool is_scattered = false;
uniform float range = 100.0;
uniform float shrinks_from = 0.999;

varying vec3 tint;

void vertex() {
    tint = vec3(1.0);
    if (is_scattered) {
        tint = is_cutout ? INSTANCE_CUSTOM.rgb : vec3(0.8);
        tint *= shrinks_from < 0.9 ? 0.55 + 0.75 * UV.y : 1.0;  // Grass is darker at its roots.
        float share = distance(MODEL_MATRIX[3].xyz, MAIN_CAM_INV_VIEW_MATRIX[3].xyz) / range;
        VERTEX *= 1.0 - smoothstep(shrinks_from, 1.0, share);
    }
    vec3 point = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    VERTEX.xz += translucency * UV.y * 0.04 / length(MODEL_MATRIX[1].xyz + 0.001) * sin(1.7 * TIME + point.zx);
}

void fragment() {
    vec4 texel = texture(picture, UV);
    ALBEDO = texel.rgb * (OUTPUT_IS_SRGB ? pow(tint, vec3(1.0 / 2.2)) : tint);

    // Mipmaps thin a cutout, so its alpha is raised with the distance.
    float texels = length(fwidth(UV) * vec2(textureSize(picture, 0)));
    ALPHA = is_cutout ? texel.a * (1.0 + 0.12 * max(log2(texels), 0.0)) : 1.0;
    ALPHA_SCISSOR_THRESHOLD = 0.5;

    // The normals are those of the whole plant, so both sides of a leaf share one.
    NORMAL = FRONT_FACING ? NORMAL : -NORMAL;
    BACKLIGHT = 0.6 * translucency * vec3(1.0, 1.0, 0.4);
    ROUGHNESS = 0.9;
    SPECULAR = 0.05;
}
