// Where grass grows and what colour it is, for the ground and for the blades that stand on it.

// `broad` and `fine` are patches about 40 m and 4 m across, from -0.5 to 0.5.
const float broad_patches = 230.0;
const float fine_patches = 27.0;

vec3 grass_colour(vec4 growth, vec4 broad, vec4 fine) {
    const vec3 meadow = vec3(0.108, 0.158, 0.036);
    const vec3 upland = vec3(0.098, 0.128, 0.04);
    const vec3 woodland = vec3(0.066, 0.088, 0.028);

    vec3 colour = mix(mix(meadow, upland, growth.g), woodland, 0.85 * growth.r);
    return colour * (1.0 + (1.0 * broad.x + 0.9 * fine.x) * plant_hues) *
           (1.0 + 0.5 * broad.z + 0.55 * fine.y);
}

// The shares of sand, rock, snow and heath, with ragged edges in place of blurred ones.
vec4 frayed(vec4 cover, vec4 broad, vec4 fine) {
    vec4 noise = vec4(fine.z, fine.z + broad.z, fine.y + broad.z, fine.y + broad.y);
    vec4 shares = cover + noise * vec4(1.0, 1.3, 1.0, 1.6) * min(4.0 * cover * (1.0 - cover), 1.0);
    return smoothstep(vec4(0.3, 0.3, 0.35, 0.05), vec4(0.6, 0.55, 0.55, 0.95), shares);
}
