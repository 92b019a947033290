// Reads the maps of the ground's layers. Each layer is its mean colour, times the detail of its
// maps where that is large enough to see. So a pixel reads only the layers that show most in it.

layout(set = 0, binding = 14) uniform sampler2DArray ground_colours;
layout(set = 0, binding = 15) uniform sampler2DArray ground_details;

// How the ground differs from its mean.
struct Detail {
    vec3 colour;    // It multiplies the albedo.
    vec3 gradient;  // It is that of the height.
    float occlusion;
};

const Detail no_detail = Detail(vec3(1.0), vec3(0.0), 1.0);

Detail weighted(Detail detail, float weight) {
    return Detail(mix(vec3(1.0), detail.colour, weight), weight * detail.gradient,
                  mix(1.0, detail.occlusion, weight));
}

Detail combined(Detail one, Detail other) {
    return Detail(one.colour * other.colour, one.gradient + other.gradient,
                  one.occlusion * other.occlusion);
}

// `axes` are those of the maps, in the landscape.
Detail decoded(vec4 colour, vec4 detail, vec3 mean_colour, mat2x3 axes) {
    return Detail(decode_colour(colour) / mean_colour, axes * slope_of(detail),
                  occlusion_of(detail));
}

const mat2x3 from_above = mat2x3(1, 0, 0, 0, 0, 1);

// Side 0 is the east, and side 1 the south.
mat2x3 from_the_side(int side) {
    return mat2x3(side, 0, 1 - side, 0, -1, 0);
}

// A layer that may be read, and how much of it shows.
struct Pick {
    vec4 look;  // Its mean colour, and the metres that its maps cover.
    float layer;
    float weight;
};

Detail read_layer(Pick pick, vec2 at, mat2 steps) {
    vec3 uv = vec3(at / pick.look.w, pick.layer);
    steps /= pick.look.w;
    const vec4 flat_detail = vec4(vec2(128.0 / 255.0), 1.0, 1.0);
    return decoded(
        textureGrad(ground_colours, uv, steps[0], steps[1]),
        quality == low ? flat_detail : textureGrad(ground_details, uv, steps[0], steps[1]),
        pick.look.rgb, from_above);
}

// Reads the two layers with the most weight, or at low quality one. Each is weighed by its lead
// over the best that is left out, so that no seam shows where they change places. `steps` lead to
// the neighbouring pixels.
Detail top_layers(float weights[ground_layer_count], vec2 at, mat2 steps) {
    Pick first = Pick(vec4(1.0), 0.0, 0.0);
    Pick second = first;
    float third = 0.0;
    [[unroll]] for (int i = 0; i < ground_layer_count; ++i) {
        Pick pick = Pick(vec4(frame.ground_layers[i].mean_colour, frame.ground_layers[i].size), i,
                         weights[i]);
        third = max(third, min(pick.weight, second.weight));
        second = pick.weight > first.weight ? first : pick.weight > second.weight ? pick : second;
        first = pick.weight > first.weight ? pick : first;
    }
    if (quality == low) {
        return weighted(read_layer(first, at, steps),
                        min(2.5 * (first.weight - second.weight), first.weight));
    }
    return combined(weighted(read_layer(first, at, steps), first.weight - third),
                    weighted(read_layer(second, at, steps), second.weight - third));
}

// Reads the rock from the east and from the south, so that no slope stretches it and its beds stay
// level.
Detail read_cliff(vec3 point, float size, float eastness) {
    Detail sum = no_detail;
    [[unroll]] for (int side = 0; side < 2; ++side) {
        mat2x3 axes = from_the_side(side);
        vec3 uv = vec3(point * axes / size, rock_layer);
        sum =
            combined(sum, weighted(decoded(texture(ground_colours, uv), texture(ground_details, uv),
                                           frame.ground_layers[rock_layer].mean_colour, axes),
                                   abs(side - eastness)));
    }
    return sum;
}

// A cliff has the rock's maps at two sizes, and strata that are larger than either. Its beds dip
// and fold. `nearness` is how much of the finer size shows.
Detail cliff_at(vec3 point, vec3 normal, float nearness) {
    float eastness = smoothstep(0.3, 0.7, square(normal.x) / (dot(normal.xz, normal.xz) + 1e-6));
    float folding = frame.ground_layers[rock_layer].folding;
    point += vec3(5.0, 2.2 * folding, 5.0) * sin(point.zxy / 17.0 + 2.0 * sin(point.yzx / 41.0));
    point.y += folding * dot(point.xz, vec2(0.09, -0.05));
    Detail cliff = read_cliff(point, frame.ground_layers[rock_layer].cliff_size, eastness);
    // Mipmaps flatten steep normals, and a cliff is mostly seen from afar. Near by, the large size
    // would be a blur.
    cliff.gradient *= 1.5;
    cliff = weighted(cliff, quality == low ? 1.0 : 1.0 - 0.45 * square(square(nearness)));

    vec4 strata = texture(noise_map, vec2(point.y / 130.0, (point.x + point.z) / 9000.0)) - 0.5;
    cliff.colour *= (1.0 + 0.9 * strata.x) * (1.0 + 1.8 * strata.y * stone_hues);
    cliff.gradient.y += 1.0 * strata.z;
    if ((variant & distant) == 0 && quality != low) {
        cliff = combined(
            cliff,
            weighted(read_cliff(point, frame.ground_layers[rock_layer].size, eastness), nearness));
        // At arm's length the rock's relief gives it a grain too.
        [[unroll]] for (int side = 0; side < 2; ++side) {
            mat2x3 axes = from_the_side(side);
            vec4 grain = texture(
                ground_details,
                vec3(point * axes * (5.3 / frame.ground_layers[rock_layer].size), rock_layer));
            cliff = combined(cliff, weighted(Detail(vec3(0.3 + 0.8 * occlusion_of(grain)),
                                                    axes * slope_of(grain), 1.0),
                                             0.55 * nearness * abs(side - eastness)));
        }
    }
    return cliff;
}

// The macro material would look blurred underfoot, and would be seen to repeat from afar. `shares`
// are those of its colour and of its relief.
Detail macro_at(vec2 at, vec2 shares, float range) {
    vec3 uv = vec3(askew(at) / frame.macro_size, macro_layer);
    shares.x *= smoothstep(-25.0, 30.0, range) * fade_out(250.0, 800.0, range);
    Detail macro = no_detail;
    macro.colour = mix(
        vec3(1.0), decode_colour(texture(ground_colours, uv)) / frame.macro_mean_colour, shares.x);
    if (quality != low) {
        macro.gradient.xz = shares.y * slope_of(texture(ground_details, uv));
    }
    return macro;
}
