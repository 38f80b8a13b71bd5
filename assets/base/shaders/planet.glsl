// Bakes a banded planet, with its air, into a tile of the sky.
uniform Sky sky;
uniform vec3 middle, right, up;

VARYING vec2 place;

#ifdef VERTEX
void main() {
    place = square_corner() * 1.08;
    gl_Position = vec4(square_corner(), 0.0, 1.0);
}
#else
void main() {
    float out_by = length(place);
    vec3 ground = normalize(vec3(place, sqrt(max(1.0 - out_by * out_by, 0.0))));
    vec3 normal = ground.x * normalize(right) + ground.y * normalize(up) - ground.z * middle;
    float storms = clouds(ground * vec3(3.0, 7.0, 3.0) + sky.noise_shift, 5);
    float latitude = ground.y + 0.22 * ground.z + storms * 0.13;
    float belts = clouds(vec3(sky.noise_shift.xy, latitude * 7.0), 4);
    vec3 dark = sky.planet_color * sky.planet_color * 0.8;
    vec3 albedo = mix(dark, mix(sky.planet_color, vec3(0.9), 0.4), smoothstep(0.25, 0.75, belts));

    float sunlit = dot(normal, sky.sun);
    float day = smoothstep(-0.08, 1.0, sunlit) * 0.4 + 0.6 * max(sunlit, 0.0);
    vec3 air = mix(sky.planet_color, vec3(0.35, 0.6, 1.0), 0.65) * smoothstep(-0.35, 0.7, sunlit);
    vec3 light = albedo * (day * 0.85 + sky.faint * 0.02) + air * pow(1.0 - ground.z, 3.0) * 0.6;
    float solid = smoothstep(1.003, 0.995, out_by);
    vec3 halo = develop(air * 0.5) * exp(min(1.0 - out_by, 0.0) * 70.0);
    pixel = vec4(mix(halo, develop(light + sky.faint * 0.004), solid), solid);
}
#endif
