// Blurs edges along their own direction, which hides their steps.
uniform sampler2D picture;

#ifdef VERTEX
void main() {
    gl_Position = vec4(square_corner(), 0.0, 1.0);
}
#else
vec3 near(vec2 pixels) {
    return textureLod(picture, (gl_FragCoord.xy + pixels) / vec2(textureSize(picture, 0)), 0.0).rgb;
}

void main() {
    const vec3 weights = vec3(0.35, 0.5, 0.15);
    float rising = dot(near(vec2(0.5, 0.5)) - near(vec2(-0.5, -0.5)), weights);
    float falling = dot(near(vec2(0.5, -0.5)) - near(vec2(-0.5, 0.5)), weights);
    vec2 edge = vec2(falling - rising, falling + rising);
    // The flatter an edge lies, the longer its steps are. Where there is none, nothing moves.
    vec2 reach = edge / (min(abs(edge.x), abs(edge.y)) * 1.5 + 0.04);
    reach *= min(1.0, 1.5 / (max(abs(reach.x), abs(reach.y)) + 1e-6));
    pixel = vec4(0.5 * (near(reach * 0.6) + near(reach * -0.6)), 1.0);
}
#endif
