/* It looks outward from the seeker, until whatever is further off must cost more than the best. */
#include "server/game/combat/search.h"

enum { CROWD = 64, FIRST_NEIGHBOURS = 16, MOST_NEIGHBOURS = 1024 };

typedef struct {
    World *world;
    const Search *search;
    Vicinity around; /* its radius is the least cost so far */
    Entity best;
} Progress;

bool search_is_crowded(World *world, const State *state) {
    return engine->all(world, state).count > CROWD;
}

static void consider(Progress *progress, Entity other, const Form *form) {
    const Search *search = progress->search;
    double cost = search->cost(search->context, other, form, progress->around.radius);
    if (cost < progress->around.radius) {
        progress->around.radius = cost;
        progress->best = other;
    }
}

/* False if it gave up, because a look at every candidate would be quicker. */
static bool look_outward(Progress *progress, size_t candidates) {
    World *world = progress->world;
    Neighbour near[MOST_NEIGHBOURS];
    for (size_t most = FIRST_NEIGHBOURS; most <= MOST_NEIGHBOURS && most < candidates; most *= 4) {
        size_t count = engine->nearby(world, &progress->around, near, most);
        for (size_t i = 0; i < count; i++) {
            if (near[i].distance >= progress->around.radius) {
                return true;
            }
            if (engine->read(world, near[i].entity, progress->search->state)) {
                consider(progress, near[i].entity, form_of(world, near[i].entity));
            }
        }
        if (count < most) {
            return true;
        }
    }
    return false;
}

static void look_at_all(Progress *progress, StateArray all) {
    World *world = progress->world;
    const Vicinity *around = &progress->around;
    for (size_t i = 0; i < all.count; i++) {
        Entity other = all.entities[i];
        const Form *form = form_of(world, other);
        if (form && form->physical && !entity_equal(other, around->ignore) &&
            vec3_distance(form->position, around->center) < around->radius &&
            entity_equal(identity_of(world, other)->space, around->space)) {
            consider(progress, other, form);
        }
    }
}

Entity search_best(World *world, const Search *search) {
    StateArray all = engine->all(world, search->state);
    Progress progress = {.world = world,
                         .search = search,
                         .around = {.space = identity_of(world, search->seeker)->space,
                                    .center = form_of(world, search->seeker)->position,
                                    .radius = search->limit,
                                    .ignore = search->seeker}};
    if (all.count <= CROWD || !look_outward(&progress, all.count)) {
        look_at_all(&progress, all);
    }
    return progress.best;
}
