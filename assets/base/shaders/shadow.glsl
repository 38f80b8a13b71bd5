// Bodies' depth as the sun sees it, round the one that the map is for.
uniform vec4 sunward;
uniform vec3 map_offset;
uniform float map_radius, map_depth;

#ifdef VERTEX
void main() {
    vec3 place = turned(body_turn, posed_vertex().position) + (offset_and_radius.xyz - map_offset);
    place = turned(sunward, place);
    set_position(
        vec4(place.xy * vec2(1.0, -1.0) / map_radius, (place.z + map_radius) / map_depth, 1.0));
}
#else
void main() {
    keep_depth();
    pixel = vec4(1.0);
}
#endif
