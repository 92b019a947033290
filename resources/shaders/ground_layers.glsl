// Turns the weight maps into the mix of layers at one point, for the ground and for its blades.

struct GroundMix {
    float weights[ground_layer_count];  // They sum to 1.
    vec3 colour;
    vec2 macro_shares;  // How much of the macro material's colour and relief it takes.
    float roughness;
    float blades;
};

// `ledge` adds to the snow, and takes from the rock, wherever they are at their edges.
GroundMix ground_mix(vec4 lower_weights, vec4 upper_weights, vec4 broad, vec4 fine, float ledge) {
    GroundMix ground;
    float total = 1e-6;
    [[unroll]] for (int i = 0; i < ground_layer_count; ++i) {
        float weight = i < 4 ? lower_weights[i % 4] : upper_weights[i % 4];
        total += weight;
        float share = weight / total;
        share += (i == snow_layer   ? ledge
                  : i == rock_layer ? -0.7 * ledge
                                    : 0.0) *
                 min(6.0 * share * (1.0 - share), 1.0);
        ground.weights[i] =
            frayed(i, clamp(share, 0.0, 1.0), frame.ground_layers[i].edge, broad, fine);
    }
    // Each layer hides that share of those below it.
    float uncovered = 1.0;
    vec4 variation = vec4(0.0);
    vec4 finish = vec4(0.0);
    ground.colour = vec3(0.0);
    [[unroll]] for (int i = ground_layer_count - 1; i >= 0; --i) {
        GroundLayer layer = frame.ground_layers[i];
        float weight = ground.weights[i] *= uncovered;
        uncovered -= weight;
        ground.colour += weight * layer.mean_colour;
        variation += weight * layer.variation;
        finish +=
            weight * vec4(layer.macro_colour, layer.macro_relief, layer.roughness, layer.blades);
    }
    ground.colour *= ground_variation(variation, broad, fine);
    ground.macro_shares = finish.xy;
    ground.roughness = finish.z;
    ground.blades = finish.w;
    return ground;
}
