// Comes before every shader. Each file holds both stages, under VERTEX and FRAGMENT, and keeps to
// what GLSL 3.30 and GLSL ES 3.00 share.

#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp sampler2DArrayShadow;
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

// Whatever is tested for depth calls set_position in one stage and keep_depth in the other. Depth
// is z / w, from 1 at the near plane to 0 at infinity. Without clip control OpenGL would add 1 to
// it on the way, and lose the small values.
#ifndef CLIP_CONTROL
VARYING vec2 depth_fraction;
#endif

#ifdef VERTEX
void set_position(vec4 position) {
    gl_Position = position;
#ifndef CLIP_CONTROL
    depth_fraction = position.zw;
#endif
}
#else
void keep_depth() {
#ifndef CLIP_CONTROL
    gl_FragDepth = depth_fraction.x / depth_fraction.y;
#endif
}
#endif

vec3 turned(vec4 quaternion, vec3 point) {
    return point + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, point) + quaternion.w * point);
}

#if defined(INSTANCED) && defined(VERTEX)
// See ModelVertex in model.h, and Instance and Pose in instances.h.
ATTRIBUTE(0) vec3 resting_position;
ATTRIBUTE(1) vec3 resting_normal;
ATTRIBUTE(2) vec4 color;
ATTRIBUTE(3) vec4 finish;
ATTRIBUTE(4) vec3 plates;
ATTRIBUTE(5) vec2 openness_and_section;
ATTRIBUTE(6) vec4 body_turn;
ATTRIBUTE(7) vec4 offset_and_radius;
ATTRIBUTE(8) vec4 paint_and_first_pose;
ATTRIBUTE(9) mat3x4 body_scars;
ATTRIBUTE(12) vec4 shadow_layer_and_depth;
uniform sampler2D poses;

// A vertex in its body's axes. A section that is not drawn shrinks to a point.
struct Posed {
    vec3 position, normal;
    float wear;
};

Posed posed_vertex() {
    int index = int(paint_and_first_pose.w + openness_and_section.y);
    ivec2 texel = ivec2(2 * (index & 1023), index >> 10);
    vec4 shift_and_wear = texelFetch(poses, texel, 0);
    vec4 turn = texelFetch(poses, texel + ivec2(1, 0), 0);
    vec3 position = turned(turn, resting_position) + shift_and_wear.xyz;
    return Posed(position * step(0.0, shift_and_wear.w), turned(turn, resting_normal),
                 shift_and_wear.w);
}
#endif

struct Sky {
    vec3 sun, sun_color, nebula, band, bright, faint, noise_shift, planet, planet_color;
};

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

// From linear light to the screen's values: a toe that keeps space black, and a shoulder that never
// quite reaches white. The square root is near enough to sRGB, and much quicker than a power
// without a GPU.
vec3 tone_map(vec3 light) {
    vec3 lifted = max(light, 0.0) * (abs(light) + 0.45);
    return sqrt(lifted / (lifted + 0.55));
}

// The inverse, for light up to 20. OpenGL ES 3.0 cannot draw into floats, so a picture is kept
// tone-mapped, and this gives its light back.
vec3 light_of(vec3 tone) {
    vec3 share = tone * tone;
    vec3 lifted = 0.55 * share / max(1.0 - share, 0.0013);
    return max(sqrt(lifted + 0.225 * 0.225) - 0.225, 0.0);
}

#ifdef FRAGMENT
// From -0.5 to 0.5, and unlike at neighbouring pixels. A step's worth of it hides banding.
float dither() {
    return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
}
#endif

// 0 to 1.
float hash(vec3 cell) {
    uvec3 bits = uvec3(ivec3(cell));
    uint mixed = bits.x * 0x8da6b343u + bits.y * 0xd8163841u + bits.z * 0xcb1ab31fu;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 13)) * 0x297a2d39u;
    return float(int(mixed >> 8)) / 16777216.0;
}

// Four corners of a cell at once, with less mixing than `hash`: baking the sky is mostly this.
vec4 corner_values(uint cell) {
    uvec4 bits = cell + uvec4(0u, 0x8da6b343u, 0xd8163841u, 0x65bceb84u);
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    return vec4(ivec4(bits));
}

float noise(vec3 place) {
    vec3 cell = floor(place);
    vec3 share = place - cell;
    share *= share * (3.0 - 2.0 * share);
    uvec3 bits = uvec3(ivec3(cell));
    uint mixed = bits.x * 0x8da6b343u + bits.y * 0xd8163841u + bits.z * 0xcb1ab31fu;
    vec4 square = mix(corner_values(mixed), corner_values(mixed + 0xcb1ab31fu), share.z);
    vec2 line = mix(square.xy, square.zw, share.y);
    return 0.5 + mix(line.x, line.y, share.x) / 4294967296.0;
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
