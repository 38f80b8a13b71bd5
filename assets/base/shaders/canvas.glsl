// The interface's plates, or with LABEL its text, or with PICTURE a picture.
uniform sampler2D image;

VARYING vec2 place;
flat VARYING vec4 shape;
VARYING vec4 tint;

#ifdef VERTEX
ATTRIBUTE(0) vec2 position;
ATTRIBUTE(1) vec2 local;
ATTRIBUTE(2) vec4 form;
ATTRIBUTE(3) vec4 color;

void main() {
    place = local;
    shape = form;
    tint = color;
    gl_Position = vec4(position, 0.0, 1.0);
}
#elif defined(PICTURE)
void main() {
    pixel = texelFetch(image, ivec2(place), 0) * tint.a;
}
#else
void main() {
#ifdef LABEL
    float cover = texelFetch(image, ivec2(place), 0).a;
#else
    vec2 past = abs(place) - shape.xy + shape.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.z;
    float cover = saturate(0.5 - outside) - saturate(0.5 - outside - shape.w);
#endif
    pixel = vec4(tint.rgb, 1.0) * tint.a * cover;
}
#endif
