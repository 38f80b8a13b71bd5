// Draws a baked tile of the sky, at infinity.
uniform mat4 projection;
uniform vec3 middle, right, up;
uniform float texels;
uniform sampler2D tile;

VARYING vec2 place;

#ifdef VERTEX
void main() {
    vec2 corner = square_corner();
    place = 0.5 + 0.5 * corner * (texels - 1.0) / texels;
    gl_Position = projection * vec4(middle + right * corner.x + up * corner.y, 0.0);
    gl_Position.z = 0.0;
}
#else
void main() {
    pixel = texture(tile, place);
}
#endif
