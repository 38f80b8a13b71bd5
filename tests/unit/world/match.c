#include "match.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "overhearing.h"

World *match;

static const Engine *const services = &engine_services;
static Content *content;
static Overheard heard;

int match_load(void **state) {
    (void)state;
    content = testing_content("data/skirmish-pack");
    return !content;
}

int match_unload(void **state) {
    (void)state;
    content_release(content);
    free(heard.notices.items);
    return 0;
}

int match_end(void **state) {
    (void)state;
    world_destroy(match);
    match = NULL;
    return 0;
}

void match_begin(const char *scenario, int players, int bots) {
    Error error;
    match =
        world_create(&(WorldDef){.content = content, .bots = bots, .max_entities = 512}, &error);
    assert_non_null(match);
    assert_true(world_load_level(match, scenario, &error));
    for (int player = 1; player <= players; player++) {
        match_join(player);
    }
    match_run(TICK_SECONDS);
}

void match_join(int player) {
    Input input = {.kind = INPUT_JOIN, .player.number = player};
    snprintf(input.player.name, sizeof input.player.name, "P%d", player);
    world_input(match, &input);
}

void match_tell(int player, InputKind kind) {
    world_input(match, &(Input){.kind = kind, .player.number = player});
}

void match_run(double seconds) {
    overhear(&heard, match, seconds);
}

const char *match_invoke(int player, const char *action, Invocation invocation) {
    invocation.action = world_action(match, action);
    assert_non_null(invocation.action);
    world_input(match,
                &(Input){.kind = INPUT_REQUEST, .player.number = player, .invocation = invocation});
    match_run(TICK_SECONDS);
    return heard.refusal.reason;
}

const char *match_request(int player, const char *action, Entity target, const char *text) {
    Invocation invocation = {.targets = {!entity_is_nobody(target), {target}}};
    snprintf(invocation.text, sizeof invocation.text, "%s", text);
    return match_invoke(player, action, invocation);
}

const Player *match_player(int player) {
    const Player *found =
        services->read(match, world_player(match, player), services->player_state);
    assert_non_null(found);
    return found;
}

Entity match_ship(int player) {
    Entity avatar = match_player(player)->avatar;
    return services->exists(match, avatar) ? avatar : NOBODY;
}

Form *match_form(int player) {
    Form *form = services->write(match, match_ship(player), services->form_state);
    assert_non_null(form);
    return form;
}

double match_number(int player, const char *path) {
    return world_number(match, world_player(match, player), path);
}

double match_game_number(const char *path) {
    return world_number(match, services->game(match), path);
}

void match_place(int player, Vec3 position) {
    Form *form = match_form(player);
    form->position = position;
    form->orientation = QUAT_IDENTITY;
    form->velocity = VEC3_ZERO;
    form->spin = VEC3_ZERO;
}

void match_kill(int killer, int victim) {
    Invocation blow = {.targets = {1, {match_ship(victim)}}, .amount = 1e6};
    assert_null(services->invoke(match, match_ship(killer ? killer : victim), "damage", &blow));
}

const char *match_heard(int player, const char *kind) {
    static char lines[2048];
    lines[0] = '\0';
    for (size_t i = 0; i < heard.notices.count; i++) {
        const Notice *notice = &heard.notices.items[i];
        bool is_for_player =
            entity_is_nobody(notice->to) || entity_equal(notice->to, world_player(match, player));
        if (is_for_player && text_equal(notice->kind, kind)) {
            size_t used = strlen(lines);
            snprintf(lines + used, sizeof lines - used, "%s%s%s\n", notice->from,
                     notice->from[0] ? ": " : "", notice->text);
        }
    }
    return lines;
}

void match_assert_save_keeps_step(double seconds) {
    Error error;
    WorldDef def = {.content = world_content(match), .max_entities = 512};
    World *copy = world_create(&def, &error);
    Writer saved = {0};
    world_save(match, &saved);
    assert_true(world_restore(copy, (Bytes){saved.items, saved.count}, &error));
    free(saved.items);
    match_run(seconds);
    overhear(&heard, copy, seconds);
    char hashes[2][HASH_TEXT_SIZE];
    world_hash(match, hashes[0]);
    world_hash(copy, hashes[1]);
    assert_string_equal(hashes[0], hashes[1]);
    world_destroy(copy);
}
