/* The pull that the flight computer must cancel in order to hold still. */
#include "server/game/flight/flight.h"

typedef struct {
    double gravity;
    double radius;
} Well;

static const State wells = {.name = "well"};

/* Wells are few, and adding two is the same in either order. */
Vec3 weight_felt(const Craft *craft) {
    StateArray all = engine->all(craft->world, &wells);
    const Well *items = all.items;
    Vec3 pull = VEC3_ZERO;
    for (size_t i = 0; i < all.count; i++) {
        const Form *source = form_of(craft->world, all.entities[i]);
        if (source && share_a_space(craft->world, craft->self, all.entities[i]) &&
            engine->current(craft->world, all.entities[i], "attract")) {
            Vec3 inward = vec3_sub(source->position, craft->form->position);
            double distance = fmax(vec3_length(inward), items[i].radius);
            double strength = items[i].gravity * items[i].radius * items[i].radius;
            pull = vec3_add_scaled(pull, inward, strength / pow(distance, 3));
        }
    }
    return pull;
}
