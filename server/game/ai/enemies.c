/* Whom a pilot fights. */
#include "server/game/ai/ai.h"
#include "server/game/combat/combat.h"

#define GUARD_RANGE 2200.0   /* metres round a ward within which an enemy is engaged */
#define DEFENCE_RANGE 1200.0 /* within which a pilot turns on whoever is shooting at it */
#define PURSUIT 1.3          /* times a range, to which it follows an enemy that it already has */
#define LOYALTY                                                                       \
    0.6 /* the present enemy counts as this much nearer, as does one that is a threat \
         */

typedef struct {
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

/* It walks the forms, since most are ruled out by their place alone. */
static Entity find_best(const Thought *thought, const Search *search) {
    World *world = thought->world;
    Vec3 position = form_of(world, thought->self)->position;
    StateArray all = engine->all(world, engine->form_state);
    const Form *forms = all.items;
    Entity best = NOBODY;
    double least = INFINITY;
    for (size_t i = 0; i < all.count; i++) {
        Entity entity = all.entities[i];
        bool is_present = entity_equal(entity, search->present);
        double remoteness = vec3_distance(forms[i].position, search->center);
        double cost =
            (is_present ? LOYALTY : 1) * (remoteness + vec3_distance(forms[i].position, position));
        if (remoteness > (is_present ? PURSUIT : 1) * search->range || cost * LOYALTY >= least ||
            !engine->read(world, entity, &quarry_state) || !enemy_is_fair_game(thought, entity)) {
            continue;
        }
        bool is_threat = entity_equal(targeting_target(world, entity), search->threatened) &&
                         forms[i].design->gun_count > 0;
        bool counts = !search->threats_only || (is_threat && !forms[i].fixed);
        cost *= is_threat ? LOYALTY : 1;
        if (counts && cost < least) {
            least = cost;
            best = entity;
        }
    }
    return best;
}

Entity enemy_nearest(const Thought *thought, double range) {
    Vec3 position = form_of(thought->world, thought->self)->position;
    return find_best(thought, &(Search){position, range, thought->self, false, NOBODY});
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
    Search search = {form_of(world, thought->self)->position, sight, thought->self, false, present};
    Entity named = named_enemy(thought);
    if (!entity_is_nobody(named)) {
        bool may_turn = is_under_fire && !(wing && wing->order == ORDER_ATTACK);
        search.range = DEFENCE_RANGE;
        search.threats_only = true;
        Entity attacker = may_turn ? find_best(thought, &search) : NOBODY;
        return entity_is_nobody(attacker) ? named : attacker;
    }
    if (!entity_is_nobody(ward)) {
        search = (Search){form_of(world, ward)->position, GUARD_RANGE, ward, false, present};
    }
    return find_best(thought, &search);
}
