/* What it takes to fire a gun: time, a round, energy and a cool barrel. */
#include "common/content/outfit.h"
#include "server/game/combat/combat.h"

static int group_of(const Design *design, const Gun *gun) {
    return design->parts[gun->part].group;
}

static bool is_chosen(const Guns *guns, const Design *design, const Gun *gun) {
    return !gun->turret.turns && (!guns->group || group_of(design, gun) == guns->group);
}

/* The first group after that one which has a fixed gun; 0 if there is none. */
static int64_t group_after(const Design *design, int64_t after) {
    int64_t next = 0;
    for (size_t i = 0; i < design->gun_count; i++) {
        int group = group_of(design, &design->guns[i]);
        if (!design->guns[i].turret.turns && group > after && (!next || group < next)) {
            next = group;
        }
    }
    return next;
}

/* NULL if it has no fixed gun. */
static const Gun *gun_to_aim_by(const Guns *guns, const Design *design) {
    const Gun *best = NULL;
    for (size_t i = 0; i < design->gun_count; i++) {
        const Gun *gun = &design->guns[i];
        if (is_chosen(guns, design, gun) &&
            (!best || (best->kind == GUN_BEAM && gun->kind != GUN_BEAM))) {
            best = gun;
        }
    }
    return best;
}

/* A group that has been shot away gives way to all. */
static void choose_group(Guns *guns, const Design *design, int64_t group) {
    guns->has_choice = group_after(design, group_after(design, 0)) != 0;
    guns->group = guns->has_choice && group_after(design, group - 1) == group ? group : 0;
    const Gun *sighted = gun_to_aim_by(guns, design);
    guns->shot_speed = sighted ? sighted->speed : 0;
    guns->range = sighted ? sighted->range : 0;
}

static void fit_guns(World *world, Entity ship, void *state) {
    const Design *design = form_of(world, ship)->design;
    Guns *guns = state;
    guns->barrels.count = design->whole->gun_count;
    choose_group(guns, design, guns->group);
    Outfit outfit = outfit_of(design->whole);
    engine->add(world, ship, &magazines_state);
    if (outfit.beams) {
        engine->add(world, ship, &beams_state);
    }
    if (outfit.turrets) {
        engine->add(world, ship, &turrets_state);
    }
}

static const Field barrel_fields[] = {
    FIELD(Barrel, ready_at, FIELD_NUMBER),
    FIELD(Barrel, heat, FIELD_NUMBER, .max = 1),
    FIELD(Barrel, overheated, FIELD_FLAG),
};

static const Field guns_fields[] = {
    FIELD(Guns, heat, FIELD_NUMBER, .max = 1, .seen_by = SEEN_BY_OWNER, .sampled = true,
          .working = true),
    FIELD(Guns, overheated, FIELD_FLAG, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Guns, resume_heat, FIELD_NUMBER, .initial = 0.4, .max = 1),
    FIELD(Guns, wait_cone, FIELD_NUMBER, .initial = 12, .max = 180),
    FIELD(Guns, rounds, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Guns, shot_speed, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Guns, range, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER, .working = true),
    FIELD(Guns, group, FIELD_INTEGER, .max = WEAPON_GROUPS, .seen_by = SEEN_BY_OWNER),
    FIELD(Guns, has_choice, FIELD_FLAG, .seen_by = SEEN_BY_OWNER, .working = true),
    LIST_FIELD(Guns, barrels, barrel_fields, .working = true),
};

const State guns_state = {
    .name = "guns", .record = RECORD(Guns, guns_fields), .of_form = true, .fit = fit_guns};

static void fit_beams(World *world, Entity ship, void *state) {
    Beams *beams = state;
    beams->lengths.count = form_of(world, ship)->design->whole->gun_count;
    beams->dwells.count = beams->lengths.count;
}

static const Field a_length[] = {VALUE(double, FIELD_NUMBER, .max = 1)};
static const Field a_dwell[] = {VALUE(int64_t, FIELD_INTEGER, .max = TICKS_PER_SECOND)};

static const Field beams_fields[] = {
    LIST_FIELD(Beams, lengths, a_length, .max = 1, .seen_by = SEEN_BY_ALL, .sampled = true),
    FIELD(Beams, target, FIELD_ENTITY, .seen_by = SEEN_BY_ALL),
    FIELD(Beams, part, FIELD_INTEGER, .max = MAX_PARTS, .seen_by = SEEN_BY_ALL),
    LIST_FIELD(Beams, dwells, a_dwell, ),
};

const State beams_state = {.name = "beams",
                           .record = RECORD(Beams, beams_fields),
                           .of_form = true,
                           .fit = fit_beams,
                           .in_scenes = SCENE_OMITS_STATE};

Vec3 guns_lead(const Form *shooter, Vec3 muzzle, double speed, const Motion *target) {
    Vec3 offset = vec3_sub(target->position, muzzle);
    Vec3 velocity = vec3_sub(target->velocity, shooter->velocity);
    double seconds = intercept_time(offset, velocity, speed);
    return seconds < 0 ? VEC3_ZERO : vec3_unit(vec3_add_scaled(offset, velocity, seconds));
}

bool guns_is_fed(World *world, Entity ship, const Gun *gun) {
    const Power *power = engine->read(world, ship, &power_state);
    return (gun->energy == 0 || (power && power->output > 0)) && magazines_feed(world, ship, gun);
}

bool guns_can_fire(World *world, Entity ship) {
    const Design *design =
        engine->read(world, ship, &guns_state) ? form_of(world, ship)->design : NULL;
    for (size_t i = 0; design && i < design->gun_count; i++) {
        if (!design->guns[i].turret.turns && guns_is_fed(world, ship, &design->guns[i])) {
            return true;
        }
    }
    return false;
}

/* With half a tick of slack, so that rounding never costs a whole one. */
static bool is_ready(const Barrel *barrel, double time) {
    return !barrel->overheated && barrel->ready_at <= time + TICK_SECONDS / 2;
}

bool guns_is_ready(World *world, Entity ship, const Gun *gun) {
    const Guns *guns = engine->read(world, ship, &guns_state);
    return is_ready(&guns->barrels.items[gun->mount], now(world));
}

Vec3 guns_stray(World *world, Entity ship, const Gun *gun, Vec3 direction) {
    Vec3 stray = random_direction(random_of(world, ship));
    return vec3_unit(vec3_add_scaled(direction, stray, gun->spread));
}

/* The shot's momentum, given back over the coming step. */
static void recoil(World *world, Entity ship, const Gun *gun, Vec3 muzzle, Vec3 direction) {
    Vec3 force = vec3_scale(direction, -gun->shot_mass * gun->speed / TICK_SECONDS);
    Vec3 arm = vec3_sub(muzzle, form_of(world, ship)->position);
    engine->push(world, ship, force, vec3_cross(arm, force));
}

void guns_discharge(World *world, Entity ship, const Gun *gun, Vec3 muzzle, Vec3 direction) {
    if (!magazines_feed(world, ship, gun) || !power_draw(world, ship, gun->energy)) {
        return;
    }
    magazines_take_round(world, ship, gun);
    Guns *guns = engine->write(world, ship, &guns_state);
    Barrel *barrel = &guns->barrels.items[gun->mount];
    barrel->ready_at = now(world) + gun->interval;
    barrel->heat = fmin(barrel->heat + gun->heat, 1);
    barrel->overheated = barrel->heat >= 1;
    recoil(world, ship, gun, muzzle, direction);
    shots_fire(world, ship, gun, muzzle, direction);
}

/* A gun's gimbal closes the last degrees: onto the target if it can reach that, and otherwise a
 * cannon's turns toward the pilot's aim. Clients, who draw the beams, do not know that aim. */
static Vec3 lay_gun(World *world, Entity ship, const Gun *gun, Vec3 muzzle) {
    const Form *form = form_of(world, ship);
    Vec3 barrel = quat_rotate(form->orientation, gun->direction);
    Motion mark;
    bool has_mark = targeting_mark(world, ship, &mark);
    Vec3 lead = has_mark ? guns_lead(form, muzzle, gun->speed, &mark) : VEC3_ZERO;
    if (!vec3_is_zero(lead) && vec3_angle(barrel, lead) <= gun->gimbal) {
        return lead;
    }
    const Controls *controls = engine->read(world, ship, engine->controls_state);
    bool aimed = controls && !vec3_is_zero(controls->aim) && gun->kind != GUN_BEAM;
    return aimed && vec3_angle(barrel, controls->aim) <= gun->gimbal ? controls->aim : barrel;
}

/* A beam would only run down the bank on a target that is ahead but out of its reach. */
static bool waits_for_range(World *world, Entity ship, const Gun *gun) {
    const Form *target =
        gun->kind == GUN_BEAM ? form_of(world, targeting_target(world, ship)) : NULL;
    if (!target) {
        return false;
    }
    const Guns *guns = engine->read(world, ship, &guns_state);
    Motion muzzle = form_motion_at(form_of(world, ship), gun->at);
    Vec3 offset = vec3_sub(target->position, muzzle.position);
    Vec3 barrel = quat_rotate(muzzle.orientation, gun->direction);
    return vec3_length(offset) > gun->range + target->design->radius &&
           vec3_angle(barrel, offset) < radians(guns->wait_cone);
}

static void show_beams_target(World *world, Entity ship) {
    const Beams *shown = engine->read(world, ship, &beams_state);
    const Targeting *targeting = shown ? engine->read(world, ship, &targeting_state) : NULL;
    if (targeting &&
        (!entity_equal(shown->target, targeting->target) || shown->part != targeting->part)) {
        Beams *beams = engine->write(world, ship, &beams_state);
        beams->target = targeting->target;
        beams->part = targeting->part;
    }
}

/* Mostly none is, which this tells without a look at the design. */
static bool is_any_ready(const Guns *guns, double time) {
    for (size_t i = 0; !guns->overheated && i < guns->barrels.count; i++) {
        if (is_ready(&guns->barrels.items[i], time)) {
            return true;
        }
    }
    return false;
}

static ActionResult run_shoot(const ActionCall *call) {
    World *world = call->world;
    Entity ship = call->user;
    const Form *form = form_of(world, ship);
    if (!form->physical) {
        return ACTION_DONE;
    }
    show_beams_target(world, ship);
    const Guns *guns = engine->read(world, ship, &guns_state);
    double time = now(world);
    size_t count = is_any_ready(guns, time) ? form->design->gun_count : 0;
    for (size_t i = 0; i < count; i++) {
        const Gun *gun = &form->design->guns[i];
        if (is_ready(&guns->barrels.items[gun->mount], time) &&
            is_chosen(guns, form->design, gun) && !waits_for_range(world, ship, gun)) {
            Vec3 muzzle = form_motion_at(form, gun->at).position;
            Vec3 direction = guns_stray(world, ship, gun, lay_gun(world, ship, gun, muzzle));
            guns_discharge(world, ship, gun, muzzle, direction);
        }
    }
    return ACTION_GOES_ON;
}

static const char *refuse_next_group(const ActionCall *call) {
    const Guns *guns = engine->read(call->world, call->user, &guns_state);
    const Mind *mind = engine->read(call->world, call->user, engine->mind_state);
    if (mind && mind->behaviour) {
        return "The AI pilot fires all guns.";
    }
    return guns->has_choice ? NULL : "This ship's guns are all in one group.";
}

static ActionResult run_next_group(const ActionCall *call) {
    const Design *design = form_of(call->world, call->user)->design;
    Guns *guns = engine->write(call->world, call->user, &guns_state);
    choose_group(guns, design, group_after(design, guns->group));
    return ACTION_DONE;
}

/* At an even share of power, half of the cooling is the pumps' work. */
static void cool(World *world, Entity ship) {
    const Design *design = form_of(world, ship)->design;
    double seconds = TICK_SECONDS * (1 + power_gun_level(world, ship)) / 2;
    Guns *guns = engine->write(world, ship, &guns_state);
    guns->heat = 0;
    guns->overheated = false;
    for (size_t i = 0; i < design->gun_count; i++) {
        const Gun *gun = &design->guns[i];
        Barrel *barrel = &guns->barrels.items[gun->mount];
        barrel->heat = fmax(0, barrel->heat - gun->cooling * seconds);
        barrel->overheated &= barrel->heat > guns->resume_heat;
        if (barrel->heat > 0 && is_chosen(guns, design, gun)) {
            guns->heat = fmax(guns->heat, barrel->heat);
            guns->overheated |= barrel->overheated;
        }
    }
}

static bool is_warm(const Guns *guns) {
    bool warm = guns->heat > 0;
    for (size_t i = 0; i < guns->barrels.count; i++) {
        warm |= guns->barrels.items[i].heat > 0;
    }
    return warm;
}

void guns_cool(World *world) {
    StateArray all = engine->all(world, &guns_state);
    const Guns *guns = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (is_warm(&guns[i])) {
            cool(world, all.entities[i]);
        }
    }
}

void guns_declare(World *world) {
    static const Action shoot = {"shoot", PHASE_ACT, .held = true, .needs = {"guns"},
                                 .run = run_shoot};
    static const Action next_group = {"next_weapon_group", PHASE_AT_ONCE, .needs = {"guns"},
                                      .refuse = refuse_next_group, .run = run_next_group};
    engine->declare_state(world, &guns_state);
    engine->declare_state(world, &beams_state);
    engine->declare_action(world, &shoot);
    engine->declare_action(world, &next_group);
}
