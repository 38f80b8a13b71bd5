/* Seeded duels between AI pilots, for judging pilots and balancing ships. */
#include <jansson.h>
#include <stdio.h>

#include "common/content/playable.h"
#include "common/log.h"
#include "common/text.h"
#include "server/offline/commands.h"

enum { PLAYER_NUMBER = 1, SIDES = 2, DRAWN = SIDES, UNFINISHED, RESULTS };

static const Engine *const services = &engine_services;

typedef struct {
    const char *skill; /* NULL leaves these two to the scenario */
    const char *behaviour;
} Side;

typedef struct {
    GameDef game;
    Words mods;
    Words ships;
    Side sides[SIDES];
    int duels;
    double seconds;
    bool mirrors;
    bool json;
    Content *content;
} Tournament;

/* The duels of two ships. The first side is the pilot of `simulate`, and the second is its bot. */
typedef struct {
    const Design *designs[SIDES]; /* NULL for the scenario's */
    char names[SIDES][CONTENT_ID_SIZE];
    int results[RESULTS]; /* the first two are each side's wins */
    double shots[SIDES];
    double hits[SIDES];
    double seconds;
    json_t *unfinished; /* seeds */
} Pairing;

static void parse(Tournament *run, int argc, char **argv) {
    const Option options[] = {
        {"--ship", "ID_OR_FILE", "enter a ship; repeatable, and each meets each other one",
         .words = &run->ships},
        {"--mirrors", NULL, "each ship also meets itself", .flag = &run->mirrors},
        {"--duels", "N", "for each pairing (default: 200)", .integer = &run->duels, .min = 1,
         .max = 1e6},
        {"--seed", "N", "of the first duel; the rest count up (default: 1)",
         .unsigned_integer = &run->game.seed},
        {"--seconds", "S", "after which a duel is unfinished (default: 180)",
         .number = &run->seconds, .max = 1e5},
        {"--skill", "LEVEL", "of the first side: rookie, regular or ace",
         .text = &run->sides[0].skill},
        {"--rival-skill", "LEVEL", "of the second side", .text = &run->sides[1].skill},
        {"--behaviour", "NAME", "of the first side, such as fighter, charger or sniper",
         .text = &run->sides[0].behaviour},
        {"--rival-behaviour", "NAME", "of the second side", .text = &run->sides[1].behaviour},
        {"--scenario", "ID", "where they meet (default: duel)", .text = &run->game.scenario},
        {"--mod", "PATH", "lay a pack over the base one; repeatable", .words = &run->mods},
        MODULE_OPTIONS(run->game.modules),
        {"--json", NULL, "print the result as JSON", .flag = &run->json},
    };
    Command command = {.program = "driftyard-server tournament",
                       .usage = "[OPTIONS]",
                       .summary = "Plays seeded duels between AI pilots, and counts who wins.\n"
                                  "With no --ship, both fly the scenario's.",
                       .options = options,
                       .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    run->game.mods = &run->mods;
}

static bool brief(World *world, Entity ship, const Side *side, Error *error) {
    if (side->behaviour && !services->set_behaviour(world, ship, side->behaviour)) {
        return error_set(error, "unknown behaviour '%s'", side->behaviour);
    }
    Invocation level = {0};
    text_copy_printable(level.text, sizeof level.text, side->skill ? side->skill : "");
    const char *refusal = side->skill ? services->invoke(world, ship, "set_skill", &level) : NULL;
    return !refusal || error_set(error, "skill '%s': %s", level.text, refusal);
}

/* The ship that the last tick launched beside the player's: the newest that has a mind. */
static Entity find_rival(World *world, Entity own) {
    StateArray all = services->all(world, services->mind_state);
    Entity rival = NOBODY;
    for (size_t i = 0; i < all.count; i++) {
        Entity ship = all.entities[i];
        if (!entity_equal(ship, own) && world_number(world, ship, "flight.speed_limit") > 0 &&
            world_number(world, ship, "identity.serial") >
                world_number(world, rival, "identity.serial")) {
            rival = ship;
        }
    }
    return rival;
}

static bool launch(const Tournament *run, Pairing *pairing, World *world, Entity ships[SIDES],
                   Error *error) {
    Level *level = services->write(world, services->game(world), services->level_state);
    level->ship = pairing->designs[1] ? pairing->designs[1] : level->ship;
    Player entrant = {
        .number = PLAYER_NUMBER, .name = "Pilot", .watching = true, .design = pairing->designs[0]};
    world_input(world, &(Input){.kind = INPUT_JOIN, .player = entrant});
    if (!world_tick_strictly(world, error)) {
        return false;
    }
    const Player *player =
        services->read(world, world_player(world, PLAYER_NUMBER), services->player_state);
    ships[0] = player ? player->avatar : NOBODY;
    ships[1] = find_rival(world, ships[0]);
    for (int side = 0; side < SIDES; side++) {
        const Form *form = services->read(world, ships[side], services->form_state);
        if (!form) {
            return error_set(error, "'%s' does not launch two ships", run->game.scenario);
        }
        text_copy_printable(pairing->names[side], CONTENT_ID_SIZE, form->design->id);
        if (!brief(world, ships[side], &run->sides[side], error)) {
            return false;
        }
    }
    return true;
}

static void count_shots(Pairing *pairing, World *world) {
    Entity first = world_player(world, PLAYER_NUMBER);
    double shots = world_number(world, first, "marksmanship.shots");
    double hits = world_number(world, first, "marksmanship.hits");
    pairing->shots[0] += shots;
    pairing->hits[0] += hits;
    pairing->shots[1] += world_number(world, services->game(world), "marksmanship.shots") - shots;
    pairing->hits[1] += world_number(world, services->game(world), "marksmanship.hits") - hits;
}

/* Returns the side that won, DRAWN or UNFINISHED. */
static int fight(const Tournament *run, Pairing *pairing, World *world, const Entity ships[SIDES]) {
    bool flies[SIDES] = {true, true};
    for (int64_t left = llround(run->seconds * TICKS_PER_SECOND); left > 0 && flies[0] && flies[1];
         left--) {
        world_tick(world);
        pairing->seconds += TICK_SECONDS;
        flies[0] = services->exists(world, ships[0]);
        flies[1] = services->exists(world, ships[1]);
    }
    count_shots(pairing, world);
    if (flies[0] == flies[1]) {
        return flies[0] ? UNFINISHED : DRAWN;
    }
    return flies[0] ? 0 : 1;
}

static bool play_duel(const Tournament *run, Pairing *pairing, uint64_t seed, Error *error) {
    WorldDef def = world_default_def(run->content, 1, -1);
    def.seed = seed;
    def.modules = run->game.modules;
    World *world = world_create(&def, error);
    Entity ships[SIDES];
    bool ok = world && (seed != run->game.seed || world_check_content(world, error)) &&
              world_load_level(world, run->game.scenario, error) &&
              launch(run, pairing, world, ships, error);
    if (ok) {
        int result = fight(run, pairing, world, ships);
        pairing->results[result]++;
        if (result == UNFINISHED) {
            json_array_append_new(pairing->unfinished, json_integer((json_int_t)seed));
        }
    }
    world_destroy(world);
    return ok;
}

static json_t *describe_side(const Pairing *pairing, int side) {
    return json_pack("{ss si sI sI}", "ship", pairing->names[side], "wins", pairing->results[side],
                     "shots", (json_int_t)pairing->shots[side], "hits",
                     (json_int_t)pairing->hits[side]);
}

static void print_row(const Tournament *run, const Pairing *pairing) {
    printf("%-14s %-14s %5d %5d %5d %10d %7.0f", pairing->names[0], pairing->names[1],
           pairing->results[0], pairing->results[1], pairing->results[DRAWN],
           pairing->results[UNFINISHED], pairing->seconds / run->duels);
    for (int side = 0; side < SIDES; side++) {
        printf(" %7.0f %3.0f%%", pairing->shots[side] / run->duels,
               100 * pairing->hits[side] / fmax(pairing->shots[side], 1));
    }
    putchar('\n');
    fflush(stdout);
}

static bool play_pairing(const Tournament *run, const Design *first, const Design *second,
                         json_t *pairings, Error *error) {
    Pairing pairing = {.designs = {first, second}, .unfinished = json_array()};
    bool ok = true;
    for (int duel = 0; ok && duel < run->duels; duel++) {
        ok = play_duel(run, &pairing, run->game.seed + (uint64_t)duel, error);
    }
    if (ok && !run->json) {
        if (!json_array_size(pairings)) {
            puts("First          Second           Won  Lost Drawn Unfinished Seconds   Shots  Hit"
                 "  Theirs  Hit");
        }
        print_row(run, &pairing);
    }
    json_array_append_new(pairings,
                          json_pack("{s[oo] si so sf}", "sides", describe_side(&pairing, 0),
                                    describe_side(&pairing, 1), "drawn", pairing.results[DRAWN],
                                    "unfinished", pairing.unfinished, "mean_seconds",
                                    pairing.seconds / run->duels));
    return ok;
}

static bool play_all(const Tournament *run, json_t *pairings, Error *error) {
    const Design *designs[MAX_WORDS] = {0};
    size_t count = run->ships.count ? run->ships.count : 1;
    bool ok = true;
    for (size_t i = 0; ok && i < run->ships.count; i++) {
        designs[i] = design_open_ship(run->content, run->ships.items[i], error);
        ok = designs[i] != NULL;
    }
    for (size_t first = 0; first < count; first++) {
        for (size_t second = first + (count > 1 && !run->mirrors); ok && second < count; second++) {
            ok = play_pairing(run, designs[first], designs[second], pairings, error);
        }
    }
    for (size_t i = 0; i < count; i++) {
        design_release(designs[i]);
    }
    return ok;
}

int tournament_command(int argc, char **argv) {
    Tournament run = {.game = {.scenario = "duel", .seed = 1}, .duels = 200, .seconds = 180};
    parse(&run, argc, argv);
    Error error;
    run.content = game_load_content(&run.game, &error);
    json_t *pairings = json_array();
    json_t *result = json_pack("{si so}", "duels", run.duels, "pairings", pairings);
    bool ok = run.content &&
              scenario_is_playable(run.content, &run.game.modules, run.game.scenario, &error) &&
              play_all(&run, pairings, &error);
    if (!ok) {
        log_error("%s", error.message);
    } else if (run.json) {
        json_dumpf(result, stdout, JSON_REAL_PRECISION(6));
        putchar('\n');
    }
    json_decref(result);
    if (run.content) {
        content_release(run.content);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
