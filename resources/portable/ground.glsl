// Blends the ground's layers by the weight maps, for Godot and for the web page. It keeps to what
// their two shading languages share. The constants that it reads are written just above it:
//
//   layer_maps        the mean of a layer's colour map, and the metres that the map covers
//   layer_tints       its mean colour, and how much it takes of the macro material's
//   layer_variations  how its hue and its brightness vary
//   layer_edges       the shares between which its edge runs, how ragged that is, and the size of
//   its cliffs map_extent        the map's size, the reach of the surroundings, and the metres to a
//   texel water_look        the water's tint, and the sea's level shade_share       the share of
//   the daylight that is left in shadow

struct Ground {
    vec3 albedo;
    vec3 normal;
    float open_sky;   // The share of the sky that hills and trees leave to it.
    vec3 hill_shade;  // The share of the light that the hills' shadows leave to it.
};

vec3 linear_from(vec3 colour) {
    return colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523);
}

vec4 maps_at(vec2 at, int layer, float outside) {
    vec2 offset = at - 0.5 * map_extent.xy;
    vec2 inner = (at / map_extent.w + 0.5) / map_texels.xy;
    vec2 outer = 0.5 + 0.5 * offset / (abs(offset) + map_extent.z);
    return mix(texture(maps, vec3(inner, float(layer))),
               texture(outer_maps, vec3(outer, float(layer))), outside);
}

// Returns the layer's colour as a multiple of its mean. `steps` lead to the neighbouring pixels.
vec3 layer_colour(int layer, vec2 at, vec4 steps, float size) {
    vec3 texel =
        textureGrad(layer_colours, vec3(at / size, float(layer)), steps.xy / size, steps.zw / size)
            .rgb;
    return linear_from(texel) / layer_maps[layer].rgb;
}

vec2 layer_lean(int layer, vec2 at, vec4 steps, float size) {
    vec2 texel =
        textureGrad(layer_normals, vec3(at / size, float(layer)), steps.xy / size, steps.zw / size)
            .xy;
    return (2.0 * texel - 1.0) * vec2(1.0, -1.0);
}

Ground ground_at(vec3 point, float range) {
    vec2 at = point.xz;
    float off_map = distance(at, clamp(at, vec2(0.0), map_extent.xy));
    float outside = smoothstep(0.0, 0.01 * map_extent.z, off_map);
    vec4 relief = maps_at(at, relief_layer, outside);
    vec4 habitat = maps_at(at, habitat_layer, outside);
    vec4 lower = maps_at(at, first_weight_layer, outside);
    vec4 upper = maps_at(at, first_weight_layer + 1, outside);
    vec4 broad = texture(noise_map, at / broad_noise_size) +
                 0.4 * texture(noise_map, askew(at) / vast_noise_size) - 0.7;
    vec4 fine = (texture(noise_map, askew(at) / fine_noise_size) - 0.5) *
                (1.0 - smoothstep(150.0, 700.0, range));

    float shares[8] =
        float[8](lower.x, lower.y, lower.z, lower.w, upper.x, upper.y, upper.z, upper.w);
    float total = 0.000001;
    for (int i = 0; i < ground_layer_count; i++) {
        total += shares[i];
        shares[i] = frayed(i, shares[i] / total, layer_edges[i].xyz, broad, fine);
    }

    // Each layer hides that share of those below it. Only the two that show most are read.
    vec4 tint = vec4(0.0);
    vec4 variation = vec4(0.0);
    float uncovered = 1.0;
    ivec2 picks = ivec2(0);
    vec3 leads = vec3(0.0);
    for (int i = ground_layer_count - 1; i >= 0; i--) {
        float weight = shares[i] * uncovered;
        shares[i] = weight;
        uncovered -= weight;
        tint += weight * layer_tints[i];
        variation += weight * layer_variations[i];
        leads.z = max(leads.z, min(weight, leads.y));
        if (weight > leads.x) {
            picks = ivec2(i, picks.x);
            leads.xy = vec2(weight, leads.x);
        } else if (weight > leads.y) {
            picks.y = i;
            leads.y = weight;
        }
    }

    vec2 lean = 2.0 * relief.xy - 1.0;
    vec3 normal = vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.01)), lean.y);
    float cliff = (1.0 - smoothstep(0.76, 0.9, normal.y)) * shares[rock_layer];
    vec2 displaced = at + 1.1 * vec2(fine.w, broad.w);
    vec4 steps = vec4(dFdx(at), dFdy(at));
    vec3 albedo = tint.rgb * ground_variation(variation, broad, fine);
    vec2 bumps = vec2(0.0);
    for (int i = 0; i < 2; i++) {
        float weight =
            (leads[i] - leads.z) * (1.0 - cliff) * (1.0 - smoothstep(60.0, 250.0, range));
        float size = layer_maps[picks[i]].w;
        albedo *= mix(vec3(1.0), layer_colour(picks[i], displaced, steps, size), weight);
        bumps += weight * layer_lean(picks[i], displaced, steps, size);
    }
    float macro = tint.a * smoothstep(-25.0, 30.0, range) * (1.0 - smoothstep(250.0, 800.0, range));
    albedo *= mix(
        vec3(1.0),
        layer_colour(ground_layer_count, askew(displaced), steps, layer_maps[ground_layer_count].w),
        macro);

    // A cliff is read from the east and from the south, so that its beds stay level.
    vec3 folded = point + vec3(5.0, 2.0, 5.0) * sin(point.zxy / 17.0 + 2.0 * sin(point.yzx / 41.0));
    vec4 sides = vec4(folded.x, -folded.y, folded.z, -folded.y);
    vec4 across = dFdx(sides);
    vec4 down = dFdy(sides);
    if (cliff > 0.0) {
        float eastness = smoothstep(0.3, 0.7, lean.x * lean.x / (dot(lean, lean) + 0.000001));
        float size = max(layer_edges[rock_layer].w, 1.0);
        vec3 beds =
            mix(layer_colour(rock_layer, sides.xy, vec4(across.xy, down.xy), size),
                layer_colour(rock_layer, sides.zw, vec4(across.zw, down.zw), size), eastness);
        vec2 facets =
            mix(layer_lean(rock_layer, sides.xy, vec4(across.xy, down.xy), size),
                layer_lean(rock_layer, sides.zw, vec4(across.zw, down.zw), size), eastness);
        albedo *= mix(vec3(1.0), 0.85 * beds, cliff);
        normal += 1.5 * cliff * vec3((1.0 - eastness) * facets.x, -facets.y, eastness * facets.x);
    }

    float above_sea = point.y - water_look.w;
    float fresh = mix(-highest_bank, deepest_water, habitat.g);
    albedo *= wet_darkening(above_sea, fresh, fine);
    albedo = under_water(albedo, water_look.rgb, 3.0 * max(max(fresh, -above_sea), 0.0),
                         above_sea < 0.0);
    // Far beyond the map there are no trees, and the ground stands for their crowns.
    albedo = mix(albedo, canopy_colour.rgb * (1.0 + 1.2 * broad.z),
                 habitat.r * smoothstep(100.0, 500.0, off_map));

    float shadow = smoothstep(0.0, 1.2, deepest_shadow * relief.a * relief.a);
    return Ground(albedo, normalize(normal + vec3(bumps.x, 0.0, bumps.y)), 1.0 - relief.b,
                  mix(vec3(1.0), shade_share.rgb, shadow));
}
