/* The client's message reader: a server says anything, while frames are drawn from the replica. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "client/net/replica_private.h"
#include "common/text.h"
#include "game.h"
#include "script.h"

/* A frame's argument is its length in 1/240 s. */
enum { RECEIVE, FRAME, DISCONNECT, RECEIVE_IN_BULK, KINDS };
enum { MOST_STEPS = 256, MOST_ENTITIES = 64, MOST_FIELDS = 8 };

void target_set_up(void) {
    game_set_up();
}

void target_mutate(Writer *input, Random *random) {
    script_mutate(input, random);
}

static void check_text(const char *text) {
    assert(text_is_printable(text, strlen(text)));
}

static void look_at_state(const Replica *replica, const ReplicaEntity *entity,
                          const DeclaredState *state) {
    for (size_t i = 0; i < state->fields.count && i < MOST_FIELDS; i++) {
        char path[2 * WIRE_NAME_SIZE];
        double numbers[32];
        snprintf(path, sizeof path, "%s.%s", state->name, state->fields.items[i].name);
        assert(isfinite(replica_number(entity, path, 0)));
        assert(vec3_is_finite(replica_vector(entity, path, VEC3_ZERO)));
        check_text(replica_text(entity, path));
        replica_key(replica_link(replica, entity, path));
        for (size_t left = replica_numbers(entity, path, numbers, COUNT_OF(numbers)); left--;) {
            assert(isfinite(numbers[left]));
        }
    }
}

static void look_at_entity(const Session *session, const ReplicaEntity *entity, bool closely) {
    const Replica *replica = session_replica(session);
    Motion motion = replica_motion(entity);
    assert(vec3_is_finite(motion.position) && vec3_is_finite(motion.velocity));
    assert(vec3_is_finite(quat_rotate(motion.orientation, VEC3_NOSE)));
    assert(!replica_design(entity) || replica_design(entity)->radius > 0);
    Vec3 lead;
    assert(!session_lead_point(session, entity, 900, &lead) || vec3_is_finite(lead));
    for (size_t i = 0; closely && i < replica->declarations.states.count; i++) {
        if (entity->states[i]) {
            look_at_state(replica, entity, &replica->declarations.states.items[i]);
        }
    }
}

/* Each frame looks closely at one entity in turn, which keeps a run quick. */
static void look(Session *session, size_t frame) {
    const Replica *replica = session_replica(session);
    assert(isfinite(replica_time(replica)));
    size_t count = replica_count(replica);
    for (size_t i = 0; i < count && i < MOST_ENTITIES; i++) {
        look_at_entity(session, replica_at(replica, i), i == frame % count);
    }
    replica_has(replica_player(replica), "pilot");
    const ReplicaEffect *effects = replica_effects(replica, &count);
    for (size_t i = 0; i < count; i++) {
        check_text(effects[i].name);
        assert(vec3_is_finite(effects[i].position) && effects[i].seconds >= 0);
    }
    const SessionNotice *notices = session_notices(session, &count);
    for (size_t i = 0; i < count; i++) {
        check_text(notices[i].from);
        check_text(notices[i].text);
    }
    const char *refusal = session_take_refusal(session);
    check_text(refusal ? refusal : "");
    check_text(session_server_name(session));
    check_text(session_end_reason(session));
    assert(!session_stats(session).decode_error || session_end_reason(session)[0]);
}

static void draw_frame(Session *session, double seconds, size_t frame) {
    stand_in.now += seconds;
    session_update(session, stand_in.now);
    look(session, frame);
    session_hold(session, "shoot", frame % 2);
    session_request(session, "say", replica_subject(session_replica(session)), "hello");
    if (frame % 8 == 7) {
        session_refit(session, "mine.yaml", "parts: []", 9);
    }
    session_send(session, stand_in.now);
}

void target_run(Bytes input) {
    stand_in = (StandIn){.now = 1000};
    Session *session = session_open(&(SessionDef){.address = "server", .content = game.content});
    size_t frames = 0;
    draw_frame(session, 0, frames++);
    Step step;
    for (int i = 0; i < MOST_STEPS && script_next(&input, &step); i++) {
        if (step.kind % KINDS == FRAME) {
            draw_frame(session, step.argument / 240.0, frames++);
        } else if (stand_in.client && step.kind % KINDS == RECEIVE_IN_BULK) {
            stand_in_deliver_in_bulk(stand_in.client, 0, step.body);
        } else if (stand_in.client) {
            bool is_message = step.kind % KINDS == RECEIVE;
            stand_in_deliver(stand_in.client, is_message ? LINK_MESSAGE : LINK_DISCONNECTED, 0,
                             step.body);
        }
    }
    draw_frame(session, 0.1, frames);
    session_close(session);
}

static Writer seed;

static void record(Bytes message) {
    script_add(&seed, (Step){RECEIVE, 0, message});
}

static void blow_up_witness(void) {
    const Engine *engine = &engine_services;
    const Player *player =
        engine->read(game.world, world_player(game.world, 1), engine->player_state);
    engine->invoke(game.world, player->avatar, "damage",
                   &(Invocation){.targets = {1, {player->avatar}}, .amount = 1e6});
}

/* What a real server sends, from the welcome to the goodbye. */
static void record_visit(bool teams, bool has_content, int ticks) {
    game.overhear = record;
    game_begin(teams, has_content);
    for (int tick = 0; tick < ticks; tick++) {
        game_step(TICK_SECONDS);
        if (tick % 4 == 0) {
            script_add(&seed, (Step){FRAME, 16, {0}});
        }
        if (tick == 8) {
            session_request(game.witness, "say", NULL, "hello");
            session_request(game.witness, "ready", NULL, NULL);
        } else if (tick == 20) {
            blow_up_witness();
        }
        session_ask_pause(game.witness, tick == 12);
    }
    net_server_kick(game.server, 1, "Goodbye.");
    game_end();
}

/* Its text is open to mutation, as one in recorded chunks is not. */
static void seed_design_in_bulk(void) {
    const Design *design = content_design(game.content, "asteroid-1", NULL);
    Writer message = {0};
    game.overhear = record;
    game_begin(true, true);
    game_end();
    message_begin(&message, MESSAGE_DESIGN_TEXT, 2);
    write_integer(&message, 7);
    write_bytes(&message, design->text, design->text_size);
    script_add(&seed, (Step){RECEIVE_IN_BULK, 0, bytes_of(&message)});
    script_add(&seed, (Step){FRAME, 16, {0}});
    message_begin(&message, MESSAGE_DESIGN, 3);
    write_count(&message, 0);
    write_integer(&message, 7);
    write_nil(&message);
    record(bytes_of(&message));
    fuzz_save_seed(&seed);
    free(message.items);
}

static void seed_declarations(void) {
    static const char *const states[][2] = {{"health", "points"}, {"match", "remaining"}};
    game.overhear = record;
    game_begin(true, true);
    for (int tick = 0; tick < 8; tick++) {
        game_step(TICK_SECONDS);
        script_add(&seed, (Step){FRAME, 16, {0}});
    }
    Writer message = {0};
    message_begin(&message, MESSAGE_DECLARATIONS, 4);
    write_integer(&message, 8);
    write_array(&message, COUNT_OF(states));
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        write_array(&message, 2);
        write_text(&message, states[i][0]);
        write_array(&message, 1);
        write_array(&message, 4);
        write_text(&message, states[i][1]);
        write_integer(&message, WIRE_NUMBER);
        write_nil(&message);
        write_array(&message, 0);
    }
    write_array(&message, 0);
    write_array(&message, 0);
    record(bytes_of(&message));
    script_add(&seed, (Step){FRAME, 16, {0}});
    game_end();
    fuzz_save_seed(&seed);
    free(message.items);
}

/* The client comes back by itself after that goodbye. */
static void seed_timing_out(void) {
    Writer timed_out = {0};
    bye_write(&timed_out, BYE_TIMEOUT, "");
    game.overhear = record;
    game_begin(true, true);
    game_step(TICK_SECONDS);
    game_end();
    for (int i = 0; i < 3; i++) {
        script_add(&seed, (Step){FRAME, 16, {0}});
    }
    record(bytes_of(&timed_out));
    script_add(&seed, (Step){FRAME, 16, {0}});
    script_add(&seed, (Step){FRAME, 16, {0}});
    record_visit(false, true, 10);
    fuzz_save_seed(&seed);
    free(timed_out.items);
}

void target_make_seeds(void) {
    seed_declarations();
    seed_design_in_bulk();
    for (int teams = 0; teams < 2; teams++) {
        record_visit(teams, true, 6);
        fuzz_save_seed(&seed);
        record_visit(teams, true, 56);
        fuzz_save_seed(&seed);
    }
    record_visit(true, false, 24);
    fuzz_save_seed(&seed);
    seed_timing_out();
}
