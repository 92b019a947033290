// Returns the share of the view that is left by a headset's fade to black and by its vignette.
float comfort_fade(vec3 sight) {
    float aperture = mix(1.4, 0.42, frame.vignette);  // Radians.
    float cosine = dot(normalize(sight), frame.gaze);
    float open = frame.vignette + frame.blackness == 0.0
                     ? 1.0
                     : smoothstep(cos(aperture + 0.3), cos(aperture), cosine);
    open *= 1.0 - frame.blackness;
    // Brightness is seen as about the square root of the light.
    return open * open;
}
