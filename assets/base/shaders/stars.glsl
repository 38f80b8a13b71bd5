uniform mat4 projection;
uniform float height;

VARYING vec3 tint;

#ifdef VERTEX
ATTRIBUTE(0) vec3 direction;
ATTRIBUTE(1) vec3 color;
ATTRIBUTE(2) float size;

void main() {
    // Smaller than three pixels, a star would twinkle as the view turns; it dims instead.
    float pixels = max(size * height, 3.0);
    gl_PointSize = pixels;
    tint = color * size * height / pixels;
    gl_Position = projection * vec4(direction, 0.0);
    gl_Position.z = 0.0;
}
#else
void main() {
    vec2 place = gl_PointCoord * 2.0 - 1.0;
    float falloff = saturate(1.0 - dot(place, place));
    pixel = vec4(1.0 - exp(-1.3 * tint * falloff * falloff * falloff), 0.0);
}
#endif
