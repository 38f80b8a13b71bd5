#include "match.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "testing.h"

World *match;

static const Engine *const services = &engine_services;
static Content *content;
static ARRAY(Notice) notices;
static Refusal refusal;

int match_load(void **state) {
    (void)state;
    content = content_load(&(Words){{"data/skirmish-pack"}, 1}, &(Error){{0}});
    return !content;
}

int match_unload(void **state) {
    (void)state;
    content_release(content);
    free(notices.items);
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
    notices.count = 0;
    refusal = (Refusal){0};
    for (long left = lround(seconds * TICKS_PER_SECOND); left > 0; left--) {
        assert_true(world_tick_strictly(match, &(Error){{0}}));
        size_t count = 0;
        const Notice *fresh = world_notices(match, &count);
        for (size_t i = 0; i < count; i++) {
            ARRAY_PUSH(notices, fresh[i]);
        }
        const Refusal *refusals = world_refusals(match, &count);
        refusal = count ? refusals[0] : refusal;
    }
}

const char *match_request(int player, const char *action, Entity target, const char *text) {
    Input input = {.kind = INPUT_REQUEST, .player.number = player};
    input.invocation = (Invocation){.action = world_action(match, action),
                                    .targets = {!entity_is_nobody(target), {target}}};
    assert_non_null(input.invocation.action);
    snprintf(input.invocation.text, sizeof input.invocation.text, "%s", text);
    world_input(match, &input);
    match_run(TICK_SECONDS);
    return refusal.reason;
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
    for (size_t i = 0; i < notices.count; i++) {
        const Notice *notice = &notices.items[i];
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

World *match_restored_copy(void) {
    Error error;
    WorldDef def = {.content = world_content(match), .max_entities = 512};
    World *copy = world_create(&def, &error);
    Writer saved = {0};
    world_save(match, &saved);
    assert_true(world_restore(copy, (Bytes){saved.items, saved.count}, &error));
    free(saved.items);
    return copy;
}

void match_compare_and_destroy(World *copy) {
    char hashes[2][HASH_TEXT_SIZE];
    world_hash(match, hashes[0]);
    world_hash(copy, hashes[1]);
    assert_string_equal(hashes[0], hashes[1]);
    world_destroy(copy);
}
