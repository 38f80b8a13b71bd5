// Draws a baked tile of the sky, or with SUN the sun, at infinity.
uniform Sky sky;
uniform mat4 projection;
uniform vec3 middle, right, up;
uniform float texels;
uniform sampler2D tile;

VARYING vec2 place;

#ifdef VERTEX
void main() {
    vec2 corner = square_corner();
#ifdef SUN
    place = corner;
#else
    place = 0.5 + 0.5 * corner * (texels - 1.0) / texels;
#endif
    gl_Position = projection * vec4(middle + right * corner.x + up * corner.y, 0.0);
    gl_Position.z = 0.0;
}
#elif defined(SUN)
// A pair of rays, along the line that has this normal.
float rays(vec2 normal, float thinness) {
    return exp(-abs(dot(place, normal)) * thinness);
}

void main() {
    float out_by = length(place);
    float fading = saturate(1.0 - out_by);
    float disc = 1.0 - smoothstep(0.07, 0.085, out_by);
    float corona = 0.016 / (out_by * out_by + 0.001);
    float spikes = rays(vec2(0.0, 1.0), 70.0) + 0.6 * rays(vec2(0.866, 0.5), 90.0) +
                   0.6 * rays(vec2(0.866, -0.5), 90.0);
    float glow = (corona + 1.6 * spikes * fading * fading) * fading * fading * fading;
    pixel = vec4(tone_map(sky.sun_color * (45.0 * disc + vec3(1.7, 1.25, 0.85) * glow)), 0.0);
}
#else
void main() {
    pixel = texture(tile, place, -0.8); // a planet's finer mipmap keeps it crisp
}
#endif
