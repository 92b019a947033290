// Turns linear light, which has no upper limit, into the colour that is shown.
//
// The curve is Narkowicz's fit to ACES (2015), with its toe lifted so that shade keeps its detail.
// The curve alone would make greens garish, so each channel is first mixed with the luminance.

const float desaturation = 0.04;
const vec3 luminance_weights = vec3(0.3, 0.55, 0.15);
const vec2 curve_numerator = vec2(2.51, 0.34);
const vec3 curve_denominator = vec3(2.43, 0.98, 0.19);

float exposure() {
    return 0.56 * frame.sky.exposure;
}

vec3 tone_map(vec3 light) {
    vec3 x = max(exposure() * mix(light, vec3(dot(light, luminance_weights)), desaturation), 0.0);
    return min(x * (curve_numerator.x * x + curve_numerator.y) /
                   (x * (curve_denominator.x * x + curve_denominator.y) + curve_denominator.z),
               1.0);
}

// Returns the light that is shown as exactly `colour`. A saturated one has a negative channel.
vec3 inverse_tone_map(vec3 colour) {
    vec3 a = curve_numerator.x - curve_denominator.x * colour;
    vec3 b = curve_numerator.y - curve_denominator.y * colour;
    vec3 x = (sqrt(b * b + 4.0 * a * curve_denominator.z * colour) - b) / (2.0 * a);
    return (x - desaturation * dot(x, luminance_weights)) / ((1.0 - desaturation) * exposure());
}
