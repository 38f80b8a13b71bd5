#include "tests/bench/throng.h"

#include <stdio.h>

#include "tests/bench/measuring.h"

#define NEAR_SHIP_METRES 500.0
#define NEAR_EFFECT_METRES 200.0

enum { INTERVAL = 2, USUAL_BYTES_PER_SECOND = 36000 };

Throng *throng_create(int players, uint64_t seed, Error *error) {
    Content *content = content_load(&(Words){0}, error);
    if (!content) {
        return NULL;
    }
    WorldDef def = world_default_def(content, players, 0);
    def.seed = seed;
    world_make_room(&def, "arena");
    World *world = world_create(&def, error);
    content_release(content);
    if (!world || !world_load_level(world, "arena", error)) {
        world_destroy(world);
        return NULL;
    }
    Throng *throng = memory_new(1, sizeof *throng);
    throng->world = world;
    throng->mirror.world = world;
    throng->bytes_per_second = USUAL_BYTES_PER_SECOND;
    mirror_redeclare(&throng->mirror);
    return throng;
}

static void member_destroy(Member *member) {
    if (member->witness) {
        witness_free(member->witness);
    }
    for (size_t i = 0; i < member->mail.count; i++) {
        free(member->mail.items[i].items);
    }
    free(member->mail.items);
    free(member->witness);
    view_free(&member->view);
    free(member);
}

void throng_destroy(Throng *throng) {
    for (size_t i = 0; i < throng->members.count; i++) {
        member_destroy(throng->members.items[i]);
    }
    free(throng->members.items);
    workbench_free(&throng->bench);
    mirror_free(&throng->mirror);
    world_destroy(throng->world);
    free(throng);
}

/* A witness reads later, so that its time is not counted. Designs are free, as if it had them. */
static void hear(View *view, Channel channel, const Writer *message) {
    Member *member = (Member *)view;
    size_t bytes = message->items[1] == MESSAGE_DESIGN ? 0 : message->count + MESSAGE_OVERHEAD;
    bool is_snapshot = channel == CHANNEL_UNRELIABLE;
    *(is_snapshot ? &member->snapshots : &member->reliable_messages) += 1;
    *(is_snapshot ? &member->snapshot_bytes : &member->reliable_bytes) += bytes;
    member->credit -= (double)bytes;
    if (member->witness) {
        if (member->mail_count == member->mail.count) {
            ARRAY_PUSH(member->mail, (Writer){0});
        }
        Writer *letter = &member->mail.items[member->mail_count++];
        letter->count = 0;
        write_raw(letter, message->items, message->count);
    }
}

Member *throng_join(Throng *throng, bool has_witness) {
    Member *member = memory_new(1, sizeof *member);
    ARRAY_PUSH(throng->members, member);
    member->witness = has_witness ? memory_new(1, sizeof(Witness)) : NULL;
    member->view.listener = hear;
    member->view.player_number = (int64_t)throng->members.count;
    pacing_init(&member->view.pacing, INTERVAL, throng->bytes_per_second);
    view_skip_effects(&member->view, &throng->mirror);
    Input join = {.kind = INPUT_JOIN,
                  .player = {.number = member->view.player_number, .watching = true}};
    snprintf(join.player.name, sizeof join.player.name, "Player %zu", throng->members.count);
    world_input(throng->world, &join);
    return member;
}

bool throng_had_turn(const Throng *throng, const Member *member) {
    int64_t tick = throng->mirror.tick;
    return (tick + member->view.player_number) % INTERVAL == 0 && tick >= member->deaf_until;
}

/* It has confirmed all that it was sent by its next turn. */
static void take_turn(Throng *throng, Member *member) {
    View *view = &member->view;
    const Mirror *mirror = &throng->mirror;
    double income = throng->bytes_per_second * INTERVAL * TICK_SECONDS;
    member->credit =
        clamp(member->credit + income, -2 * throng->bytes_per_second, 2 * MAX_UNRELIABLE_BYTES);
    size_t budget = pacing_affordable(member->credit, income, MAX_UNRELIABLE_BYTES);
    view->changes_seen = view->changes_sent;
    view_take_receipts(view, mirror, (Receipts){.newest = pacing_last_sent(&view->pacing)});
    view_find_viewpoint(view, mirror);
    view_send_changes(view, mirror, &throng->bench);
    view_send_reliable_effects(view, mirror, &throng->bench);
    view_send_snapshot(view, mirror, budget, &throng->bench);
    view_send_designs(view, mirror, &throng->bench);
}

static void judge_ship(Throng *throng, const Witness *witness, Entity ship, const Form *form) {
    Accuracy *accuracy = &throng->accuracy;
    const Witnessed *seen = witness_find(witness, wire_serial(throng->world, ship));
    accuracy->sightings++;
    if (!seen || !seen->has_form) {
        accuracy->missing++;
        return;
    }
    double age = (double)(throng->mirror.tick - seen->moved) * TICK_SECONDS;
    Vec3 truth = form_motion_at(form, form->design->whole->mass.center).position;
    double error =
        vec3_distance(vec3_add_scaled(seen->motion.position, seen->motion.velocity, age), truth);
    accuracy->stale += age > 0;
    accuracy->error_sum += error;
    accuracy->worst_error = fmax(accuracy->worst_error, error);
}

static void judge_ships(Throng *throng, const Member *member) {
    StateArray all = engine_services.all(throng->world, engine_services.form_state);
    const Form *forms = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (vec3_distance(forms[i].position, member->view.eye) < NEAR_SHIP_METRES &&
            engine_services.has(throng->world, all.entities[i], "flight")) {
            judge_ship(throng, member->witness, all.entities[i], &forms[i]);
        }
    }
}

static void judge_effects(Throng *throng, const Member *member) {
    size_t count = 0;
    const Effect *effects = world_effects(throng->world, &count);
    const Witness *witness = member->witness;
    for (size_t i = 0; i < count; i++) {
        if (vec3_distance(effects[i].position, member->view.eye) >= NEAR_EFFECT_METRES) {
            continue;
        }
        bool is_seen = false;
        for (size_t k = 0; k < witness->effects.count; k++) {
            is_seen |= vec3_distance(witness->effects.items[k].position, effects[i].position) < 0.1;
        }
        throng->accuracy.effects++;
        throng->accuracy.effects_missed += !is_seen;
    }
}

static void read_mail(Throng *throng, Member *member) {
    member->witness->effects.count = 0;
    for (size_t i = 0; i < member->mail_count; i++) {
        witness_read(member->witness, &member->mail.items[i]);
    }
    member->mail_count = 0;
    judge_ships(throng, member);
    judge_effects(throng, member);
}

void throng_tick(Throng *throng) {
    world_tick(throng->world);
    double began = processor_seconds();
    throng->mirror.player_count = throng->members.count;
    mirror_update(&throng->mirror);
    mirror_log_effects(&throng->mirror);
    double mirrored = processor_seconds();
    for (size_t i = 0; i < throng->members.count; i++) {
        if (throng_had_turn(throng, throng->members.items[i])) {
            take_turn(throng, throng->members.items[i]);
        }
    }
    throng->mirror_seconds = mirrored - began;
    throng->view_seconds = processor_seconds() - mirrored;
    for (size_t i = 0; i < throng->members.count; i++) {
        Member *member = throng->members.items[i];
        if (member->witness && throng_had_turn(throng, member)) {
            read_mail(throng, member);
        }
    }
}
