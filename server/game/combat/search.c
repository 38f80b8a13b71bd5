/* It looks outward from the seeker, until whatever is further off must cost more than the best. */
#include "server/game/combat/search.h"

#include "server/game/combat/combat.h"

enum { CROWD = 64, FIRST_NEIGHBOURS = 16, MOST_NEIGHBOURS = 1024 };
enum { DISTRICTS = 512, MOST_IN_A_DISTRICT = 31 };

typedef struct {
    World *world;
    const Search *search;
    Vicinity around; /* its radius is the least cost so far */
    Entity best;
} Progress;

/* The quarry of the spaces whose slots share a remainder, which is mostly one space. */
typedef struct {
    size_t count; /* which may be more than are listed */
    Entity items[MOST_IN_A_DISTRICT];
} District;

typedef struct {
    bool is_current;
    District districts[DISTRICTS];
} Directory;

static Directory *directory_of(World *world) {
    return engine->cache(world, "quarry", sizeof(Directory));
}

void search_list_quarry(World *world) {
    if (!search_is_crowded(world, &quarry_state) ||
        engine->all(world, engine->space_state).count < 2) {
        return;
    }
    Directory *directory = directory_of(world);
    directory->is_current = true;
    for (size_t i = 0; i < DISTRICTS; i++) {
        directory->districts[i].count = 0;
    }
    StateArray all = engine->all(world, &quarry_state);
    for (size_t i = 0; i < all.count; i++) {
        Entity space = identity_of(world, all.entities[i])->space;
        District *district = &directory->districts[space.slot % DISTRICTS];
        if (district->count++ < MOST_IN_A_DISTRICT) {
            district->items[district->count - 1] = all.entities[i];
        }
    }
}

void search_forget_quarry(World *world) {
    directory_of(world)->is_current = false;
}

/* All that have the state, or a shorter list with those of that space. */
static StateArray candidates_in(World *world, const State *state, Entity space) {
    StateArray all = engine->all(world, state);
    if (state != &quarry_state || all.count <= CROWD) {
        return all;
    }
    const Directory *directory = directory_of(world);
    const District *district = &directory->districts[space.slot % DISTRICTS];
    bool is_listed = directory->is_current && district->count <= MOST_IN_A_DISTRICT;
    return is_listed ? (StateArray){.entities = district->items, .count = district->count} : all;
}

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
    Entity space = identity_of(world, search->seeker)->space;
    StateArray all = candidates_in(world, search->state, space);
    Progress progress = {.world = world,
                         .search = search,
                         .around = {.space = space,
                                    .center = form_of(world, search->seeker)->position,
                                    .radius = search->limit,
                                    .ignore = search->seeker}};
    if (all.count <= CROWD || !look_outward(&progress, all.count)) {
        look_at_all(&progress, all);
    }
    return progress.best;
}
