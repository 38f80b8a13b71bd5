// One step of bloom, between tone-mapped pictures. GATHER takes what is bright from the
// picture at a quarter of its size (QUICK from half its pixels),
// SPREAD doubles a level and mixes in the finer one, and
// otherwise a level is halved.
uniform sampler2D source, finer;
uniform vec2 texel; // of the source
uniform float brightest, finer_share;

VARYING vec2 place;

#ifdef VERTEX
void main() {
    place = square_corner() * 0.5 + 0.5;
    gl_Position = vec4(square_corner(), 0.0, 1.0);
}
#else
vec3 light_at(vec2 texels) {
    vec3 light = light_of(textureLod(source, place + texels * texel, 0.0).rgb);
#ifdef GATHER
    // Lit paint and the nebula stay below the threshold, and keep their edges.
    float peak = max(max(light.r, light.g), light.b);
    float excess = max(peak - 1.0, 0.0);
    light *= min(excess * excess / (excess + 1.0), brightest) / (peak + 1e-4);
#endif
    return light;
}

// At the corners of a square. The way up turns that square, or glare would come out square too.
vec3 light_around(vec2 corner) {
    vec2 next = vec2(-corner.y, corner.x);
    return 0.25 * (light_at(corner) + light_at(next) + light_at(-corner) + light_at(-next));
}

void main() {
#ifdef SPREAD
    vec3 own = light_of(textureLod(finer, place, 0.0).rgb);
    pixel = vec4(tone_map(mix(light_around(vec2(1.0, 0.0)), own, finer_share)), 1.0);
#elif defined(QUICK)
    pixel = vec4(tone_map(0.5 * (light_at(vec2(-1.0)) + light_at(vec2(1.0)))), 1.0);
#else
    pixel = vec4(tone_map(light_around(vec2(0.8))), 1.0);
#endif
}
#endif
