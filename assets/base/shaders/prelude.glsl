// Comes before every shader. Each file holds both stages, under VERTEX and FRAGMENT, and keeps to
// what GLSL 3.30 and GLSL ES 3.00 share.

#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2DShadow;
#endif

#ifdef VERTEX
#define VARYING out
#define ATTRIBUTE(index) layout(location = index) in

// A corner of the square from -1 to 1, for draws that have no vertex data.
vec2 square_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}
#else
#define VARYING in
out vec4 pixel;
#endif

struct Sky {
    vec3 sun, sun_color, nebula, band, bright, faint, noise_shift, planet_color;
};

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

// From linear light to the screen's values. A square root is near enough to sRGB, and much quicker
// than a power without a GPU.
vec3 develop(vec3 light) {
    vec3 rolled = light * (light + 0.45) / (light * (light + 0.3) + 0.62);
    return sqrt(min(rolled, 1.0));
}

// 0 to 1.
float hash(vec3 cell) {
    uvec3 bits = uvec3(ivec3(cell));
    uint mixed = bits.x * 0x8da6b343u + bits.y * 0xd8163841u + bits.z * 0xcb1ab31fu;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 13)) * 0x297a2d39u;
    return float(int(mixed >> 8)) / 16777216.0;
}

float noise(vec3 place) {
    vec3 cell = floor(place);
    vec3 share = smoothstep(0.0, 1.0, place - cell);
    vec2 next = vec2(0.0, 1.0);
    vec4 low = vec4(hash(cell), hash(cell + next.yxx), hash(cell + next.xyx),
                    hash(cell + next.yyx));
    vec4 high = vec4(hash(cell + next.xxy), hash(cell + next.yxy), hash(cell + next.xyy),
                     hash(cell + next.yyy));
    vec4 square = mix(low, high, share.z);
    vec2 line = mix(square.xy, square.zw, share.y);
    return mix(line.x, line.y, share.x);
}

// Noise on several scales, about 0.5 on average. Each is turned, to hide the grid.
float clouds(vec3 place, int octaves) {
    const mat3 turn = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
    float sum = 0.5;
    float weight = 0.5;
    for (int i = 0; i < octaves; i++) {
        sum += weight * (noise(place) - 0.5);
        place = turn * place * 2.1;
        weight *= 0.57;
    }
    return sum;
}

// The same in a square from 0 to 1 that repeats: it is wrapped round a ring.
float tiled_clouds(vec2 place, float scale, int octaves) {
    vec2 angle = place * 6.2831853;
    vec3 ring = vec3(cos(angle.x), sin(angle.x), 0.0) * (1.0 + 0.35 * cos(angle.y)) +
                vec3(0.6 * cos(angle.y), 0.0, sin(angle.y));
    return clouds(ring * scale + 9.0, octaves);
}
