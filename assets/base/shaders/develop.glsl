// From the scene's picture to the window: adds bloom to its light, and maps the tones again.
// BLUR_EDGES blurs edges along their own direction, which hides their steps. SPARSE draws those
// cells of a grid in which there is bloom.
uniform sampler2D picture, bloom;
uniform float glare;
uniform ivec2 grid;

// Bloom is lowered by this much, so that it ends before the cells do.
const float FAINTEST = 0.003;

VARYING vec2 place; // in the picture, which is upside down

vec3 glare_at(vec2 point) {
    return max(glare * light_of(textureLod(bloom, point, 0.0).rgb) - FAINTEST, 0.0);
}

#if defined(VERTEX) && defined(SPARSE)
void main() {
    int index = gl_VertexID / 6;
    vec2 cell = vec2(index % grid.x, index / grid.x);
    vec2 size = 1.0 / vec2(grid);
    vec3 found = glare_at((cell + 0.5) * size);
    for (int i = 0; i < 4; i++) {
        found += glare_at((cell + vec2(i & 1, i >> 1)) * size);
    }
    int corner = gl_VertexID % 6;
    corner = corner < 3 ? corner : corner - 2;
    place = (cell + (found == vec3(0.0) ? vec2(0.0) : vec2(corner & 1, corner >> 1))) * size;
    gl_Position = vec4(place * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
#elif defined(VERTEX)
ATTRIBUTE(0) vec2 corner;

void main() {
    place = corner * vec2(0.5, -0.5) + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
#else
#ifdef BLUR_EDGES
vec3 near(vec2 pixels) {
    return textureLod(picture, place + pixels / vec2(textureSize(picture, 0)), 0.0).rgb;
}

vec3 stored_tone() {
    const vec3 weights = vec3(0.35, 0.5, 0.15);
    float rising = dot(near(vec2(0.5, 0.5)) - near(vec2(-0.5, -0.5)), weights);
    float falling = dot(near(vec2(0.5, -0.5)) - near(vec2(-0.5, 0.5)), weights);
    vec2 edge = vec2(falling - rising, falling + rising);
    // The flatter an edge lies, the longer its steps are. Where there is none, nothing moves.
    vec2 reach = edge / (min(abs(edge.x), abs(edge.y)) * 1.5 + 0.04);
    reach *= min(1.0, 1.5 / (max(abs(reach.x), abs(reach.y)) + 1e-6));
    return 0.5 * (near(reach * 0.6) + near(reach * -0.6));
}
#else
vec3 stored_tone() {
    return texelFetch(picture, ivec2(place * vec2(textureSize(picture, 0))), 0).rgb;
}
#endif

void main() {
    pixel = vec4(tone_map(light_of(stored_tone()) + glare_at(place)) + 0.9 * dither() / 255.0, 1.0);
}
#endif
