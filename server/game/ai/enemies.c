/* Whom a pilot fights. */
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"

#define GUARD_RANGE 2200.0   /* metres round a ward within which an enemy is engaged */
#define DEFENCE_RANGE 1200.0 /* within which a pilot turns on whoever is shooting at it */
#define PURSUIT 1.3          /* times a range, to which it follows an enemy that it already has */
#define LOYALTY                                                                       \
    0.6 /* the present enemy counts as this much nearer, as does one that is a threat \
         */

/* Among more quarry than a CROWD, it looks only at the forms NEAREST to the search's centre, as
 * long as a FEW of those are quarry and it has an enemy to show for it. */
enum { CROWD = 64, NEAREST = 24, FEW = 4 };

typedef struct {
    Vec3 own; /* the pilot's position */
    Vec3 center;
    double range;
    Entity threatened; /* those who aim at it come first */
    bool threats_only;
    Entity present;
} Search;

static Entity leader_of(World *world, Entity ship) {
    const Wing *wing = engine->read(world, ship, &wing_state);
    return wing && !entity_is_nobody(wing->leader) ? wing->leader : ship;
}

/* A wing holds together even where there are no teams. */
static bool is_friend(const Thought *thought, Entity entity) {
    World *world = thought->world;
    return !is_hostile_to(world, thought->self, entity) ||
           entity_equal(leader_of(world, thought->self), leader_of(world, entity)) ||
           entity_equal(entity, formation_ward(thought));
}

bool enemy_is_fair_game(const Thought *thought, Entity entity) {
    const Form *form = form_of(thought->world, entity);
    return form && form->physical && share_a_space(thought->world, thought->self, entity) &&
           !is_friend(thought, entity);
}

/* The best so far. */
typedef struct {
    Entity enemy;
    double cost;
} Choice;

static void consider(const Thought *thought, const Search *search, Entity quarry, Choice *choice) {
    World *world = thought->world;
    const Form *form = form_of(world, quarry);
    if (!form) {
        return;
    }
    bool is_present = entity_equal(quarry, search->present);
    double remoteness = vec3_distance(form->position, search->center);
    double cost =
        (is_present ? LOYALTY : 1) * (remoteness + vec3_distance(form->position, search->own));
    if (remoteness > (is_present ? PURSUIT : 1) * search->range || cost * LOYALTY >= choice->cost ||
        !enemy_is_fair_game(thought, quarry)) {
        return;
    }
    bool is_threat = entity_equal(targeting_target(world, quarry), search->threatened) &&
                     form->design->gun_count > 0;
    bool counts = !search->threats_only || (is_threat && !form->fixed);
    cost *= is_threat ? LOYALTY : 1;
    if (counts && cost < choice->cost) {
        *choice = (Choice){quarry, cost};
    }
}

/* Returns whether that is search enough. */
static bool consider_nearest(const Thought *thought, const Search *search, Choice *choice) {
    World *world = thought->world;
    if (engine->read(world, search->present, &quarry_state)) {
        consider(thought, search, search->present, choice);
    }
    Vicinity vicinity = {.space = identity_of(world, thought->self)->space,
                         .center = search->center,
                         .radius = search->range,
                         .ignore = thought->self};
    Neighbour nearest[NEAREST];
    size_t count = engine->nearby(world, &vicinity, nearest, NEAREST);
    size_t quarry = 0;
    for (size_t i = 0; i < count; i++) {
        if (engine->read(world, nearest[i].entity, &quarry_state)) {
            consider(thought, search, nearest[i].entity, choice);
            quarry++;
        }
    }
    return count < NEAREST || (quarry >= FEW && !entity_is_nobody(choice->enemy));
}

static Entity find_best(const Thought *thought, const Search *search) {
    StateArray all = engine->all(thought->world, &quarry_state);
    Choice choice = {NOBODY, INFINITY};
    if (all.count <= CROWD || !consider_nearest(thought, search, &choice)) {
        for (size_t i = 0; i < all.count; i++) {
            consider(thought, search, all.entities[i], &choice);
        }
    }
    return choice.enemy;
}

Entity enemy_nearest(const Thought *thought, double range) {
    Vec3 position = form_of(thought->world, thought->self)->position;
    return find_best(thought, &(Search){position, position, range, thought->self, false, NOBODY});
}

/* NOBODY unless its errand or its leader has named one. An order outlives its target as "cover". */
static Entity named_enemy(const Thought *thought) {
    World *world = thought->world;
    const Wing *wing = engine->read(world, thought->self, &wing_state);
    if (wing && wing->order == ORDER_ATTACK) {
        if (enemy_is_fair_game(thought, wing->target)) {
            return wing->target;
        }
        ((Wing *)engine->write(world, thought->self, &wing_state))->order = ORDER_COVER;
    }
    const Errand *errand = engine->read(world, thought->self, &errand_state);
    bool is_sent =
        errand && errand->kind == ERRAND_DESTROY && enemy_is_fair_game(thought, errand->target);
    return is_sent ? errand->target : NOBODY;
}

Entity enemy_choose(const Thought *thought, Entity present, double sight, bool is_under_fire) {
    World *world = thought->world;
    const Errand *errand = engine->read(world, thought->self, &errand_state);
    const Wing *wing = engine->read(world, thought->self, &wing_state);
    Entity ward = formation_ward(thought);
    if ((errand && (errand->kind == ERRAND_REACH || errand->kind == ERRAND_DOCK)) ||
        (wing && wing->order == ORDER_FORM_UP && !entity_is_nobody(ward))) {
        return NOBODY;
    }
    Vec3 own = form_of(world, thought->self)->position;
    Search search = {own, own, sight, thought->self, false, present};
    Entity named = named_enemy(thought);
    if (!entity_is_nobody(named)) {
        bool may_turn = is_under_fire && !(wing && wing->order == ORDER_ATTACK);
        search.range = DEFENCE_RANGE;
        search.threats_only = true;
        Entity attacker = may_turn ? find_best(thought, &search) : NOBODY;
        return entity_is_nobody(attacker) ? named : attacker;
    }
    if (!entity_is_nobody(ward)) {
        search = (Search){own, form_of(world, ward)->position, GUARD_RANGE, ward, false, present};
    }
    return find_best(thought, &search);
}
