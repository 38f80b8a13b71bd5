// Bakes a repeating patch of pitted stone: its slope in red and green, its shade in blue.
VARYING vec2 place;

#ifdef VERTEX
void main() {
    place = square_corner() * 0.5 + 0.5;
    gl_Position = vec4(square_corner(), 0.0, 1.0);
}
#else
// One crater at most in each cell of a grid.
float craters(float cells) {
    vec3 cell = vec3(floor(place * cells), cells);
    float radius = 0.08 + 0.2 * pow(hash(cell), 2.0);
    vec2 center = 0.5 + (vec2(hash(cell + 31.0), hash(cell + 57.0)) - 0.5) * (1.0 - 3.2 * radius);
    float out_by = distance(fract(place * cells), center) / radius;
    float bowl = smoothstep(0.0, 1.0, out_by * out_by) - 1.0;
    float rim = 0.3 * (1.0 - smoothstep(0.0, 0.55, abs(out_by - 1.0)));
    return (bowl + rim) * radius / cells * step(0.45, hash(cell + 83.0));
}

void main() {
    float rough = tiled_clouds(place, 1.6, 6);
    float height = rough * 0.06 + 0.25 * (craters(3.0) + craters(7.0) + craters(16.0));
    vec2 slope = vec2(dFdx(height), dFdy(height)) / dFdx(place.x);
    pixel = vec4(0.5 + 0.4 * slope, tiled_clouds(place + 0.37, 1.1, 6), 1.0);
}
#endif
