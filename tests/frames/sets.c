#include "tests/frames/sets.h"

#include "client/net/replica_private.h"
#include "client/scene/sky.h"
#include "common/random.h"
#include "common/text.h"
#include "tests/frames/plates.h"

enum { FLEET_ROCKS = 40 };

static const double SLOPE = 0.55;
static const double NEAR = 0.05; /* metres, as close as a cockpit needs */

typedef struct {
    Actor actor;
    double wear[MAX_PARTS], throttles[MAX_THRUSTERS], angles[2 * MAX_GUNS];
} Member;

struct Set {
    SetDef def;
    Stage *stage;
    Replica *nothing; /* the stage draws smoke along with a replica */
    ARRAY(Member) members;
    Plates *plates; /* NULL in the other sets */
};

static Quat view_of(const Set *set) {
    return quat_from_degrees(vec3_of(set->def.raise, -set->def.turn, 0));
}

/* `place` is in the camera's axes. The member holds a reference to its design. */
static Member *add_member(Set *set, const Design *design, Vec3 place, Vec3 degrees) {
    Motion motion = {.position = vec3_add(set->def.origin, quat_rotate(view_of(set), place)),
                     .orientation = quat_mul(view_of(set), quat_from_degrees(degrees))};
    ARRAY_PUSH(set->members, (Member){.actor = {.design = design_retain(design),
                                                .motion = motion,
                                                .paint = design->paint}});
    return &set->members.items[set->members.count - 1];
}

static void hurt(Member *member, Random *random) {
    const Design *whole = member->actor.design;
    Variation variation = {0};
    size_t lost = random_below(random, (uint32_t)whole->part_count);
    variation.lost[lost] = lost != whole->root;
    member->actor.design = design_vary(whole, &variation);
    design_release(whole);
    for (size_t i = 0; i < member->actor.design->part_count; i++) {
        member->wear[i] = fmax(random_between(random, -1, 0.75), 0);
    }
}

static void man(Member *member, Random *random) {
    member->actor.paint = vec3_add_scaled(vec3_of(0.5, 0.5, 0.5), random_direction(random), 0.45);
    for (size_t i = 0; i < MAX_THRUSTERS; i++) {
        member->throttles[i] = fmax(random_between(random, -1, 1), 0);
    }
    for (size_t i = 0; i < COUNT_OF(member->angles); i++) {
        member->angles[i] = random_between(random, 0, 1);
    }
}

/* Somewhere in view, that far off. */
static Member *scatter(Set *set, const Design *design, double distance, Random *random) {
    double across = random_between(random, -1.5, 1.5) * SLOPE;
    double up = random_between(random, -0.85, 0.85) * SLOPE;
    return add_member(set, design, vec3_scale(vec3_of(across, up, -1), distance),
                      vec3_scale(random_direction(random), 170));
}

/* Every stock ship from 50 m to 2 km off, half of them hurt, among every kind of structure. */
static void cast_fleet(Set *set) {
    Random random = random_stream(1, 0);
    const Content *content = set->def.content;
    size_t count = 0;
    const ContentItem *items = content_items(content, "ships", &count);
    for (size_t i = 0; i < set->def.ships; i++) {
        double distance = 50 * pow(40, sqrt((double)i / (double)set->def.ships));
        Member *member =
            scatter(set, content_design(content, items[i % count].id, NULL), distance, &random);
        man(member, &random);
        if (i / count % 2) {
            hurt(member, &random);
        }
    }
    items = content_items(content, "structures", &count);
    for (size_t i = 0; i < FLEET_ROCKS; i++) {
        const Design *design = content_design(content, items[i % count].id, NULL);
        scatter(set, design, design->radius * random_between(&random, 15, 90), &random);
    }
}

static void cast_portrait(Set *set) {
    const Design *design = set->def.subject;
    add_member(set, design, vec3_scale(vec3_of(0.3, -0.1, -1.9), design->radius),
               vec3_of(-28, 140, -22));
}

/* The portrait, with an asteroid out of view between it and the sun. */
static void cast_eclipse(Set *set) {
    cast_portrait(set);
    const Design *rock = content_design(set->def.content, "asteroid-8", NULL);
    Vec3 behind = vec3_add_scaled(set->members.items[0].actor.motion.position,
                                  sky_from_seed(set->def.sky).sun, 12 * rock->radius);
    add_member(set, rock, VEC3_ZERO, VEC3_ZERO)->actor.motion.position = behind;
}

static void cast_plates(Set *set) {
    set->plates = plates_create(set->def.display);
}

static const struct {
    const char *name;
    void (*cast)(Set *set);
} sets[] = {{"fleet", cast_fleet},
            {"portrait", cast_portrait},
            {"eclipse", cast_eclipse},
            {"plates", cast_plates}};

Set *set_create(const char *name, const SetDef *def, Error *error) {
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        if (text_equal(name, sets[i].name)) {
            Stage *stage = stage_create(def->content, def->display, error);
            if (!stage) {
                return NULL;
            }
            Set *set = memory_new(1, sizeof *set);
            *set = (Set){.def = *def, .stage = stage, .nothing = replica_create(def->content)};
            sets[i].cast(set);
            return set;
        }
    }
    error_set(error, "the sets are fleet, portrait, eclipse and plates, not '%s'", name);
    return NULL;
}

void set_destroy(Set *set) {
    if (!set) {
        return;
    }
    plates_destroy(set->plates, set->def.display);
    stage_destroy(set->stage);
    replica_destroy(set->nothing);
    for (size_t i = 0; i < set->members.count; i++) {
        design_release(set->members.items[i].actor.design);
    }
    free(set->members.items);
    free(set);
}

const Scene *set_compose(Set *set, double time) {
    Camera camera = {
        .position = set->def.origin, .orientation = view_of(set), .slope = SLOPE, .near = NEAR};
    if (set->plates) {
        return plates_compose(set->plates, camera, set->def.sky);
    }
    stage_begin(set->stage, camera, set->def.sky, time);
    for (size_t i = 0; i < set->members.count; i++) {
        const Member *member = &set->members.items[i];
        Actor actor = member->actor;
        actor.wear = member->wear;
        actor.throttles = member->throttles;
        actor.throttle_count = MAX_THRUSTERS;
        actor.angles = member->angles;
        actor.angle_count = COUNT_OF(member->angles);
        stage_add_actor(set->stage, &actor);
    }
    stage_add_replica(set->stage, set->nothing);
    return stage_finish(set->stage);
}
