// Shades a surface by glTF's metallic-roughness model: Lambert's diffuse lobe, and a GGX lobe with
// Schlick's Fresnel term.

#include "shadows.glsl"

layout(location = 0) out vec4 pixel;

struct Surface {
    vec3 albedo;
    vec3 normal;
    float roughness;
    float metalness;
    float gloss;  // The share of its mirror-like reflection that its own hollows let out.
};

vec3 diffuse_colour(Surface surface) {
    return surface.albedo * (1.0 - surface.metalness);
}

// `cosine` is between the line of sight and the mirror's normal.
vec3 fresnel_of(Surface surface, float cosine, float at_grazing) {
    vec3 head_on = mix(vec3(0.04), surface.albedo, surface.metalness);
    float grazing = 1.0 - clamp(cosine, 0.0, 1.0);
    return mix(head_on, max(head_on, at_grazing), square(square(grazing)) * grazing);
}

// Returns the radiance toward the eye, for a unit of light from `to_light`.
vec3 reflected(Surface surface, vec3 to_eye, vec3 to_light) {
    vec3 halfway = normalize(to_light + to_eye);
    float lit = max(dot(surface.normal, to_light), 0.0);
    float seen = max(dot(surface.normal, to_eye), 0.05);
    float alpha = max(square(surface.roughness), 0.03);
    float lobe =
        square(alpha / (square(dot(surface.normal, halfway)) * (square(alpha) - 1.0) + 1.0));
    // This is Smith's masking term over its usual denominator, with the square roots made linear.
    float visibility = 0.5 / mix(2.0 * lit * seen, lit + seen, alpha);
    return lit * (diffuse_colour(surface) + surface.gloss * lobe * visibility *
                                                fresnel_of(surface, dot(to_eye, halfway), 1.0));
}

vec3 shade_by_lamps(Surface surface, vec3 point, vec3 to_eye, vec3 smooth_normal) {
    vec3 sum = vec3(0.0);
    int word = lamp_list_at(point);
    for (int lamp = int(lamp_word(word)); lamp >= 0; lamp = int(lamp_word(++word))) {
        Lamplight light = lamplight_at(lamp, point, smooth_normal);
        sum +=
            light.direct * reflected(surface, to_eye, light.to_lamp) + light.fill * surface.albedo;
    }
    return sum;
}

// `sun` is how much of the direct light gets past all that casts a shadow.
vec3 shade(Surface surface, vec3 sight, vec3 smooth_normal, float sun, Ambient ambient) {
    vec3 to_eye = -normalize(sight);
    vec3 colour = lamplit ? shade_by_lamps(surface, eye_position() + sight, to_eye, smooth_normal)
                          : vec3(0.0);
    surface.albedo = as_seen_by_night(surface.albedo);
    vec3 ambient_on_it = ambient_light(ambient, surface.normal);
    colour += frame.sky.direct * sun * reflected(surface, to_eye, frame.sky.to_light);
    if (quality == low) {
        return colour + surface.albedo * ambient_on_it;
    }
    // The sky is mirrored as a broad gradient, and only as far as it is not hidden.
    vec3 mirrored_light = ambient_light(Ambient(square(ambient.sky), ambient.bounce),
                                        reflect(-to_eye, surface.normal));
    return colour + diffuse_colour(surface) * ambient_on_it +
           surface.gloss * mirrored_light *
               fresnel_of(surface, dot(surface.normal, to_eye), 1.0 - surface.roughness);
}
