// A body's depth as the sun sees it.
uniform mat4 sunward, pose;

#ifdef VERTEX
ATTRIBUTE(0) vec3 position;

void main() {
    gl_Position = sunward * pose * vec4(position, 1.0);
}
#else
void main() {
    pixel = vec4(1.0);
}
#endif
