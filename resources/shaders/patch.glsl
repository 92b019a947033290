// Places a vertex of a square patch of ground. Its instance holds its first sample, and its level.
//
// Toward the far end of its level's range it slides onto the surface of the next, so that levels
// meet with no crack and change with no jump (Strugar, 2009).

float height_of(ivec2 place, int level) {
    return (variant & outlying) != 0 ? anywhere_height(place, level) : sample_height(place, level);
}

float range_to(vec2 point) {
    return length(vec3(point - frame.focus.xz, frame.altitude));
}

vec3 patch_point() {
    int level = int(instance_a.z);
    float side = frame.spacing * (1 << level);
    ivec2 place = ivec2(instance_a.xy) + ivec2(position.xz);
    vec2 point = place * side;

    // An odd vertex is in the middle of a coarser edge, which may be a north-east diagonal.
    ivec2 along = (place & 1) * ivec2(1, -1);
    float coarse = 0.5 * (height_of((place + along) >> 1, level + 1) +
                          height_of((place - along) >> 1, level + 1));
    float morph =
        smoothstep(0.8, 0.99, range_to(point) / (patches_in_range * frame.patch_squares * side));
    // In the end it joins one end of that edge, which leaves no pinhole between the two levels.
    float height = morph == 1.0 ? height_of((place + along) >> 1, level + 1)
                                : mix(height_of(place, level), coarse, morph);
    point = morph == 1.0 ? (place + along) * side : point;
    if ((variant & outlying) != 0 && frame.is_model != 0) {
        point = clamp(point, vec2(0.0), frame.map_size);
    }
    return vec3(point.x, height, point.y);
}
