/* The crew of an emplacement: they watch for an enemy that their guns can reach, and fire at it in
 * bursts. The joints are worked by `man_turrets`, as on a ship. */
#include "server/game/combat/combat.h"

typedef struct {
    Entity host;     /* what it stands on, if anything: it is destroyed with that */
    double reaction; /* seconds between looks around */
    double burst;    /* seconds */
    double pause;
} Emplacement;

static const Field emplacement_fields[] = {
    FIELD(Emplacement, host, FIELD_ENTITY),
    FIELD(Emplacement, reaction, FIELD_NUMBER, .initial = 0.8, .min = 0.05, .max = 60),
    FIELD(Emplacement, burst, FIELD_NUMBER, .initial = 4, .min = 0.1, .max = 3600),
    FIELD(Emplacement, pause, FIELD_NUMBER, .initial = 1.5, .max = 60),
};

static const State emplacement_state = {.name = "emplacement",
                                        .record = RECORD(Emplacement, emplacement_fields)};

static const Emplacement *orders_of(const Thought *thought) {
    return engine->add(thought->world, thought->self, &emplacement_state);
}

/* What is fixed, as it is, is its station or a neighbour, whether or not they have a team. */
static bool bring_weapons_to_bear(const Thought *thought, Entity target) {
    World *world = thought->world;
    return targeting_is_enemy(world, thought->self, target) && !form_of(world, target)->fixed &&
           turrets_can_engage(world, thought->self, target);
}

/* It goes on shooting at missiles between bursts. */
static void fire(const Thought *thought, bool firing) {
    turrets_set_mode(thought->world, thought->self, firing ? TURRETS_TARGET : TURRETS_DEFEND);
}

static Entity nearest_enemy(const Thought *thought) {
    const Form *own = form_of(thought->world, thought->self);
    StateArray all = engine->all(thought->world, &quarry_state);
    Entity best = NOBODY;
    double least = INFINITY;
    for (size_t i = 0; own && i < all.count; i++) {
        const Form *form = form_of(thought->world, all.entities[i]);
        double distance = form ? vec3_distance(form->position, own->position) : INFINITY;
        if (distance < least && thought->table->bring_weapons_to_bear(thought, all.entities[i])) {
            least = distance;
            best = all.entities[i];
        }
    }
    return best;
}

static const char *look_around(const Thought *thought) {
    Invocation choice = {.targets = {1, {nearest_enemy(thought)}}};
    bool found = !entity_is_nobody(choice.targets.items[0]) &&
                 !engine->invoke(thought->world, thought->self, "choose_target", &choice);
    return found ? "engage" : "watch";
}

static const char *watch(const Thought *thought) {
    thought->table->fire(thought, false);
    return thought->seconds >= orders_of(thought)->reaction ? look_around(thought) : NULL;
}

static const char *engage(const Thought *thought) {
    if (!form_of(thought->world, targeting_target(thought->world, thought->self))) {
        return "watch";
    }
    thought->table->fire(thought, true);
    return thought->seconds >= orders_of(thought)->burst ? "pause" : NULL;
}

static const char *take_breath(const Thought *thought) {
    thought->table->fire(thought, false);
    return thought->seconds >= orders_of(thought)->pause ? look_around(thought) : NULL;
}

void emplacements_fall(World *world) {
    StateArray all = engine->all(world, &emplacement_state);
    const Emplacement *emplacements = all.items;
    for (size_t i = 0; i < all.count; i++) {
        Entity host = emplacements[i].host;
        if (!entity_is_nobody(host) && !engine->exists(world, host)) {
            health_destroy(world, all.entities[i]);
        }
    }
}

void turret_behaviour_declare(World *world) {
    static const Stance stances[] = {{"watch", watch}, {"engage", engage}, {"pause", take_breath}};
    static const Behaviour turret = {.name = "turret",
                                     .stances = stances,
                                     .stance_count = COUNT_OF(stances),
                                     .bring_weapons_to_bear = bring_weapons_to_bear,
                                     .fire = fire};
    engine->declare_state(world, &emplacement_state);
    engine->declare_behaviour(world, &turret);
}
