// Each material varies a surface about its vertex colour, which stays its mean from afar.

#include "patterns.glsl"

// In the order of `Material` in include/wend/scene/scene.h.
const int ground = 0;
const int water = 1;
const int gravel = 2;
const int hedge = 3;
const int stone = 4;
const int earthwork = 5;
const int asphalt = 6;
const int concrete = 7;
const int paint = 8;
const int lamp = 9;
const int guide = 10;

// Fixed for each pipeline, so that a shader holds one material's code.
layout(constant_id = 0) const int material = ground;

struct Detail {
    vec3 tint;  // Multiplies the albedo.
    vec2 tilt;  // Leans the normal, along the two axes of the pattern.
};

// From -1 to 1, in gusts that travel downwind.
float breeze(vec2 at, float phase) {
    return sin(0.9 * at.x + 0.4 * at.y - 1.7 * frame.seconds + phase);
}

// Plants run from lush and blue at -1 to dry and yellow at 1.
vec3 dryness(float amount) {
    return 1.0 + amount * vec3(0.42, 0.2, 0.0);
}

Detail turf(vec2 at, float pixel) {
    vec3 swathes = noise(at, 4.3, pixel);
    vec3 tufts = noise(at.yx, 0.45, pixel);
    vec3 clumps = noise(at, 0.11, pixel);
    float blades = noise(at * vec2(1.0, 0.2) + 0.004 * clumps.z, 0.008, pixel).z;
    float sway = breeze(at, 3.0 * swathes.z) * legibility(1.0, pixel);
    return Detail(dryness(0.25 * swathes.z + 0.25 * tufts.z + 0.25 * blades) *
                      (1.0 + 0.15 * clumps.z + 0.3 * noise(at.yx, 0.03, pixel).z + 0.6 * blades +
                       0.03 * sway),
                  0.04 * tufts.xy + 0.03 * clumps.xy);
}

Detail open_ground(vec2 at, vec3 albedo, float pixel) {
    vec3 fields = noise(at, 95.0, pixel);
    vec3 hummocks = noise(at.yx, 17.0, pixel);
    Detail grass = turf(at, pixel);

    // Rock, sand and snow take the grass's light and shade, without its hues.
    vec3 tint = grass.tint * dryness(0.3 * fields.z + 0.22 * hummocks.z);
    float greenness = smoothstep(1.0, 1.3, albedo.g / (albedo.r + 1e-3));
    return Detail(mix(vec3(mix(1.0, tint.g, 0.6)), tint, greenness),
                  grass.tilt + 0.03 * hummocks.xy);
}

Detail pebbles(vec2 at, float pixel) {
    Heap stones = heap(at, 0.045, 0.12, pixel);
    float wear = 0.06 * noise(at, 1.4, pixel).z + 0.1 * noise(at.yx, 0.06, pixel).z;
    return Detail(1.0 + wear + 0.3 * stones.height + stones.tint * vec3(0.42, 0.4, 0.34),
                  0.25 * stones.tilt);
}

Detail foliage(vec2 at, float pixel) {
    vec3 boughs = noise(at, 0.9, pixel);
    vec3 sprays = noise(at.yx, 0.19, pixel);
    Heap leaves = heap(at, 0.085, 0.5, pixel);
    float flutter = 0.18 * breeze(at, 3.0 * leaves.tint);
    return Detail(dryness(0.35 * boughs.z + 0.3 * sprays.z + 0.6 * leaves.tint) *
                      (1.0 + 0.3 * sprays.z) * (1.0 + 0.78 * leaves.height),
                  -0.14 * boughs.xy - 0.14 * sprays.yx + (0.5 + flutter) * leaves.tilt);
}

Detail masonry(vec2 at, float pixel) {
    const float course_height = 0.27;
    const float joint = 0.011;

    // Each course has its own length of block, and no edge is quite straight.
    vec3 roughness = noise(at, 0.11, pixel);
    at += 0.005 * roughness.z;
    int course = int(floor(at.y / course_height));
    vec4 bond = dice(ivec2(course, 0));
    vec2 size = vec2(0.58 + 0.16 * bond.x, course_height);
    vec2 lattice = at / size + vec2(bond.y, 0.0);
    vec4 block = dice(ivec2(floor(lattice))) * legibility(course_height, pixel);

    // A joint narrower than a pixel spreads over it, and pales to match.
    vec2 offset = (fract(lattice) - 0.5) * size;
    vec2 to_edge = 0.5 * size - abs(offset);
    float spread = max(joint, pixel);
    float mortar =
        (1.0 - smoothstep(0.0, 1.5 * spread, min(to_edge.x, to_edge.y))) * joint / spread;
    vec2 bevel = sign(offset) * (1.0 - smoothstep(0.0, 0.04, to_edge)) * legibility(0.04, pixel);

    float weathering = 0.1 * noise(at, 1.3, pixel).z + 0.07 * noise(at.yx, 0.017, pixel).z;
    return Detail(
        (1.0 + weathering + 0.07 * roughness.z + 0.2 * block.x + block.y * vec3(0.05, 0.0, -0.07)) *
            (1.0 - 0.7 * mortar),
        0.45 * bevel + 0.07 * block.zw - 0.05 * roughness.xy);
}

Detail ripples(vec2 at, float pixel) {
    vec2 drift = frame.seconds * vec2(0.3, 0.13);
    return Detail(vec3(1.0), 0.022 * noise(at + drift, 7.0, pixel).xy +
                                 0.03 * noise(at.yx - drift, 1.3, pixel).yx +
                                 0.03 * noise(at + drift.yx, 0.3, pixel).xy);
}

Detail detail_at(vec2 at, vec3 albedo, float pixel) {
    switch (material) {
    case ground:
        return open_ground(at, albedo, pixel);
    case water:
        return ripples(at, pixel);
    case gravel:
        return pebbles(at, pixel);
    case hedge:
        return foliage(at, pixel);
    case stone:
        return masonry(at, pixel);
    case earthwork:
        return turf(at, pixel);
    default:
        return Detail(vec3(1.0), vec2(0.0));
    }
}
