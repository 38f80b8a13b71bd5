// Hulls, or with ROCK stone, under one hard sun and soft colour from the nebula.
// BURNT adds soot and embers to a hull.
uniform Sky sky;
uniform mat4 projection, rotation, sunward, pose;
uniform sampler2D stone;
uniform vec3 offset; // from the camera
uniform vec3 paint;
uniform float radius;

const float SUNLIGHT = 2.4;

#ifdef BURNT
uniform float wear;
uniform vec4 scars[3]; // a place in the model, and a radius
VARYING vec3 in_model;
#endif

#ifdef ROCK
VARYING vec3 grain; // a place in the stone
VARYING vec3 own_normal, own_sun;
VARYING vec3 albedo, ambient;
#else
uniform sampler2DShadow shadow_map;
uniform float has_shadow;
VARYING vec3 from_eye, facing;
VARYING vec3 in_shadow_map, plating;
VARYING float exposed;
flat VARYING vec3 albedo;
flat VARYING vec4 surface;
#endif

// The nebula's light from one direction, with a little from behind so that no side is black.
vec3 skylight(vec3 toward) {
    float nearness = dot(toward, sky.nebula) * 0.5 + 0.5;
    float overhead = toward.y * 0.5 + 0.5;
    return sky.faint * 0.2 + sky.bright * 0.2 * nearness * nearness + 0.035 + 0.075 * overhead;
}

#ifdef VERTEX
ATTRIBUTE(0) vec3 resting_position;
ATTRIBUTE(1) vec3 resting_normal;
ATTRIBUTE(2) vec4 color;
ATTRIBUTE(3) vec4 finish;
ATTRIBUTE(4) vec3 plates;
ATTRIBUTE(5) float openness;

void main() {
    vec3 position = (pose * vec4(resting_position, 1.0)).xyz;
    vec3 normal = mat3(pose) * resting_normal;
#ifdef BURNT
    in_model = resting_position;
#endif
    vec3 place = mat3(rotation) * position + offset;
    gl_Position = projection * vec4(place, 1.0);
    albedo = mix(color.rgb, paint, color.a);
#ifdef ROCK
    grain = position / (2.6 * pow(radius, 0.7));
    own_normal = normal;
    own_sun = sky.sun * mat3(rotation);
    ambient = skylight(mat3(rotation) * normal) * 1.1;
#else
    from_eye = place;
    facing = mat3(rotation) * normal;
    // Lifted off the surface, which would otherwise shade itself in stripes.
    in_shadow_map = (sunward * vec4(position + normal * radius * 0.006, 1.0)).xyz * 0.5 + 0.5;
    plating = plates;
    exposed = 0.25 + 0.75 * openness;
    surface = finish;
#endif
}

#elif defined(ROCK)
void main() {
    vec3 normal = normalize(own_normal);
    vec3 share = normal * normal * normal * normal;
    share /= share.x + share.y + share.z;
    vec3 x = (texture(stone, grain.yz).rgb - 0.5) * share.x;
    vec3 y = (texture(stone, grain.zx).rgb - 0.5) * share.y;
    vec3 z = (texture(stone, grain.xy).rgb - 0.5) * share.z;
    vec3 slope = vec3(y.g + z.r, z.g + x.r, x.g + y.r);
    float sunlit = saturate(dot(normalize(normal - 2.2 * slope), own_sun));
    sunlit *= saturate(dot(normal, own_sun) * 5.0 + 0.6);
    vec3 shade = albedo * (0.75 + 1.4 * (x.b + y.b + z.b));
    pixel = vec4(develop(shade * (sky.sun_color * SUNLIGHT * sunlit + ambient)), 1.0);
}

#else
float scramble(vec2 cell) {
    return fract(dot(cell, vec2(0.7549, 0.5698)) * (7.0 + cell.x * 0.37));
}

// Rows of plates, each row with its own length of plate. Gives the shade of the seams, which fade
// before they could shimmer, and a number from -1 to 1 that differs from plate to plate.
vec2 panels() {
    vec2 place = vec2(abs(plating.x) + 0.5, plating.y);
    vec2 blur = fwidth(plating.xy) + 1e-5;
    float row = scramble(vec2(floor(place.x), 3.0));
    float stretch = 0.45 + 0.5 * row;
    place.y = place.y * stretch + row * 5.0;
    blur.y *= stretch;
    vec2 gap = (0.5 - abs(fract(place) - 0.5)) / blur;
    vec2 width = vec2(0.012, 0.012 * stretch) / blur;
    vec2 seam = clamp(max(width, 0.5) + 0.5 - gap, 0.0, 1.0) * min(width * 2.0, 1.0);
    float near = saturate(1.5 - 3.0 * max(blur.x, blur.y));
    return vec2(max(seam.x, seam.y), (scramble(floor(place)) * 2.0 - 1.0) * near) * plating.z;
}

#ifdef BURNT
// The share of soot, and the glow of embers in it. Blotches spread as the wear grows.
vec2 burns() {
    float heat = wear > 0.0 ? 0.16 + 0.5 * wear : 0.0;
    for (int i = 0; i < 3; i++) {
        heat = max(heat, 1.15 - distance(in_model, scars[i].xyz) / (scars[i].w + 1e-6));
    }
    vec3 blotch = texture(stone, plating.xy * 0.16 + in_model.zx * 0.2 / radius).rgb;
    float depth = heat - 0.5 + (blotch.b - 0.5) * 2.2;
    float soot = smoothstep(-0.3, 0.06, depth) * saturate(heat * 9.0);
    float cracks = saturate(abs(blotch.r - 0.5) * 12.0 - 0.5);
    return vec2(soot, saturate(depth * 3.0 - 0.45) * max(cracks * cracks, panels().x));
}
#else
vec2 burns() {
    return vec2(0.0);
}
#endif

void main() {
    vec2 panel = panels();
    vec2 burn = burns();
    float metal = surface.x;
    float roughness = clamp(surface.y * 0.9 + 0.07 * panel.y + burn.x, 0.12, 1.0);
    vec3 color = albedo * (1.0 + 0.2 * panel.y) * (1.0 - 0.72 * panel.x);
    color = mix(color, vec3(0.022, 0.018, 0.016), 0.96 * burn.x);
    vec3 normal = normalize(facing);
    vec3 view = normalize(-from_eye);
    float head_on = saturate(dot(normal, view));
    float grazing = (1.0 - head_on) * (1.0 - head_on);
    grazing *= grazing;

    float unshaded = texture(shadow_map, in_shadow_map - vec3(0.0, 0.0, 0.002));
    vec3 sunlight = sky.sun_color * SUNLIGHT * saturate(dot(normal, sky.sun)) *
                    max(unshaded, 1.0 - has_shadow);
    float alignment = saturate(dot(normal, normalize(view + sky.sun)));
    float spread = roughness * roughness * roughness * roughness;
    float lobe = alignment * alignment * (spread - 1.0) + 1.0;
    float glint = 0.25 * spread / (lobe * lobe);

    vec3 mirror = mix(vec3(0.05 + 0.2 * surface.w), color, metal);
    vec3 bounce = reflect(-view, normal);
    float horizon = saturate(1.0 - abs(dot(bounce, sky.band)) * 2.2);
    vec3 reflection = skylight(bounce) * (1.0 + 3.0 * horizon * horizon * (1.0 - roughness));
    // A ship against the sun must still be readable, so it gets a little light from the camera.
    float backlit = 0.5 - 0.5 * dot(view, sky.sun);
    vec3 fill = skylight(normal) + vec3(0.24, 0.28, 0.34) * head_on * backlit;
    vec3 received = sunlight * (0.35 + 0.65 * exposed) + fill * exposed;
    vec3 light = color * (1.0 - 0.65 * metal) * received;
    light += mirror * sunlight * glint;
    light += mix(mirror, vec3(0.9), grazing * (1.0 - roughness)) * reflection * exposed;
    light += albedo * surface.z + vec3(2.6, 0.42, 0.04) * burn.y;
    pixel = vec4(develop(light), 1.0);
}
#endif
