// Bakes one face of the sky: nebula, dust lanes and the sun.
uniform Sky sky;
uniform vec3 middle, right, up;
uniform float texels;

VARYING vec3 ray;

#ifdef VERTEX
void main() {
    // The outermost texels lie on the cube's edges, so that faces meet without a seam.
    vec2 place = square_corner() * texels / (texels - 1.0);
    ray = middle + right * place.x + up * place.y;
    gl_Position = vec4(square_corner(), 0.0, 1.0);
}
#else
vec3 nebula(vec3 toward) {
    vec3 place = toward * 2.3 + sky.noise_shift;
    vec3 swirl = vec3(clouds(place + 3.1, 2), clouds(place + 11.7, 2), noise(place * 2.0)) - 0.5;
    float gas = clouds(place * 1.2 + swirl * 0.9, 6);
    float dust = clouds(place * 1.9 - swirl * 0.7 + 23.0, 7);

    // One broad band, and a fainter one across it, so that every view has some.
    vec3 side = cross(sky.band, sky.nebula);
    float height = dot(toward, sky.band) + swirl.x * 0.6;
    float aslant = dot(toward, normalize(side + 0.8 * sky.nebula)) + swirl.y * 0.8;
    float band = max(exp(-height * height * 7.0), 0.75 * exp(-aslant * aslant * 9.0));
    float heart = exp((dot(toward, sky.nebula) - 1.0) * 4.5);
    float density = smoothstep(0.3, 0.85, gas + 0.12 * band - 0.07);

    // The gas is lit most where it thins out, along the edges of the dust.
    float rim = exp(-abs(dust - 0.44) * 16.0);
    float fire = density * density * band * (0.55 + 0.5 * heart) * (0.6 + rim);
    vec3 haze = sky.faint * (0.007 + (0.1 + 0.26 * band) * density);
    vec3 light = haze * exp(-fire * 3.0) + sky.bright * fire * 0.42 + fire * fire * 0.16;
    float lane = smoothstep(0.46, 0.6, dust) * band;
    return light * (1.0 - 0.92 * lane) + vec3(0.0008, 0.001, 0.002);
}

vec3 sun(vec3 toward) {
    float angle = distance(toward, sky.sun);
    float disc = smoothstep(0.016, 0.012, angle) * 30.0;
    float glare = 0.0011 / (angle * angle + 0.0001) * exp(-angle * 7.0);
    vec3 across = normalize(cross(sky.sun, sky.band));
    vec2 off_axis = abs(vec2(dot(toward, across), dot(toward, cross(sky.sun, across))));
    float rays = exp(-min(off_axis.x, off_axis.y) * 320.0 - angle * 22.0) * 2.5;
    vec3 haze = mix(sky.bright, sky.sun_color, 0.3) * 0.1 * exp(-angle * 6.0);
    return sky.sun_color * (disc + glare + rays) + haze;
}

void main() {
    vec3 toward = normalize(ray);
    float dither = (hash(vec3(gl_FragCoord.xy, 0.0)) - 0.5) / 255.0;
    pixel = vec4(develop(nebula(toward) + sun(toward)) + dither, 1.0);
}
#endif
