/* The server's message reader: four clients come, go and say anything, while the world ticks. */
#include <stdio.h>
#include <string.h>

#include "game.h"
#include "protocol/manifest.h"
#include "script.h"
#include "server/admin/admin.h"
#include "server/host/swapper.h"

/* A step's argument is its peer, or a number of ticks or seconds. */
enum { SEND, TICK, CONNECT, DISCONNECT, WAIT, WITNESS_LEAVES, SEND_IN_BULK, KINDS };
enum { MOST_TICKS = 90, MOST_STEPS = 256 };
/* Bits of the first step's argument. */
enum { TEAMS = 1, WITH_ADMIN = 2 };
enum { ADMINS_PEER = 2 };

static Admin *admin;

void target_set_up(void) {
    game_set_up();
}

void target_mutate(Writer *input, Random *random) {
    script_mutate(input, random);
}

static void take_step(Step step, int *ticks_left) {
    Peer peer = step.argument % WITNESS;
    int kind = step.kind % KINDS;
    if (kind == SEND) {
        stand_in_deliver(stand_in.server, LINK_MESSAGE, peer, step.body);
    } else if (kind == SEND_IN_BULK) {
        stand_in_deliver_in_bulk(stand_in.server, peer, step.body);
    } else if (kind == CONNECT || kind == DISCONNECT) {
        stand_in_deliver(stand_in.server, kind == CONNECT ? LINK_CONNECTED : LINK_DISCONNECTED,
                         peer, (Bytes){0});
    } else if (kind == WITNESS_LEAVES) {
        game_dismiss_witness();
    } else {
        int ticks = kind == TICK ? 1 + step.argument % 32 : 1;
        for (; ticks > 0 && *ticks_left > 0; ticks--, --*ticks_left) {
            game_step(kind == TICK ? TICK_SECONDS : step.argument);
            admin_tend(admin);
        }
    }
}

static void open_admin(Host *host, bool has_admin) {
    PublicKey key = link_peer(stand_in.server, ADMINS_PEER).key;
    game.has_admin = has_admin;
    *host = (Host){.world = game.world, .net = game.server};
    host->reloader = reloader_open(game.world, game.server, NULL, false);
    host->swapper = swapper_open(host, false);
    admin = admin_open(&(AdminDef){.fixed_admins = &key, .fixed_admin_count = has_admin},
                       &(Error){{0}});
    admin_take_charge(admin, host);
}

void target_run(Bytes input) {
    Step step;
    if (!script_next(&input, &step)) {
        return;
    }
    game_begin(step.argument & TEAMS, true);
    Host host;
    open_admin(&host, step.argument & WITH_ADMIN);
    int ticks_left = MOST_TICKS;
    for (int i = 0; i < MOST_STEPS && script_next(&input, &step); i++) {
        take_step(step, &ticks_left);
    }
    game_step(TICK_SECONDS);
    admin_close(admin);
    reloader_close(host.reloader);
    swapper_close(host.swapper);
    game_end();
}

static Writer seed, message;

static void add(uint8_t kind, uint8_t argument) {
    bool has_body = kind == SEND || kind == SEND_IN_BULK;
    script_add(&seed, (Step){kind, argument, has_body ? bytes_of(&message) : (Bytes){0}});
}

static void add_join(uint8_t peer, Hello hello) {
    hello.protocol = PROTOCOL_VERSION;
    hello.codecs = 1U << CODEC_DELTA;
    snprintf(hello.name, sizeof hello.name, "Ada");
    snprintf(hello.password, sizeof hello.password, PASSWORD);
    hello.designs[hello.design_count++] = content_design(game.content, "interceptor", NULL)->hash;
    add(CONNECT, peer);
    hello_write(&message, &hello);
    add(SEND, peer);
    add(TICK, 1);
}

static void add_flying(uint8_t peer) {
    for (int64_t i = 1; i <= 3; i++) {
        input_write(&message, &(InputMessage){.changes_seen = i,
                                              .receipts = {2 * i, UINT32_MAX},
                                              .sequence = i,
                                              .controls = {{0, 0, -1}, {0.5, 0, 0}, {0, 1, 0}},
                                              .held = {1, 0},
                                              .held_count = 2});
        add(SEND, peer);
        add(TICK, 1);
    }
}

static void seed_actions(uint8_t teams) {
    size_t count = 0;
    game_begin(teams, true);
    world_actions(game.world, &count);
    game_end();
    for (size_t action = 0; action < count; action++) {
        add(TICK, teams);
        add_join(0, (Hello){0});
        request_write(&message, &(Request){1, action, 3 + teams, 1, {10, 20, 30}, "hello"});
        add(SEND, 0);
        add(TICK, 2);
        fuzz_save_seed(&seed);
    }
}

static size_t index_of_action(const char *name) {
    game_begin(false, true);
    size_t count = 0;
    const Action *const *actions = world_actions(game.world, &count);
    size_t index = 0;
    while (actions[index] != world_action(game.world, name)) {
        index++;
    }
    game_end();
    return index;
}

/* An offer in bulk, then another whose one chunk is open to mutation. */
static void seed_refit(Bytes file) {
    Offer offer = {1, index_of_action("refit"), "mine.yaml", file};
    add(TICK, 0);
    add_join(0, (Hello){.ship = "gunship"});
    add_flying(0);
    message_begin(&message, MESSAGE_DESIGN_BUILT, 1);
    write_integer(&message, (int64_t)content_design(game.content, "gunship", NULL)->hash);
    add(SEND, 0);
    offer_write(&message, &offer);
    add(SEND_IN_BULK, 0);
    add(TICK, 3);
    offer.file.size = 100;
    offer_write(&message, &offer);
    stand_in_wrap_in_chunk(&message);
    add(SEND, 0);
    add(TICK, 3);
    fuzz_save_seed(&seed);
}

static void seed_ship_file(const char *id) {
    Bytes file = {0};
    const Node *root = content_item(game.content, "ships", id, NULL);
    char *text = node_write(root, MAX_SHIP_FILE_BYTES, &file.size);
    file.data = (const uint8_t *)text;
    add(TICK, 0);
    add_join(0, (Hello){.ship = "mine.yaml", .ship_file = file});
    add_flying(0);
    fuzz_save_seed(&seed);
    seed_refit(file);
    free(text);
}

static void seed_comings_and_goings(uint8_t teams) {
    add(TICK, teams);
    add_join(0, (Hello){.ship = "gunship"});
    add_join(2, (Hello){.watching = true});
    add_flying(0);
    add(DISCONNECT, 0);
    add(WAIT, 2);
    add_join(1, (Hello){.ship = "gunship", .resume = 2});
    add_join(0, (Hello){0});
    add_join(3, (Hello){0});
    bye_write(&message, BYE_LEAVING, "");
    add(SEND, 1);
    add(WAIT, 20);
    add(WAIT, 70);
    fuzz_save_seed(&seed);
}

static void seed_fetching(void) {
    Manifest manifest = manifest_of(game.content, NULL);
    add(TICK, 0);
    add_join(0, (Hello){.fetches = true});
    fetch_write(&message, &manifest, &(Wanted){{1, 6}});
    add(SEND, 0);
    add(TICK, 8);
    Hello again = {.protocol = PROTOCOL_VERSION,
                   .codecs = 1U << CODEC_DELTA,
                   .password = PASSWORD,
                   .fetches = true,
                   .content = manifest.digest};
    hello_write(&message, &again);
    add(SEND, 0);
    add_flying(0);
    fuzz_save_seed(&seed);
    manifest_free(&manifest);
}

static void seed_pause(void) {
    add(TICK, 0);
    add(WITNESS_LEAVES, 0);
    add_join(0, (Hello){0});
    message_begin(&message, MESSAGE_PAUSE, 1);
    write_flag(&message, true);
    add(SEND, 0);
    add_flying(0);
    add_join(2, (Hello){0});
    fuzz_save_seed(&seed);
}

/* Its words are parted by commas. */
static void add_line(uint8_t peer, MessageType type, const char *words) {
    CommandLine line = {.id = 1};
    char copy[COMMAND_LINE_SIZE];
    snprintf(copy, sizeof copy, "%s", words);
    for (const char *word = strtok(copy, ","); word; word = strtok(NULL, ",")) {
        command_line_add(&line, word);
    }
    command_line_write(&message, type, &line);
    add(SEND, peer);
}

/* Each from a player who is no admin, and then over an admin's link. */
static void seed_commands(uint8_t setting, const char *const *lines) {
    add(TICK, setting);
    add_join(0, (Hello){0});
    add(CONNECT, ADMINS_PEER);
    admin_hello_write(&message);
    add(SEND, ADMINS_PEER);
    for (; *lines; lines++) {
        add_line(0, MESSAGE_COMMAND, *lines);
        add_line(ADMINS_PEER, MESSAGE_COMPLETE, *lines);
        add_line(ADMINS_PEER, MESSAGE_COMMAND, *lines);
        add(TICK, 1);
    }
    add_join(1, (Hello){0});
    fuzz_save_seed(&seed);
}

static void seed_admins(void) {
    static const char *const scripts[][8] = {
        {"help", "help,ban", "status", "players", "say,Good,day", "kick,#2,Bye", "players,recent"},
        {"ban,Ada,30m,Too loud", "bans", "ban,0.0.0.0/8,forever", "unban,Ada", "unban,0.0.0.0/8"},
        {"admins,add,Ada", "admins", "admins,remove,00000000", "allow,add,2", "allow,list",
         "allow,remove,Ada"},
        {"scenario", "scenario,skirmish", "save", "backup", "drain", "drain,cancel", "stop"},
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        seed_commands(WITH_ADMIN, scripts[i]);
    }
    seed_commands(0, (const char *[]){"kick,Witness", "ban,Witness", NULL});
}

void target_make_seeds(void) {
    seed_admins();
    for (uint8_t teams = 0; teams < 2; teams++) {
        seed_actions(teams);
        seed_comings_and_goings(teams);
    }
    seed_ship_file("interceptor");
    seed_pause();
    seed_fetching();
}
