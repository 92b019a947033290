// Declares what every vertex shader takes in, and projects a point.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;  // sRGB, and daylight.
layout(location = 3) in float floor_height;
layout(location = 4) in vec2 uv;
layout(location = 5) in vec4 instance_a;
layout(location = 6) in vec4 instance_b;

layout(set = 0, binding = 10) uniform sampler2D water_levels;

// The depth pass and the opaque pass must agree to the last bit.
invariant gl_Position;

// The instance of a part or a prop holds its origin and its scale, and then where its east points.
vec3 turned_by_instance(vec3 direction) {
    vec2 turned = direction.x * instance_b.xy + direction.z * vec2(-instance_b.y, instance_b.x);
    return mat3(draw.world_from_mesh) * vec3(turned.x, direction.y, turned.y);
}

vec3 placed_by_instance(vec3 point) {
    return draw.world_from_mesh[3].xyz + instance_a.xyz + instance_a.w * turned_by_instance(point);
}

vec3 linear_from(vec3 encoded) {
    return mix(pow((encoded + 0.055) / 1.055, vec3(2.4)), encoded / 12.92,
               lessThan(encoded, vec3(0.04045)));
}

// Each point is mirrored in its own nearest water, so one picture serves a river that slopes and
// lakes at several heights. What lies under the water is flattened, and so is not seen.
vec3 mirror_image_of(vec3 point) {
    vec2 uv = (point.xz / frame.water_spacing + 0.5) / textureSize(water_levels, 0);
    float level =
        mix(textureLod(water_levels, uv, 0.0).r, frame.mirror_level,
            smoothstep(1.0, 3.0, distance(point.xz, frame.focus.xz) / frame.mirror_range));
    return vec3(point.x, level - max(point.y - level, 0.0), point.z);
}

vec4 clip_from(vec3 point) {
    if (!casting) {
        vec3 seen = mirrored ? mirror_image_of(point) : point;
        return frame.eyes[gl_ViewIndex].clip_from_sight * vec4(seen - eye_position(), 1.0);
    }
    bool is_top_down = draw.cascade == cascade_count;
    vec4 cube =
        is_top_down ? frame.top_down_depth : frame.cascades[min(draw.cascade, cascade_count - 1)];
    vec3 turned = is_top_down ? point.xzy * vec3(1, -1, 1) : mat3(frame.sun_from_world) * point;
    vec3 within = (turned - cube.xyz) / cube.w;
    return vec4(within.xy, 0.5 + 0.5 * within.z, 1.0);
}

// Returns how far the wind pushes what is at `point`, in gusts that travel with it. It is about 1
// in a gale.
vec2 gust_at(vec2 point) {
    if (casting) {
        return vec2(0.0);
    }
    float phase = dot(point, frame.wind) * 0.25 / (length(frame.wind) + 0.1) - 1.5 * frame.seconds;
    float strength = 0.5 + 0.35 * sin(phase + 2.0 * sin(0.11 * point.x + 0.07 * point.y)) +
                     0.25 * sin(2.3 * phase + point.y);
    return frame.wind * strength * inversesqrt(60.0 + dot(frame.wind, frame.wind));
}
