// Bakes one face of the sky: glowing gas, the dust in front of it, and the haze round the sun.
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
#ifdef FINE
const int OCTAVES = 8;
#else
const int OCTAVES = 7;
#endif

vec3 nebula(vec3 toward) {
    vec3 place = toward * 2.3 + sky.noise_shift;
    vec3 swirl = vec3(clouds(place + 3.1, 3), clouds(place + 11.7, 2), noise(place * 2.0)) - 0.5;
    float gas = clouds(place * 1.2 + swirl * 0.9, OCTAVES - 1);
    float dust = clouds(place * 2.1 - swirl * 1.1 + gas * 0.9 + 23.0, OCTAVES);

    // One broad band, and a fainter one across it, so that every view has some.
    vec3 side = cross(sky.band, sky.nebula);
    float height = dot(toward, sky.band) + swirl.x * 0.55;
    float aslant = dot(toward, normalize(side + 0.8 * sky.nebula)) + swirl.y * 0.8;
    float band = max(exp(-height * height * 11.0), 0.55 * exp(-aslant * aslant * 12.0));
    float heart = exp((dot(toward, sky.nebula) - 1.0) * 6.0);
    float density = smoothstep(0.25, 0.9, gas + 0.16 * band + 0.1 * heart - 0.1);

    // The gas is drawn out in threads, and is lit most along the edges of the dust.
    float threads = exp(-abs(gas + 0.35 * dust - 0.7) * 22.0);
    float edge = dust - 0.53;
    float rim = exp(-abs(edge) * (edge < 0.0 ? 13.0 : 26.0));
    float fire = density * band * (0.35 + 0.75 * heart) *
                 (0.6 * density + 0.16 * threads + 0.6 * rim * density);
    vec3 glow = mix(sky.bright, sky.faint * 1.3 + sky.bright * 0.15,
                    smoothstep(-0.1, 0.45, 0.4 * swirl.z + swirl.y - edge) * 0.8);
    vec3 haze = sky.faint * (0.005 + (0.05 + 0.17 * band) * density);
    vec3 light =
        haze * exp(-fire * 3.0) + glow * fire * 0.62 + vec3(1.0, 0.85, 0.75) * fire * fire * 0.35;

    // Dust reddens what shines through it, and where it is thin it is lit by the gas.
    float lane = smoothstep(-0.07, 0.22, edge) * sqrt(band);
    vec3 through = exp(-lane * vec3(3.1, 3.7, 3.5));
    vec3 lit_dust =
        (sky.faint * 0.03 + sky.bright * 0.025 * heart) * lane * (0.15 + threads) * density;
    return light * through + lit_dust + vec3(0.0008, 0.001, 0.002);
}

void main() {
    vec3 toward = normalize(ray);
    float from_sun = distance(toward, sky.sun);
    vec3 haze =
        vec3(0.5, 0.27, 0.11) * exp(-from_sun * 13.0) + sky.bright * 0.07 * exp(-from_sun * 5.0);
#ifdef FINE
    float grain = dither() / 1023.0;
#else
    float grain = dither() / 255.0;
#endif
    pixel = vec4(tone_map(nebula(toward) + haze) + grain, 1.0);
}
#endif
