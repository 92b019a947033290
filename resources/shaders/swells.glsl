// Waves from epicentres. An instance holds an epicentre and the height, and then the wavelength,
// the speed and the roughness.

// Returns the slope in xy and the rise in z of those waves that are longer than `shortest`.
vec3 swell_at(vec2 point, float level, float shortest) {
    vec3 sum = vec3(0.0);
    for (int i = frame.swells.x; i < frame.swells.y; ++i) {
        vec4 source = instances[i].a;
        float wavelength = instances[i].b.x;
        float roughness = instances[i].b.z;
        vec2 offset = point - source.xz;
        float radius = length(offset);
        vec2 outward = offset / (radius + 0.05 * wavelength);
        // Its energy is spread round an ever longer ring.
        float amplitude = 0.5 * source.w * inversesqrt(1.0 + radius / (8.0 * wavelength)) *
                          step(abs(source.y - level), 0.25);
        vec2 cycles = offset / wavelength;
        float wobble = roughness * (sin(0.9 * cycles.x + 1.3 * cycles.y) +
                                    1.5 * sin(0.41 * cycles.y - 0.53 * cycles.x));

        // Roughness adds shorter waves, which are slower, and cross the rings on either hand.
        for (int overtone = 0; overtone < 3; ++overtone) {
            float shortening = 1.0 + 1.13 * overtone;
            float number = 2.0 * pi * shortening / wavelength;
            vec2 slant = overtone * (overtone == 1 ? vec2(0.4, -0.3) : vec2(-0.15, 0.25));
            float phase = number * (radius + dot(slant, offset) -
                                    instances[i].b.y * inversesqrt(shortening) * frame.seconds) +
                          wobble * shortening;
            float share = amplitude * (overtone == 0 ? 1.0 : 0.8 * roughness / shortening) *
                          smoothstep(0.6, 1.6, wavelength / (shortening * shortest));
            sum += share * vec3((outward + slant) * number * cos(phase), sin(phase));
        }
    }
    return sum;
}

// Waves die down in the shallows.
float shoaling(float depth) {
    return smoothstep(-0.6, 2.0, depth);
}
