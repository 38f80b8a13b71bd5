// Bakes a planet, with its air and rings, into a tile of the sky. Lengths are in its radii, and the
// axes are the tile's, with z towards the eye.
uniform Sky sky;
uniform vec3 middle, right, up;
uniform vec3 ground_color, air_color;
uniform float kind; // see PlanetKind in sky.h
uniform float rings, tilt, reach, texels;

VARYING vec2 place;

#ifdef VERTEX
void main() {
    place = square_corner() * reach;
    gl_Position = vec4(square_corner(), 0.0, 1.0);
}
#else
struct Ground {
    vec3 albedo;
    float gloss;
    float slope; // towards the sun
};

Ground gas_giant(vec3 at) {
    vec3 seed = at * vec3(3.0, 8.0, 3.0) + sky.noise_shift;
    float storms = clouds(seed + 1.2 * noise(seed * 1.7), 5);
    float belts = clouds(vec3(sky.noise_shift.xy, (at.y + storms * 0.09) * 6.5), 5);
    vec3 dark = ground_color * ground_color * 0.75;
    vec3 albedo = mix(dark, mix(ground_color, vec3(0.9), 0.4), smoothstep(0.25, 0.75, belts));
    return Ground(albedo * (1.0 - 0.5 * at.y * at.y), 0.0, 0.0);
}

Ground ocean_world(vec3 at) {
    vec3 seed = at * 2.0 + sky.noise_shift;
    float height = clouds(seed, 7) - 0.53;
    float land = smoothstep(0.0, 0.008, height);
    vec3 sea =
        mix(vec3(0.008, 0.035, 0.13), vec3(0.02, 0.17, 0.25), smoothstep(-0.06, 0.01, height));
    float dryness = smoothstep(0.4, 0.8, noise(seed * 2.3) * 0.6 + height * 3.0 + 0.15);
    vec3 albedo = mix(sea, mix(vec3(0.05, 0.12, 0.04), ground_color * 0.55, dryness), land);
    albedo = mix(albedo, vec3(0.8), smoothstep(0.88, 0.9, abs(at.y) + height * 0.5));
    vec3 wind = vec3(noise(seed * 1.9 + 5.0), noise(seed * 1.9 + 9.0), 0.0);
    float cloud = smoothstep(0.5, 0.74, clouds(seed * vec3(1.7, 2.9, 1.7) + wind * 1.0, 7));
    return Ground(mix(albedo, vec3(0.9), cloud), (1.0 - land) * (1.0 - cloud), 0.0);
}

Ground barren_world(vec3 at, vec3 sun) {
    vec3 seed = at * 2.4 + sky.noise_shift;
    float height = clouds(seed, 6);
    float plains = smoothstep(0.4, 0.56, clouds(seed * 0.7 + 7.0, 6));
    vec3 albedo = mix(ground_color * ground_color * 0.6, ground_color * 0.8, plains);
    return Ground(albedo * (0.6 + 0.8 * height), 0.0,
                  (height - clouds(seed + sun * 0.02, 6)) * 4.0);
}

// Into axes in which y is its pole.
vec3 upright(vec3 point) {
    return vec3(point.x, point.y * cos(tilt) + point.z * sin(tilt),
                point.z * cos(tilt) - point.y * sin(tilt));
}

// How much light the rings stop, that far from the centre.
float ring_cover(float out_by) {
    float across = (out_by - 1.3) / max(rings - 1.3, 1e-3);
    float grooves = smoothstep(0.2, 0.7, clouds(vec3(sky.noise_shift.yz, across * 7.0), 4));
    float gap = smoothstep(0.015, 0.035, abs(across - 0.66));
    return (0.25 + 0.7 * grooves) * gap * smoothstep(0.0, 0.15, across) *
           saturate((1.0 - across) * 30.0);
}

vec3 surface_light(vec3 normal, vec3 sun) {
    vec3 at = upright(normal);
    vec3 own_sun = upright(sun);
    Ground ground;
    if (kind < 0.5) {
        ground = gas_giant(at);
    } else if (kind < 1.5) {
        ground = ocean_world(at);
    } else {
        ground = barren_world(at, own_sun);
    }
    float sunlit = dot(normal, sun);
    float day = smoothstep(-0.1, 0.9, sunlit) * 0.4 +
                0.6 * max(sunlit + ground.slope * saturate(sunlit * 8.0), 0.0);
    float to_rings = -at.y / own_sun.y;
    day *= 1.0 - 0.8 * ring_cover(length(at + own_sun * to_rings)) * step(0.0, to_rings);
    // Low sunlight has come through more air, and is redder.
    vec3 sunlight = sky.sun_color * exp(-air_color * 0.16 / (saturate(sunlit) + 0.1));
    float glint = pow(saturate(dot(normal, normalize(sun + vec3(0.0, 0.0, 1.0)))), 50.0);
    return (ground.albedo * 1.6 + ground.gloss * glint * 0.35) * day * sunlight +
           (ground.albedo * 0.03 + 0.004) * (sky.faint + 0.15);
}

// Premultiplied and tone-mapped, as it is blended.
vec4 globe(vec3 sun) {
    float out_by = length(place);
    vec3 normal = normalize(vec3(place, sqrt(max(1.0 - out_by * out_by, 0.0))));
    vec3 air = air_color * smoothstep(-0.35, 0.7, dot(normal, sun));
    float thickness = 0.03 + 0.9 * pow(saturate(1.0 - normal.z), 3.0);
    vec3 light = surface_light(normal, sun) * exp(-thickness * air_color.b) + air * thickness;
    float solid = saturate(0.5 + (1.0 - out_by) * texels / (3.0 * reach));
    vec3 halo = tone_map(air * 0.8 * exp(min(1.0 - out_by, 0.0) * 110.0));
    return vec4(mix(halo, tone_map(light), solid), max(solid, halo.b * 0.5));
}

vec4 with_rings(vec4 planet, vec3 sun) {
    vec3 at = vec3(place, -place.y / tan(tilt));
    float cover = ring_cover(length(at));
    float in_shadow =
        step(dot(at, sun), 0.0) * (1.0 - smoothstep(0.96, 1.02, length(cross(at, sun))));
    vec3 light = mix(ground_color, vec3(0.8), 0.5) * sky.sun_color *
                 mix(0.2 + 0.3 * cover, 0.004, in_shadow);
    vec4 ring = vec4(tone_map(light), 1.0) * cover;
    return at.z > 0.0 ? ring + planet * (1.0 - ring.a) : planet + ring * (1.0 - planet.a);
}

void main() {
    vec3 sun = sky.sun * mat3(normalize(right), normalize(up), -middle);
    pixel = with_rings(globe(sun), sun);
}
#endif
