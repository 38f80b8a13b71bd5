/* Players who ask anything of a universe, come and go, and have it saved under them. Whatever they
 * do, the ledger must balance. */
#include <assert.h>
#include <stdio.h>

#include "protocol/messages.h"
#include "script.h"
#include "server/game/career/career.h"
#include "server/game/universe/ledger.h"
#include "server/world/edit.h"
#include "universe.h"

/* A step's argument is its player, or a number of ticks. A DEAL is a request with a good ticket. */
enum { DEAL, REQUEST, TICK, LEAVE_OR_JOIN, RELOAD, KINDS };
enum { MOST_STEPS = 48, MOST_TICKS = 240, REQUESTS_A_SEED = 4 };

static World *world;
static Writer beginning;

void target_set_up(void) {
    world = universe_begin();
    world_save(world, &beginning);
}

void target_mutate(Writer *input, Random *random) {
    script_mutate(input, random);
}

static Entity entity_numbered(int64_t serial) {
    char word[WORD_SIZE];
    snprintf(word, sizeof word, "%lld", (long long)serial);
    return edit_entity_called(world, word);
}

/* False for one that the network would not pass. */
static bool read_request(Bytes body, Invocation *invocation) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, body, MAX_CLIENT_ELEMENTS);
    Request request;
    message_type(&reader);
    request_read(&reader, &request);
    bool is_sound = reader_ok(&reader);
    unpacked_free(&unpacked);

    size_t count = 0;
    const Action *const *actions = world_actions(world, &count);
    *invocation = (Invocation){actions[request.action % count],
                               .targets = {request.target != 0, {entity_numbered(request.target)}},
                               .amount = request.amount, .point = request.point};
    snprintf(invocation->text, sizeof invocation->text, "%s", request.text);
    return is_sound;
}

static void ask(int player, Bytes body, bool has_ticket) {
    Input input = {INPUT_REQUEST, .player.number = player};
    if (!read_request(body, &input.invocation)) {
        return;
    }
    const Career *career = career_at(world, career_of(world, world_player(world, player)));
    if (has_ticket && career) {
        input.invocation.point.x = (double)career->ticket + 1;
    }
    world_input(world, &input);
}

/* Returns the ticks that are to follow it. */
static int take_step(Step step) {
    int player = TRADER + step.argument % 2;
    int kind = step.kind % KINDS;
    if (kind == DEAL || kind == REQUEST) {
        ask(player, step.body, kind == DEAL);
    } else if (kind == LEAVE_OR_JOIN && entity_is_nobody(world_player(world, player))) {
        universe_join(world, player);
    } else if (kind == LEAVE_OR_JOIN) {
        world_input(world, &(Input){INPUT_LEAVE, .player.number = player});
    } else if (kind == RELOAD) {
        universe_reload(world);
    }
    return kind == TICK ? step.argument : 1;
}

void target_run(Bytes input) {
    universe_restore(world, &beginning);
    int ticks_left = MOST_TICKS;
    Step step;
    for (int i = 0; i < MOST_STEPS && ticks_left > 0 && script_next(&input, &step); i++) {
        for (int ticks = take_step(step); ticks > 0 && ticks_left > 0; ticks--, ticks_left--) {
            bool is_sound = world_tick_strictly(world, &(Error){{0}});
            assert(is_sound);
        }
        Flow flows = money_flows(world);
        assert(money_total(world) == flows.minted - flows.burned);
    }
}

static void add_request(Writer *seed, size_t action) {
    Writer message = {0};
    request_write(&message, &(Request){1, action, 0, 1, {0, 1, 0}, "courier"});
    for (int player = 0; player < 2; player++) {
        script_add(seed, (Step){DEAL, (uint8_t)player, bytes_of(&message)});
    }
    free(message.items);
}

void target_make_seeds(void) {
    size_t count = 0;
    world_actions(world, &count);
    Writer seed = {0};
    for (size_t action = 0; action < count; action++) {
        add_request(&seed, action);
        if (action % REQUESTS_A_SEED == REQUESTS_A_SEED - 1) {
            fuzz_save_seed(&seed);
        }
    }
    static const Step comings[] = {{LEAVE_OR_JOIN, 0, {0}}, {LEAVE_OR_JOIN, 1, {0}},
                                   {TICK, 20, {0}},         {RELOAD, 0, {0}},
                                   {LEAVE_OR_JOIN, 1, {0}}, {TICK, 20, {0}}};
    for (size_t i = 0; i < COUNT_OF(comings); i++) {
        script_add(&seed, comings[i]);
    }
    fuzz_save_seed(&seed);
}
