// Marches through the slab of cloud.

// Returns interleaved gradient noise, from 0 to 1 (Jimenez, 2014).
float pixel_phase() {
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
}

// Returns the light of the clouds within `range`, and in alpha their opacity.
vec4 clouds_along(vec3 from, vec3 direction, float range, int steps) {
    float thickness = frame.cloud_thickness;
    vec2 faces = (vec2(0.0, thickness) + frame.cloud_base - from.y) /
                 (abs(direction.y) < 1e-5 ? 1e-5 : direction.y);
    float near = max(min(faces.x, faces.y), frame.clearing);
    float far =
        min(min(max(faces.x, faces.y), range), min(near + 6.0 * thickness, 1.5 * frame.horizon));
    float usual_stride = (far - near) / steps;
    // The longer the stride, the softer a cloud's edge must be for the steps not to show.
    float softness = 0.07 + 0.6 * usual_stride / max(thickness, 1.0);
    // A low sun shines in under the clouds, and lights their edges.
    float underlight = 0.75 * fade_out(0.04, 0.35, frame.sky.to_light.y);

    vec3 light = vec3(0.0);  // It sums sunlight, skylight and distance.
    float left = 1.0;
    float stride = usual_stride;
    float travelled = near + (0.15 + 0.2 * pixel_phase()) * stride;
    for (int i = 0; i < 3 * steps / 2 && travelled < far && left > 0.02; ++i, travelled += stride) {
        vec3 point = from + direction * travelled;
        vec4 voxel = cloud_at(point);
        // It hurries through clear air, and slows as it nears a cloud.
        stride = usual_stride * clamp(0.4 + 5.0 * (0.49 - voxel.r), 0.4, 2.2);
        float fraying =
            textureLod(clouds,
                       point.xzy * vec3(0.41, 0.41, 3.1) / thickness + 0.002 * frame.seconds, 0.0)
                .b;
        float density =
            smoothstep(0.0, softness, voxel.r - 0.55 + 0.15 * fraying + 0.2 * softness) *
            smoothstep(0.0, 0.6 * frame.clearing + 1.0, travelled - frame.clearing);
        float caught = left * (1.0 - exp(-20.0 * density * density * stride / thickness));
        float sun = square(voxel.g) + underlight * (1.0 - voxel.g) * square(square(voxel.a));
        light += caught * vec3(sun * (0.8 + 0.5 * fraying), voxel.a, travelled);
        left -= caught;
    }
    float opacity = min((1.0 - left) / 0.98, 1.0);
    light /= max(1.0 - left, 1e-4);
    float sunward = max(dot(direction, frame.sky.to_light), 0.0);
    // A closed sheet is sunlit from above, and from below is as bright as the light that it gives.
    float sheet = frame.sky.overcast * step(from.y, frame.cloud_base);
    vec3 colour = mix(frame.sky.cloud_light * (0.035 + light.x * (0.8 + 0.7 * pow(sunward, 6.0))) +
                          frame.sky.cloud_shade * (0.3 + 0.65 * light.y),
                      frame.sky.cloud_shade * (0.12 + 2.6 * square(light.y)), sheet);
    opacity *=
        transmittance_of(0.6 * direction * light.z) * fade_out(0.4, 1.4, light.z / frame.horizon);
    return vec4(colour, 1.0) * opacity;
}
