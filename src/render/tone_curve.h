// GLSL has no "#pragma once".
#ifndef WEND_TONE_CURVE_H
#define WEND_TONE_CURVE_H

// Turns linear light, which has no upper limit, into the colour that is shown. This file is
// compiled both as C++ and as GLSL.
//
// The curve is Narkowicz's fit to ACES (2015), with its toe lifted so that shade keeps its detail.
// The curve alone would make greens garish, so each channel is first mixed with the luminance.

#include "wend/materials/shader_shared.h"

#ifdef __cplusplus
namespace wend::glsl {
#endif

WEND_CONSTANT float usual_exposure = 0.56F;
WEND_CONSTANT float desaturation = 0.04F;
WEND_CONSTANT vec3 luminance_weights = vec3(0.3F, 0.55F, 0.15F);
WEND_CONSTANT vec2 curve_numerator = vec2(2.51F, 0.34F);
WEND_CONSTANT vec3 curve_denominator = vec3(2.43F, 0.98F, 0.19F);

WEND_FUNCTION vec3 tone_map(vec3 light, float exposure) {
    const vec3 x = max(
        usual_exposure * exposure * mix(light, vec3(dot(light, luminance_weights)), desaturation),
        0.0F);
    return min(x * (curve_numerator.x * x + curve_numerator.y) /
                   (x * (curve_denominator.x * x + curve_denominator.y) + curve_denominator.z),
               1.0F);
}

// Returns the light that is shown as exactly `colour`. A saturated one has a negative channel.
WEND_FUNCTION vec3 inverse_tone_map(vec3 colour, float exposure) {
    const vec3 a = curve_numerator.x - curve_denominator.x * colour;
    const vec3 b = curve_numerator.y - curve_denominator.y * colour;
    const vec3 x = (sqrt(b * b + 4.0F * a * curve_denominator.z * colour) - b) / (2.0F * a);
    return (x - desaturation * dot(x, luminance_weights)) /
           ((1.0F - desaturation) * usual_exposure * exposure);
}

#ifdef __cplusplus
}  // namespace wend::glsl
#endif

#endif
