#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "fakes.h"
#include "testing.h"

static void open_visit(Network *network, const Visit *visit) {
    (void)network;
    assert_false(rig.is_open);
    rig.is_open = true;
    rig.visit = *visit;
    snprintf(rig.save_folder, PATH_SIZE, "%s", visit->save_folder ? visit->save_folder : "");
    snprintf(rig.recording, PATH_SIZE, "%s", visit->record ? visit->record : "");
    rig.link = (Link){.status = SESSION_CONNECTING};
}

static const char *close_visit(Network *network) {
    (void)network;
    rig.is_open = false;
    return NULL;
}

static Link update(Network *network, double now) {
    (void)network;
    (void)now;
    assert_true(rig.is_open);
    return rig.link;
}

static void set_controls(Network *network, Controls controls) {
    (void)network;
    assert_true(rig.is_open);
    rig.controls = controls;
}

static void hold(Network *network, const char *action, bool held) {
    (void)network;
    *(text_equal(action, "shoot") ? &rig.is_shooting : &rig.is_holding_another) = held;
}

static void send_input(Network *network, double now) {
    (void)network;
    assert_true(now == rig.now);
    rig.sends++;
}

static void request(Network *network, const char *action, const char *text) {
    (void)network;
    snprintf(rig.request_text, sizeof rig.request_text, "%s", text ? text : "");
    size_t used = strlen(rig.requests);
    snprintf(rig.requests + used, sizeof rig.requests - used, "%s ", action);
}

static void ask(Network *network, const char *action, Particulars particulars) {
    request(network, action, particulars.text);
    rig.asked = particulars;
}

static void ask_pause(Network *network, bool pause) {
    (void)network;
    assert_true(rig.is_open);
    rig.wants_pause = pause;
}

static bool lead_point(Network *network, const ReplicaEntity *target, double speed, Vec3 *point) {
    (void)network;
    (void)target;
    (void)speed;
    *point = rig.lead;
    return !vec3_is_zero(rig.lead);
}

static void refit(Network *network, const char *name, const char *text) {
    (void)network;
    (void)name;
    free(rig.refitted);
    rig.refitted = memory_copy_text(text);
}

static int64_t note_words(char *noted, size_t size, const char *const *words, size_t count) {
    assert_true(rig.is_open);
    noted[0] = '\0';
    for (size_t i = 0; i < count; i++) {
        snprintf(noted + strlen(noted), size - strlen(noted), "[%s]", words[i]);
    }
    return ++rig.questions;
}

static int64_t command(Network *network, const char *const *words, size_t count) {
    (void)network;
    return note_words(rig.command, sizeof rig.command, words, count);
}

static int64_t complete(Network *network, const char *const *words, size_t count) {
    (void)network;
    return note_words(rig.completion, sizeof rig.completion, words, count);
}

static bool own_key(Network *network, char key[KEY_DIGITS_SIZE], Error *error) {
    (void)network;
    (void)error;
    snprintf(key, KEY_DIGITS_SIZE, "%s", RIG_OWN_KEY);
    return true;
}

static void look(Network *network, Vec3 eye, uint64_t followed) {
    (void)network;
    rig.eye = eye;
    rig.followed = followed;
}

static void consult(Network *network) {
    (void)network;
}

/* Every order is carried out at once. */
static void order_replay(Network *network, ReplayOrder order, double amount) {
    (void)network;
    ReplayStatus *replay = &rig.replay;
    if (order == REPLAY_SET_SPEED) {
        replay->speed = amount;
    } else if (order == REPLAY_SEEK) {
        replay->tick = (int64_t)amount;
        rig.link.clock.jumps++;
    } else {
        replay->is_playing = order == REPLAY_PLAY;
        replay->tick += order == REPLAY_STEP;
    }
    replay->wanted = replay->tick;
    rig.link.paused = !replay->is_playing;
}

static void set_own_content(Network *network, Content *content) {
    (void)network;
    rig.own_content = content;
}

static void choose_ship(Network *network, const char *ship) {
    (void)network;
    snprintf(rig.chosen_ship, sizeof rig.chosen_ship, "%s", ship);
}

Network fake_network = {open_visit, close_visit,  update,          set_controls, hold,
                        send_input, request,      ask_pause,       lead_point,   refit,
                        ask,        command,      complete,        own_key,      look,
                        consult,    order_replay, set_own_content, choose_ship};

static bool search(Scout *scout, Error *error) {
    (void)scout;
    (void)error;
    rig.searches++;
    rig.is_searching = true;
    return true;
}

static bool is_searching(Scout *scout) {
    (void)scout;
    return rig.is_searching;
}

static size_t found(Scout *scout, Sighting *out, size_t capacity) {
    (void)scout;
    assert_true(capacity >= rig.sighting_count);
    memcpy(out, rig.sightings, rig.sighting_count * sizeof *out);
    return rig.sighting_count;
}

static Sighting check(Scout *scout, const char *address) {
    (void)scout;
    (void)address;
    return rig.checked;
}

static size_t players(Scout *scout, const Sighting *server, SightedPlayer *out, size_t capacity) {
    (void)scout;
    (void)server;
    assert_true(capacity >= rig.player_count);
    memcpy(out, rig.players, rig.player_count * sizeof *out);
    return rig.player_count;
}

Scout fake_scout = {search, is_searching, found, check, players};
