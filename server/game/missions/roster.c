#include <stdio.h>

#include "server/game/combat/combat.h"
#include "server/game/missions/log.h"
#include "server/game/missions/missions.h"
#include "server/game/universe/galaxy.h"

/* The game entity's: how pilots get their ships. */
typedef struct {
    char ship[CONTENT_ID_SIZE]; /* templates */
    char bot[CONTENT_ID_SIZE];
    char bot_name[WORD_SIZE];
    char bot_ship[CONTENT_ID_SIZE]; /* a template; empty for `ship` */
    const Behaviour *behaviour;     /* of a ship that no player flies */
    double radius;                  /* ships start this far from the origin, facing it */
    double respawn;                 /* seconds after a death; 0 for never */
    int64_t lives;                  /* ships for each pilot; 0 for no limit */
    int64_t team;                   /* that every pilot is on, unless 0 */
    LIST(Vec3, 32) paints;          /* of stock ships, by seat from the second */
    Quat layout;                    /* turns the first two seats' line; drawn from the seed */
    int64_t seats_taken;
    int64_t bots_made;
} Launch;

static const char *const outcome_names[] = {"open", "won", "lost", NULL};

static const Field pilot_fields[] = {
    FIELD(Pilot, name, FIELD_TEXT, .seen_by = SEEN_BY_ALL),
    FIELD(Pilot, outcome, FIELD_CHOICE, .choices = outcome_names, .seen_by = SEEN_BY_ALL),
    FIELD(Pilot, ship, FIELD_ENTITY, .seen_by = SEEN_BY_ALL),
    FIELD(Pilot, seat, FIELD_INTEGER, .max = 1e9),
    FIELD(Pilot, kills, FIELD_INTEGER, .seen_by = SEEN_BY_ALL, .ranks = true),
    FIELD(Pilot, deaths, FIELD_INTEGER, .seen_by = SEEN_BY_ALL),
    FIELD(Pilot, spares, FIELD_INTEGER, .seen_by = SEEN_BY_OWNER),
    FIELD(Pilot, respawn_at, FIELD_NUMBER, .seen_by = SEEN_BY_ALL),
    FIELD(Pilot, ready, FIELD_FLAG, .seen_by = SEEN_BY_ALL),
    FIELD(Pilot, away, FIELD_FLAG, .seen_by = SEEN_BY_ALL),
    FIELD(Pilot, parked, FIELD_ENTITY),
    FIELD(Pilot, died_at, FIELD_NUMBER),
    FIELD(Pilot, killer, FIELD_ENTITY),
};

const State pilot_state = {
    .name = "pilot", .record = RECORD(Pilot, pilot_fields), .in_scenes = SCENE_OMITS_ENTITY};

static void fit_launch(World *world, Entity game, void *state) {
    ((Launch *)state)->layout = random_orientation(random_of(world, game));
}

static const Field a_color[] = {VALUE(Vec3, FIELD_VECTOR, .max = 1)};

static const Field launch_fields[] = {
    FIELD(Launch, ship, FIELD_TEXT, .folder = "entities", .initial_text = "ship"),
    FIELD(Launch, bot, FIELD_TEXT, .folder = "entities", .initial_text = "bot"),
    FIELD(Launch, bot_name, FIELD_TEXT, .initial_text = "Bandit"),
    FIELD(Launch, bot_ship, FIELD_TEXT, .folder = "entities"),
    FIELD(Launch, behaviour, FIELD_BEHAVIOUR),
    FIELD(Launch, radius, FIELD_NUMBER, .max = 1e6),
    FIELD(Launch, respawn, FIELD_NUMBER, .max = 3600),
    FIELD(Launch, lives, FIELD_INTEGER, .max = 1000, .seen_by = SEEN_BY_ALL),
    FIELD(Launch, team, FIELD_INTEGER, .max = 1000),
    LIST_FIELD(Launch, paints, a_color, ),
    FIELD(Launch, layout, FIELD_ROTATION, .working = true),
    FIELD(Launch, seats_taken, FIELD_INTEGER, .max = 1e9, .working = true),
    FIELD(Launch, bots_made, FIELD_INTEGER, .max = 1e9, .working = true),
};

static const State launch_state = {
    .name = "launch", .record = RECORD(Launch, launch_fields), .fit = fit_launch};

Entity roster_add_bot(World *world, int64_t number) {
    const Launch *launch = engine->read(world, engine->game(world), &launch_state);
    Entity bot = engine->spawn(world, launch->bot, NULL);
    Pilot *pilot = engine->add(world, bot, &pilot_state);
    if (pilot) {
        snprintf(pilot->name, sizeof pilot->name, "%s %d", launch->bot_name, (int)number);
    }
    return bot;
}

static void make_bots(World *world, Launch *launch) {
    while (launch->bots_made < level_of(world)->bots && !mission_is_idle(world)) {
        roster_add_bot(world, ++launch->bots_made);
    }
    stand_ins_update(world);
}

void roster_report_death(World *world, Entity entity) {
    Pilot *pilot = engine->write(world, entity, &pilot_state);
    pilot->deaths++;
    const Health *health = engine->read(world, pilot->ship, &health_state);
    pilot->killer = health ? health->attacker : NOBODY;
    pilot->died_at = now(world);
    const Pilot *killer = engine->read(world, pilot->killer, &pilot_state);
    const Label *label = engine->read(world, pilot->killer, &label_state);
    Notice notice = {.kind = "kill"};
    if (killer || label) {
        snprintf(notice.text, sizeof notice.text, "%s destroyed %s",
                 killer ? killer->name : label->text, pilot->name);
    } else {
        snprintf(notice.text, sizeof notice.text, "%s crashed", pilot->name);
    }
    Entity about[] = {entity, pilot->ship, pilot->killer};
    engine->notify_about(world, &notice, about, COUNT_OF(about));
}

/* A pilot on a team wins or loses with it. */
static void score_death(World *world, Entity entity, const Launch *launch) {
    Pilot *pilot = engine->write(world, entity, &pilot_state);
    roster_report_death(world, entity);
    pilot->ship = NOBODY;
    if (launch->respawn > 0 && (!launch->lives || pilot->deaths < launch->lives)) {
        pilot->respawn_at = now(world) + launch->respawn;
    } else if (pilot->outcome == OUTCOME_OPEN && !team_number(world, entity) &&
               !mission_is_played(world)) {
        pilot->outcome = OUTCOME_LOST;
    }
}

static void score_kills(World *world) {
    StateArray all = engine->all(world, &health_state);
    const Health *healths = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (healths[i].points <= 0 && engine->read(world, all.entities[i], &quarry_state)) {
            Pilot *killer = engine->write(world, healths[i].attacker, &pilot_state);
            if (killer) {
                killer->kills++;
                log_add(world, killer->ship, (Log){.kills = 1});
            }
        }
    }
}

static void mark_ship(World *world, Entity entity, const Pilot *pilot, const Launch *launch) {
    Owned *owned = engine->add(world, pilot->ship, &owned_state);
    owned->owner = entity;
    Label *label = engine->add(world, pilot->ship, &label_state);
    snprintf(label->text, sizeof label->text, "%s", pilot->name);
    bool is_stock = engine->is_stock(world, form_of(world, pilot->ship)->design);
    if (is_stock && pilot->seat > 1 && launch->paints.count) {
        Paint *paint = engine->add(world, pilot->ship, &paint_state);
        paint->color = launch->paints.items[(size_t)(pilot->seat - 2) % launch->paints.count];
    }
    teams_dress(world, entity, pilot->ship);
    if (launch->team) {
        Team team = {launch->team, "Pilots"};
        *(Team *)engine->add(world, entity, &team_state) = team;
        *(Team *)engine->add(world, pilot->ship, &team_state) = team;
    }
}

static Entity spawn_ship(World *world, Entity pilot, const Launch *launch, Lineup *lineup) {
    const Player *player = engine->read(world, pilot, engine->player_state);
    const Design *design = player && player->design ? player->design : level_of(world)->ship;
    const char *template = !player && launch->bot_ship[0] ? launch->bot_ship : launch->ship;
    Motion start = start_find(world, pilot, design, launch->radius, launch->layout, lineup);
    Placement placement = {design, NOBODY, start.position, start.orientation};
    Entity ship = engine->spawn(world, template, &placement);
    Form *form = engine->write(world, ship, engine->form_state);
    if (form) {
        form->velocity = vec3_add(form->velocity, start.velocity);
    }
    return ship;
}

/* Puts a pilot in the ship that it has just been given. */
static void board(World *world, Entity entity, const Pilot *pilot, const Launch *launch) {
    Player *player = engine->write(world, entity, engine->player_state);
    mark_ship(world, entity, pilot, launch);
    if (player) {
        player->avatar = pilot->ship;
    }
    if (launch->behaviour && (!player || player->watching)) {
        engine->set_behaviour(world, pilot->ship, launch->behaviour->name);
    }
}

Entity roster_replace_ship(World *world, Entity entity, const Design *design) {
    const Launch *launch = engine->read(world, engine->game(world), &launch_state);
    Pilot *pilot = engine->write(world, entity, &pilot_state);
    const Form *form = form_of(world, pilot->ship);
    Placement placement = {design, NOBODY, form->position, form->orientation};
    Entity ship = engine->spawn(world, launch->ship, &placement);
    if (!entity_is_nobody(ship)) {
        engine->destroy(world, pilot->ship);
        pilot->ship = ship;
        board(world, entity, pilot, launch);
    }
    return ship;
}

static void seat_pilot(World *world, Entity entity, Launch *launch, Muster *muster) {
    Pilot *pilot = engine->write(world, entity, &pilot_state);
    const Player *player = engine->read(world, entity, engine->player_state);
    if (player) {
        snprintf(pilot->name, sizeof pilot->name, "%s", player->name);
    }
    pilot->seat = pilot->seat ? pilot->seat : ++launch->seats_taken;
    teams_enrol(world, muster, entity);
}

static void launch_ship(World *world, Entity entity, const Launch *launch, Lineup *lineup) {
    Pilot *pilot = engine->write(world, entity, &pilot_state);
    pilot->ship = spawn_ship(world, entity, launch, lineup);
    if (entity_is_nobody(pilot->ship)) {
        pilot->respawn_at = now(world) + 10;
        return;
    }
    pilot->respawn_at = 0;
    pilot->spares = launch->lives ? launch->lives - pilot->deaths - 1 : 0;
    board(world, entity, pilot, launch);
}

typedef struct {
    int64_t serial;
    Entity pilot;
} Due;

static int compare_due(const void *a, const void *b) {
    return COMPARE(((const Due *)a)->serial, ((const Due *)b)->serial);
}

static bool is_due(World *world, const Pilot *pilot) {
    return !pilot->seat || (pilot->respawn_at > 0 && now(world) >= pilot->respawn_at);
}

static void launch_together(World *world, Launch *launch, const Due *due, size_t count) {
    Muster muster = teams_muster(world);
    for (size_t i = 0; i < count; i++) {
        seat_pilot(world, due[i].pilot, launch, &muster);
    }
    Lineup lineup = {0};
    for (size_t i = 0; i < count; i++) {
        launch_ship(world, due[i].pilot, launch, &lineup);
    }
    lineup_free(&lineup);
}

/* The oldest pilot goes first, so that no list's order decides who starts where. */
static void launch_those_due(World *world, Launch *launch) {
    ARRAY(Due) due = {0};
    StateArray all = engine->all(world, &pilot_state);
    const Pilot *pilots = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (!entity_is_nobody(pilots[i].ship) && !health_is_alive(world, pilots[i].ship)) {
            score_death(world, all.entities[i], launch);
        } else if (is_due(world, &pilots[i])) {
            ARRAY_PUSH(due, (Due){identity_of(world, all.entities[i])->serial, all.entities[i]});
        }
    }
    ARRAY_SORT(due, compare_due);
    if (due.count) {
        launch_together(world, launch, due.items, due.count);
    }
    free(due.items);
}

void roster_update(World *world) {
    Launch *launch = engine->add(world, engine->game(world), &launch_state);
    score_kills(world);
    /* In a universe, careers give players their ships. */
    if (!universe_is_played(world)) {
        make_bots(world, launch);
        launch_those_due(world, launch);
        arena_update(world, launch->radius);
    }
    match_count_pilots(world);
}

bool pilot_is_in_play(World *world, Entity entity) {
    const Pilot *pilot = engine->read(world, entity, &pilot_state);
    return pilot && (!pilot->seat || !entity_is_nobody(pilot->ship) || pilot->respawn_at > 0);
}

void roster_declare(World *world) {
    engine->declare_state(world, &start_state);
    engine->declare_state(world, &pilot_state);
    engine->declare_state(world, &launch_state);
    arena_declare(world);
}
