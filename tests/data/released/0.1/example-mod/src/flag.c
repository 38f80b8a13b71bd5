/* A flag is at home, taken by an enemy's beam, or loose. One that lies loose goes home. */
#include "mod.h"

#define NEAR_HOME 30.0 /* metres that a flag may be nudged, and still be at home */

static const char *const status_names[] = {"home", "taken", "loose", NULL};

static const Field flag_fields[] = {
    FIELD(Flag, drag, FIELD_NUMBER, .initial = 0.6, .max = 10),
    FIELD(Flag, patience, FIELD_NUMBER, .initial = 15, .max = 3600),

    FIELD(Flag, status, FIELD_CHOICE, .choices = status_names, .internal = true,
          .seen_by = SEEN_BY_ALL),
    FIELD(Flag, home, FIELD_VECTOR, .internal = true),
    FIELD(Flag, thief, FIELD_ENTITY, .internal = true, .seen_by = SEEN_BY_ALL),
    FIELD(Flag, last_thief, FIELD_ENTITY, .internal = true),
    FIELD(Flag, returns_at, FIELD_NUMBER, .internal = true, .seen_by = SEEN_BY_ALL),
};

/* Home is where it first appears. */
static void fit_flag(World *world, Entity entity, void *state) {
    Flag *flag = state;
    if (flag->status == FLAG_HOME) {
        flag->home = form_of(world, entity)->position;
    }
}

/* Goals make their own flags, so a scene that is saved as a scenario needs none. */
const State flag_state = {.name = "flag",
                          .record = RECORD(Flag, flag_fields),
                          .of_form = true,
                          .fit = fit_flag,
                          .in_scenes = SCENE_OMITS_ENTITY};

void flags_drag(World *world) {
    StateArray all = engine->all(world, &flag_state);
    const Flag *flags = all.items;
    for (size_t i = 0; i < all.count; i++) {
        const Form *form = form_of(world, all.entities[i]);
        Vec3 force = vec3_scale(form->velocity, -flags[i].drag * form->design->mass.mass);
        engine->push(world, all.entities[i], force, VEC3_ZERO);
    }
}

static bool is_stealing(World *world, Entity ship, Entity flag) {
    const Tractor *tractor = engine->read(world, ship, &tractor_state);
    return tractor && entity_equal(tractor->load, flag) && !are_allies(world, ship, flag);
}

static Entity find_thief(World *world, Entity flag) {
    StateArray ships = engine->all(world, &tractor_state);
    for (size_t i = 0; i < ships.count; i++) {
        if (is_stealing(world, ships.entities[i], flag)) {
            return ships.entities[i];
        }
    }
    return NOBODY;
}

static void be_taken(World *world, Entity entity, Flag *flag) {
    flag->status = FLAG_TAKEN;
    flag->last_thief = flag->thief;
    flag->returns_at = 0;
    announce(world, flag->thief, "took the", entity);
}

static void come_loose(World *world, Flag *flag) {
    flag->status = FLAG_LOOSE;
    flag->returns_at = now(world) + flag->patience;
}

/* Its goal notices that it has gone, and makes another. */
static void go_home(World *world, Entity entity) {
    announce(world, entity, "is back home", NOBODY);
    show(world, "flag-return", entity);
    engine->destroy(world, entity);
}

static void update_flag(World *world, Entity entity) {
    Flag *flag = engine->write(world, entity, &flag_state);
    if (is_stealing(world, flag->thief, entity)) {
        return;
    }
    flag->thief = find_thief(world, entity);
    bool has_strayed = vec3_distance(form_of(world, entity)->position, flag->home) > NEAR_HOME;
    if (!entity_is_nobody(flag->thief)) {
        be_taken(world, entity, flag);
    } else if (flag->status == FLAG_TAKEN || (flag->status == FLAG_HOME && has_strayed)) {
        come_loose(world, flag);
    } else if (flag->status == FLAG_LOOSE && now(world) >= flag->returns_at) {
        go_home(world, entity);
    }
}

void flags_update(World *world) {
    StateArray all = engine->all(world, &flag_state);
    for (size_t i = 0; i < all.count; i++) {
        update_flag(world, all.entities[i]);
    }
}

void flags_declare(World *world) {
    engine->declare_state(world, &flag_state);
}
