// One of a SOUND hull, a BURNT one and ROCK, under one hard sun and soft colour from the sky.
// FINE works out all of a hull's light at each pixel, and adds relief, grime and soft shadows.
// Otherwise what changes slowly is worked out at the corners. DECALS adds imported parts' images.
uniform Sky sky;
uniform mat4 projection;
uniform vec4 sunward;
uniform float shadow_texel;
uniform sampler2D stone;
uniform sampler2DArray decals;
uniform sampler2DArrayShadow shadow_maps;

const float SUNLIGHT = 2.35;

VARYING vec3 in_shadow_map;
flat VARYING float shadow_layer;

#ifdef BURNT
flat VARYING vec2 wear_and_radius;
flat VARYING mat3x4 scars; // each a place in the model, and a radius
VARYING vec3 in_model;
#endif

#ifdef ROCK
VARYING vec3 grain; // a place in the stone
VARYING vec3 own_normal;
flat VARYING vec3 own_sun;
VARYING vec3 albedo, ambient;
#else
VARYING vec3 plating;
VARYING float exposed; // to the sky
flat VARYING vec3 albedo;
flat VARYING vec4 surface; // metal, roughness, glow and glass
#ifdef FINE
VARYING vec3 from_eye, facing;
#else
VARYING vec3 soft, off_mirror;
VARYING vec2 sunlit_and_grazing;
#endif
#endif

// The light of the nebula and the planet on a face, with a little from all round so that no side
// is black.
vec3 skylight(vec3 normal) {
    float nebula = dot(normal, sky.nebula) * 0.5 + 0.5;
    float planet = saturate(dot(normal, sky.planet) * 0.7 + 0.3);
    float overhead = normal.y * 0.5 + 0.5;
    return sky.faint * 0.2 + sky.bright * 0.2 * nebula * nebula +
           sky.planet_color * 0.1 * planet * planet + 0.03 + 0.06 * overhead;
}

#ifndef ROCK
// What a surface mirrors of the sky: the nebula's band, and the planet.
vec3 reflection(vec3 bounce, float gloss) {
    float band = saturate(1.0 - abs(dot(bounce, sky.band)) * 2.2);
    float planet = saturate(dot(bounce, sky.planet) * 6.0 - 5.0);
    return skylight(bounce) * (1.0 + 3.0 * band * band * gloss) +
           sky.planet_color * planet * planet * gloss;
}

// Coated glass: deep blue, with a sweep of the sun's glare that has a crisp edge.
vec3 canopy_sheen(vec3 bounce, float head_on) {
    float sunward = saturate(dot(bounce, sky.sun) * 0.5 + 0.5);
    float sweep = sunward * sunward * (0.3 + 0.7 * smoothstep(0.68, 0.72, sunward));
    return vec3(0.06, 0.3, 0.6) * (0.03 + sweep * sweep * 1.3 + 0.3 * sweep * (1.0 - head_on));
}

float grazing_share(vec3 normal, vec3 view, float roughness) {
    float slant = 1.0 - saturate(dot(normal, view));
    return slant * slant * slant * slant * (1.0 - roughness);
}

vec3 mirror_color(vec3 color, float grazing) {
    return mix(mix(vec3(0.06 + 0.2 * surface.w), color, surface.x), vec3(0.9), grazing);
}

// All that a hull gives back or gives off, but for the sun's direct light.
vec3 soft_light(vec3 normal, vec3 view, vec3 color, vec3 glow, float roughness) {
    float head_on = saturate(dot(normal, view));
    vec3 bounce = reflect(-view, normal);
    // A ship against the sun must still be readable, so it gets a little light from the camera, and
    // some that wraps round its outline.
    float backlit = 0.5 - 0.5 * dot(view, sky.sun);
    vec3 fill = skylight(normal) + vec3(0.22, 0.25, 0.3) * head_on * head_on * backlit;
    float rim = (1.0 - head_on) * (1.0 - head_on) * saturate(dot(normal, sky.sun) + 0.5) * backlit;
    vec3 light = color * (1.0 - 0.65 * surface.x) * fill;
    light += (color + 0.1) * mix(sky.bright, sky.sun_color, 0.6) * rim * 0.7;
    light += mirror_color(color, grazing_share(normal, view, roughness)) *
             reflection(bounce, 1.0 - roughness);
    return light * exposed + surface.w * canopy_sheen(bounce, head_on) +
           glow * surface.z * (0.8 + 0.7 * head_on);
}
#endif

#ifdef VERTEX
void place_in_shadow_map(vec3 position, vec3 normal) {
    float radius = offset_and_radius.w;
    // Lifted off the surface, which would otherwise shade itself in stripes.
    float lift = radius * (0.001 + 4.0 * shadow_texel);
    vec3 place = turned(sunward, position + normal * lift);
    in_shadow_map = vec3(0.5 + vec2(0.5, -0.5) * place.xy / radius,
                         (place.z + lift + radius) / shadow_layer_and_depth.y);
    shadow_layer = shadow_layer_and_depth.x;
}

void main() {
    Posed posed = posed_vertex();
    vec3 position = turned(body_turn, posed.position);
    vec3 normal = turned(body_turn, posed.normal);
    set_position(projection * vec4(position + offset_and_radius.xyz, 1.0));
    place_in_shadow_map(position, normal);
    albedo = mix(color.rgb, paint_and_first_pose.rgb, color.a);
#ifdef BURNT
    in_model = resting_position;
    wear_and_radius = vec2(posed.wear, offset_and_radius.w);
    scars = body_scars;
#endif
#ifdef ROCK
    grain = posed.position / (2.6 * pow(offset_and_radius.w, 0.7));
    own_normal = posed.normal;
    own_sun = turned(vec4(-body_turn.xyz, body_turn.w), sky.sun);
    ambient = skylight(normal) * 0.9 + 0.01;
#else
    plating = plates;
    exposed = 0.25 + 0.75 * openness_and_section.x;
    surface = finish;
#ifdef FINE
    from_eye = position + offset_and_radius.xyz;
    facing = normal;
#else
    vec3 view = -normalize(position + offset_and_radius.xyz);
    soft = soft_light(normal, view, albedo, albedo, 0.85 * finish.y);
    off_mirror = normal - normalize(view + sky.sun);
    sunlit_and_grazing = vec2(dot(normal, sky.sun), grazing_share(normal, view, 0.85 * finish.y));
#endif
#endif
}

#else
float shadow_tap(vec2 texels) {
    return texture(shadow_maps,
                   vec4(in_shadow_map.xy + texels * shadow_texel, shadow_layer, in_shadow_map.z));
}

// The share of the sun that reaches here.
float unshaded() {
#ifdef FINE
    float share = 0.25 * (shadow_tap(vec2(0.4, 1.1)) + shadow_tap(vec2(1.1, -0.4)) +
                          shadow_tap(vec2(-0.4, -1.1)) + shadow_tap(vec2(-1.1, 0.4)));
#elif defined(ROCK)
    float share = 1.0;
#else
    float share = shadow_tap(vec2(0.0));
#endif
    return shadow_layer < 0.0 ? 1.0 : share;
}

#ifdef ROCK
// The stone's slope and, last, its shade, seen along each axis as far as the surface faces it.
vec4 stone_at(vec3 place, vec3 share) {
    vec3 x = (texture(stone, place.yz).rgb - 0.5) * share.x;
    vec3 y = (texture(stone, place.zx).rgb - 0.5) * share.y;
    vec3 z = (texture(stone, place.xy).rgb - 0.5) * share.z;
    return vec4(y.g + z.r, z.g + x.r, x.g + y.r, x.b + y.b + z.b);
}

void main() {
    keep_depth();
    vec3 normal = normalize(own_normal);
    vec3 share = normal * normal * normal * normal;
    share /= share.x + share.y + share.z;
    vec4 relief = stone_at(grain, share);
#ifdef FINE
    relief += 0.45 * stone_at(grain * 4.3, share);
#endif
    float sunlit = saturate(dot(normalize(normal - 2.2 * relief.xyz), own_sun));
    sunlit *= saturate(dot(normal, own_sun) * 5.0 + 0.6) * unshaded();
    vec3 shade = albedo * max(0.8 + 1.4 * relief.w, 0.1);
    float hollow = saturate(1.0 + dot(relief.xyz, vec3(-1.0, -1.6, -0.8)));
    pixel = vec4(tone_map(shade * (sky.sun_color * SUNLIGHT * sunlit + ambient * hollow)), 1.0);
}

#else
struct Panel {
    float seam;  // 0 to 1
    float shade; // -1 to 1, the same all over one plate
    vec2 slope;  // along the axes of the plating
};

float scramble(vec2 cell) {
    return fract(dot(cell, vec2(0.7549, 0.5698)) * (7.0 + cell.x * 0.37));
}

// The share of a pixel that a line covers, at that distance from its middle. It fades before it
// could shimmer.
vec2 line_cover(vec2 gap, vec2 width, vec2 blur) {
    width /= blur;
    return clamp(max(width, 0.5) + 0.5 - gap / blur, 0.0, 1.0) * min(width * 2.0, 1.0);
}

// Rows of plates, each row with its own length of plate. Each lies a little askew, has a rounded
// lip, and may hold a hatch or a vent.
Panel panel_at(vec2 flat_place) {
    vec2 place = vec2(abs(flat_place.x) + 0.5, flat_place.y);
    float row = scramble(vec2(floor(place.x), 3.0));
    vec2 scale = vec2(1.0, 0.45 + 0.5 * row);
    place = place * scale + vec2(0.0, row * 5.0);
    vec2 blur = (fwidth(flat_place) + 1e-5) * scale;
    float near = saturate(1.5 - 3.0 * max(blur.x, blur.y));
    float pick = scramble(floor(place));
    vec2 inside = fract(place) - 0.5;
    vec2 gap = 0.5 - abs(inside);
    vec2 seam = line_cover(gap, 0.011 * scale, blur);
    vec2 lip = line_cover(gap, 0.032 * scale, blur) * sign(inside);

    float fitting = fract(pick * 9.0);
    vec2 past = abs(inside + vec2(0.0, pick * 0.4 - 0.2)) - vec2(0.26, 0.17);
    vec2 frame = line_cover(abs(past), 0.007 * scale, blur) * step(past.yx, vec2(0.0));
    float within = step(max(past.x, past.y), 0.0);
    float slats = line_cover(abs(fract(place * 14.0) - 0.5), vec2(0.25), blur * 14.0).y;
    slats = mix(0.5, slats, saturate(2.0 - blur.y * 56.0));
    float marks =
        fitting < 0.2 ? 0.8 * max(frame.x, frame.y) : (fitting < 0.28 ? within * slats : 0.0);

    vec2 askew = (fract(pick * vec2(17.0, 31.0)) - 0.5) * 0.07;
    vec2 slope = (askew + 0.45 * lip) * vec2(sign(flat_place.x), 1.0) * near;
    return Panel(max(max(seam.x, seam.y), marks * near), (pick * 2.0 - 1.0) * near, slope);
}

Panel panels() {
    Panel panel = panel_at(plating.xy);
#ifdef FINE
    // Seen from close by, some plates are made of smaller ones.
    Panel small = panel_at(plating.xy * vec2(4.0, 3.0));
    float shows = 0.45 * step(0.1, panel.shade);
    panel = Panel(max(panel.seam, small.seam * shows), panel.shade + small.shade * shows,
                  panel.slope + small.slope * shows);
#endif
    float strength = max(plating.z, 0.0);
    return Panel(panel.seam * strength, panel.shade * strength, panel.slope * strength);
}

// Where there is an image, the plating holds a place in it and its layer.
vec3 decal() {
#ifdef DECALS
    vec3 texel = texture(decals, vec3(plating.xy, -1.0 - plating.z)).rgb;
    return plating.z < -0.5 ? texel : vec3(1.0);
#else
    return vec3(1.0);
#endif
}

#ifdef FINE
// Leans the normal along the plating's axes, which it finds from neighbouring pixels.
vec3 leaned(vec3 normal, vec2 slope) {
    vec3 across = cross(normal, dFdy(from_eye));
    vec3 upward = cross(dFdx(from_eye), normal);
    vec3 first = across * dFdx(plating.x) + upward * dFdy(plating.x);
    vec3 second = across * dFdx(plating.y) + upward * dFdy(plating.y);
    float scale = inversesqrt(max(dot(first, first), dot(second, second)) + 1e-30);
    return normalize(normal + (first * slope.x + second * slope.y) * scale);
}
#endif

#ifdef BURNT
// The share of soot, and the glow of embers in it. Blotches spread as the wear grows.
vec2 burns(float seam) {
    float heat = wear_and_radius.x > 0.0 ? 0.16 + 0.5 * wear_and_radius.x : 0.0;
    for (int i = 0; i < 3; i++) {
        heat = max(heat, 1.15 - distance(in_model, scars[i].xyz) / (scars[i].w + 1e-6));
    }
    vec3 blotch = texture(stone, plating.xy * 0.16 + in_model.zx * 0.2 / wear_and_radius.y).rgb;
    float depth = heat - 0.5 + (blotch.b - 0.5) * 2.2;
    float soot = smoothstep(-0.3, 0.06, depth) * saturate(heat * 9.0);
    float cracks = saturate(abs(blotch.r - 0.5) * 12.0 - 0.5);
    return vec2(soot, saturate(depth * 3.0 - 0.45) * max(cracks * cracks, seam));
}
#else
vec2 burns(float seam) {
    return vec2(0.0);
}
#endif

// About 0, in streaks that run fore and aft.
float grime() {
#ifdef FINE
    return (texture(stone, plating.xy * vec2(0.33, 0.09)).b - 0.5) * (1.0 - surface.w);
#else
    return 0.0;
#endif
}

// The height of the highlight, as GGX has it.
float glint(float alignment, float roughness) {
    float spread = roughness * roughness * roughness * roughness;
    float lobe = alignment * alignment * (spread - 1.0) + 1.0;
    return 0.25 * spread / (lobe * lobe);
}

void main() {
    keep_depth();
    Panel panel = panels();
    vec2 burn = burns(panel.seam);
    float dirt = grime();
    float roughness =
        clamp(surface.y * 0.85 + 0.06 * panel.shade - 0.25 * dirt + burn.x, 0.12, 1.0);
    vec3 tint = decal();
    vec3 shade = tint * (1.0 + 0.17 * panel.shade + 0.7 * dirt) * (1.0 - 0.75 * panel.seam);
    vec3 color = mix(albedo * shade, vec3(0.022, 0.018, 0.016), 0.96 * burn.x);
#ifdef FINE
    vec3 normal = leaned(normalize(facing), panel.slope);
    vec3 view = normalize(-from_eye);
    vec3 light = soft_light(normal, view, color, albedo * tint, roughness);
    vec3 off_mirror = normal - normalize(view + sky.sun);
    vec2 sunlit_and_grazing = vec2(dot(normal, sky.sun), grazing_share(normal, view, roughness));
#else
    vec3 light = mix(soft * shade, vec3(0.006), 0.96 * burn.x);
#endif
    float alignment = saturate(1.0 - 0.5 * dot(off_mirror, off_mirror));
    float highlight = min(glint(alignment, roughness), 24.0) * (1.0 - panel.seam);
    vec3 sunlight = sky.sun_color * SUNLIGHT * saturate(sunlit_and_grazing.x) * unshaded();
    light += sunlight * (color * (1.0 - 0.65 * surface.x) * (0.35 + 0.65 * exposed) +
                         mirror_color(color, sunlit_and_grazing.y) * highlight);
    pixel = vec4(tone_map(light + vec3(4.0, 0.6, 0.05) * burn.y), 1.0);
}
#endif
#endif
