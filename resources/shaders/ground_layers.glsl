// Turns the weight maps into the mix of layers at one point, for the ground and for its blades.

struct GroundMix {
    float weights[ground_layer_count];  // They sum to 1.
    vec3 variation;                     // It multiplies the colour.
};

GroundMix ground_mix(vec4 lower_weights, vec4 upper_weights, vec4 broad, vec4 fine) {
    GroundMix ground;
    float total = 1e-6;
    for (int i = 0; i < ground_layer_count; ++i) {
        float weight = i < 4 ? lower_weights[i % 4] : upper_weights[i % 4];
        total += weight;
        ground.weights[i] = frayed(i, weight / total, frame.ground_layers[i].edge, broad, fine);
    }
    // Each layer hides that share of those below it.
    float uncovered = 1.0;
    vec4 variation = vec4(0.0);
    for (int i = ground_layer_count - 1; i >= 0; --i) {
        ground.weights[i] *= uncovered;
        uncovered -= ground.weights[i];
        variation += ground.weights[i] * frame.ground_layers[i].variation;
    }
    ground.variation = ground_variation(variation, broad, fine);
    return ground;
}
