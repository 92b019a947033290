shader_type sky;

// North is in the middle of the panorama, and a white pixel has this radiance.
uniform sampler2D panorama : filter_linear;
uniform float white = 1.0;

void sky() {
    vec2 place = vec2(atan(EYEDIR.x, -EYEDIR.z) / TAU + 0.5, clamp(acos(EYEDIR.y) / PI, 0.001, 0.999));
    vec3 radiance = white * pow((texture(panorama, place).rgb + 0.055) / 1.055, vec3(2.4));
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
    COLOR = 1.055 * pow(radiance, vec3(1.0 / 2.4)) - 0.055;
#else
    COLOR = radiance;
#endif
}
