// One of GLOW, RING, FIRE and SMOKE, round the line from a head to a tail.
uniform sampler2D billows;

VARYING vec2 place;
flat VARYING vec4 shape;
flat VARYING vec3 tint;
flat VARYING vec2 strengths;

#ifdef VERTEX
ATTRIBUTE(0) vec3 position;
ATTRIBUTE(1) vec2 local;
ATTRIBUTE(2) vec4 form;
ATTRIBUTE(3) vec3 color;
ATTRIBUTE(4) vec2 strength;

void main() {
    place = local;
    shape = form;
    tint = color;
    strengths = strength;
    set_position(vec4(position, 1.0));
}
#else
void main() {
    keep_depth();
    // The share of the way to the tail. Seen end on, the head is all there is.
    float along = saturate(place.x / max(shape.x, 0.001));
    float taper = along * saturate(shape.x / shape.y * 0.5);
    vec2 outward = vec2(place.x - along * shape.x, place.y) / mix(shape.y, shape.z, taper);
    float strength = mix(strengths.y, strengths.x, (1.0 - taper) * (1.0 - taper));
    float out_squared = dot(outward, outward);
    float inside = saturate(1.0 - out_squared);
#if defined(GLOW)
    vec3 light = sqrt(tint) * strength * inside * inside / (1.0 + 7.0 * out_squared);
    pixel = vec4(1.0 - exp(-light), 0.0);
#elif defined(RING)
    float front = out_squared * out_squared * out_squared * saturate(inside * 9.0);
    pixel = vec4(sqrt(tint) * saturate(strength * front * out_squared), 0.0);
#else
    float billow = texture(billows, outward * 0.23 + shape.w * vec2(7.0, 13.0)).r;
    float body = saturate(inside * (0.55 + 1.3 * billow) - 0.3);
#if defined(FIRE)
    float heat = strength * body * body * (0.25 + billow);
    pixel = vec4(1.0 - exp(-sqrt(tint) * heat), 0.45 * body * saturate(strength));
#else
    float cover = saturate(strength * body);
    pixel = vec4(sqrt(tint) * (0.4 + billow) * cover, cover);
#endif
#endif
}
#endif
