// Bakes the repeating noise that gives fire and smoke their shapes.
VARYING vec2 place;

#ifdef VERTEX
void main() {
    place = square_corner() * 0.5 + 0.5;
    gl_Position = vec4(square_corner(), 0.0, 1.0);
}
#else
void main() {
    pixel = vec4(smoothstep(0.15, 0.85, tiled_clouds(place, 1.3, 5)));
}
#endif
