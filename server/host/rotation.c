#include "server/host/rotation.h"

#include <stdio.h>

#include "common/log.h"
#include "common/text.h"

enum { RESULT_SECONDS = 15, COUNTDOWN_SECONDS = 15, WARNING_AT = 60, WARNING_SECONDS = 5 };

static const Engine *const services = &engine_services;

/* An admin may have chosen any scenario. If it is in the list, the rotation goes on from there. */
static void find_place(Rotation *rotation, const char *scenario) {
    const Words *list = &rotation->def.scenarios;
    for (size_t i = 0; i < list->count; i++) {
        size_t place = (rotation->next + i) % list->count;
        if (text_equal(list->items[place], scenario)) {
            rotation->next = (place + 1) % list->count;
            return;
        }
    }
}

static void begin_match(Rotation *rotation, const Host *host) {
    rotation->game = services->game(host->world);
    rotation->began = services->tick(host->world);
    rotation->result_end = 0;
    rotation->told = 0;
}

static void take_up_scenario(Rotation *rotation, const Host *host) {
    rotation->changes = host->scenario_changes;
    find_place(rotation, host_scenario(host));
    begin_match(rotation, host);
}

bool rotation_open(Rotation *rotation, const RotationDef *def, const Host *host, Error *error) {
    for (size_t i = 0; i < def->scenarios.count; i++) {
        if (!host_try_scenario(host, def->scenarios.items[i], error)) {
            return false;
        }
    }
    if (def->match_minutes > 0 && !host_check_scenario(host, host_scenario(host), error)) {
        return false;
    }
    *rotation = (Rotation){.def = *def};
    take_up_scenario(rotation, host);
    return true;
}

static const char *next_scenario(const Rotation *rotation, const Host *host) {
    const Words *list = &rotation->def.scenarios;
    return list->count ? list->items[rotation->next] : host_scenario(host);
}

static void move_on(const Rotation *rotation, Host *host, const char *why) {
    Error error;
    log_info("%s; next is %s", why, next_scenario(rotation, host));
    if (!host_change_scenario(host, next_scenario(rotation, host), &error)) {
        log_error("%s", error.message);
    }
}

static void announce(Rotation *rotation, Host *host, int64_t seconds) {
    bool is_warning = seconds <= WARNING_AT && seconds > WARNING_AT - WARNING_SECONDS;
    if (seconds == rotation->told || (seconds > COUNTDOWN_SECONDS && !is_warning)) {
        return;
    }
    rotation->told = seconds;
    const char *id = next_scenario(rotation, host);
    const Node *scenario = content_item(world_content(host->world), "scenarios", id, NULL);
    const Node *name = node_find(scenario, "name");
    Notice notice = {.to = NOBODY, .kind = "countdown"};
    snprintf(notice.text, sizeof notice.text, "Next match: %s, in %d s", name ? name->text : id,
             (int)seconds);
    net_server_notify(host->net, &notice);
}

/* The tick at which to move on, or 0 if there is none in sight. */
static int64_t deadline(const Rotation *rotation) {
    if (rotation->result_end || rotation->def.match_minutes == 0) {
        return rotation->result_end;
    }
    return rotation->began + (int64_t)ceil(rotation->def.match_minutes * 60 * TICKS_PER_SECOND);
}

static void follow_match(Rotation *rotation, Host *host) {
    int64_t tick = services->tick(host->world);
    if (!services->all(host->world, services->player_state).count) {
        rotation->began = tick; /* whoever comes first gets a whole match */
    }
    if (!rotation->result_end && world_match_has_ended(host->world)) {
        rotation->result_end = tick + (int64_t)RESULT_SECONDS * TICKS_PER_SECOND;
    }
    if (!deadline(rotation)) {
        return;
    }
    int64_t left = deadline(rotation) - tick;
    if (left > 0) {
        announce(rotation, host, (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    } else {
        move_on(rotation, host, rotation->result_end ? "the match has ended" : "time is up");
    }
}

void rotation_step(Rotation *rotation, Host *host) {
    if (!rotation->def.scenarios.count && rotation->def.match_minutes == 0) {
        return;
    }
    bool is_change_asked = host->scenario_changes != rotation->changes;
    if (entity_equal(services->game(host->world), rotation->game)) {
        if (!is_change_asked) {
            follow_match(rotation, host);
        }
    } else if (is_change_asked) {
        take_up_scenario(rotation, host);
    } else {
        /* The game has begun again by itself, as it does once every player is ready. */
        if (rotation->result_end && rotation->def.scenarios.count) {
            move_on(rotation, host, "the match has ended");
        }
        begin_match(rotation, host);
    }
}
