/* When each part of a mission begins, and what is said as it does. */
#include <stdio.h>

#include "server/game/missions/story.h"

const char *const cue_kinds[] = {"objective", "wave", "trigger", NULL};

static bool waits_for_itself(World *world, Entity start) {
    StateArray all = engine->all(world, &cue_state);
    bool *seen = memory_new(all.count, sizeof *seen);
    Entities ahead = {0};
    ARRAY_PUSH(ahead, start);
    bool found = false;
    while (ahead.count && !found) {
        const Cue *cue = engine->read(world, ahead.items[--ahead.count], &cue_state);
        if (!cue || seen[cue - (const Cue *)all.items]) {
            continue;
        }
        seen[cue - (const Cue *)all.items] = true;
        const Links *lists[] = {&cue->after, &cue->with, &cue->failed};
        for (size_t i = 0; i < COUNT_OF(lists); i++) {
            for (size_t k = 0; k < lists[i]->count; k++) {
                found |= entity_equal(lists[i]->items[k], start);
                ARRAY_PUSH(ahead, lists[i]->items[k]);
            }
        }
    }
    free(ahead.items);
    free(seen);
    return found;
}

static bool check_cue(World *world, Entity entity, const void *state, Error *error) {
    const Cue *cue = state;
    if (!mission_is_played(world)) {
        return error_set(error, "objectives, waves and triggers need 'extends: mission'");
    }
    if (!entity_is_nobody(cue->who) && entity_is_nobody(cue->near)) {
        return error_set(error, "'who' needs 'near'");
    }
    return !waits_for_itself(world, entity) ||
           error_set(error, "'%s' can never begin: what it waits for is waiting for it",
                     identity_of(world, entity)->name);
}

static const char *const status_names[] = {"waiting", "due",     "active", "done",
                                           "failed",  "dropped", NULL};
static const char *const only_objectives[] = {"objective", NULL};
static const Field a_cue[] = {VALUE(Entity, FIELD_ENTITY, .having = cue_kinds)};
static const Field an_objective[] = {VALUE(Entity, FIELD_ENTITY, .having = only_objectives)};

static const Field cue_fields[] = {
    LIST_FIELD(Cue, after, a_cue, ),
    LIST_FIELD(Cue, with, a_cue, ),
    LIST_FIELD(Cue, failed, an_objective, ),
    LIST_FIELD(Cue, unless, a_cue, ),
    FIELD(Cue, near, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Cue, who, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Cue, within, FIELD_NUMBER, .initial = 1000, .max = 1e7),
    FIELD(Cue, hurt, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Cue, below, FIELD_NUMBER, .initial = 1, .max = 1),
    FIELD(Cue, delay, FIELD_NUMBER, .max = 1e6),
    FIELD(Cue, radio, FIELD_TEXT, .mentions_controls = true),
    FIELD(Cue, from, FIELD_TEXT),
    FIELD(Cue, status, FIELD_CHOICE, .choices = status_names, INTERNAL),
    FIELD(Cue, begins_at, FIELD_NUMBER, INTERNAL),
};

static const char *const cue_sections[] = {"objectives", "waves", "triggers", NULL};

const State cue_state = {
    .name = "cue", .record = RECORD(Cue, cue_fields), .check = check_cue, .sections = cue_sections};

CueStatus cue_status(World *world, Entity entity) {
    const Cue *cue = engine->read(world, entity, &cue_state);
    return cue ? cue->status : CUE_DROPPED;
}

void cue_end(World *world, Entity entity, CueStatus status) {
    Cue *cue = engine->write(world, entity, &cue_state);
    cue->status = status;
}

void cue_repeat(World *world, Entity entity, double seconds) {
    Cue *cue = engine->write(world, entity, &cue_state);
    cue->status = CUE_DUE;
    cue->begins_at = now(world) + seconds;
}

static size_t count_between(World *world, const Links *links, CueStatus first, CueStatus last) {
    size_t count = 0;
    for (size_t i = 0; i < links->count; i++) {
        CueStatus status = cue_status(world, links->items[i]);
        count += status >= first && status <= last;
    }
    return count;
}

static bool is_anyone_near(World *world, const Cue *cue) {
    Crowd comers = crowd_living(world, cue->who);
    for (size_t i = 0; i < comers.count; i++) {
        Vec3 place = form_of(world, comers.items[i])->position;
        const Form *nearest = form_of(world, crowd_nearest(world, cue->near, place));
        if (nearest && vec3_distance(nearest->position, place) <= cue->within) {
            return true;
        }
    }
    return false;
}

static bool is_met(World *world, const Cue *cue) {
    return count_between(world, &cue->after, CUE_DONE, CUE_DONE) == cue->after.count &&
           count_between(world, &cue->with, CUE_ACTIVE, CUE_FAILED) == cue->with.count &&
           count_between(world, &cue->failed, CUE_FAILED, CUE_FAILED) == cue->failed.count &&
           (entity_is_nobody(cue->near) || is_anyone_near(world, cue)) &&
           (entity_is_nobody(cue->hurt) || crowd_hull(world, cue->hurt) < cue->below);
}

static void begin(World *world, Entity entity, const Cue *cue) {
    cue_end(world, entity, CUE_ACTIVE);
    if (cue->radio[0]) {
        Notice notice = {.to = NOBODY, .kind = "radio"};
        snprintf(notice.from, sizeof notice.from, "%s",
                 cue->from[0] ? cue->from : mission_voice(world));
        snprintf(notice.text, sizeof notice.text, "%s", cue->radio);
        engine->notify(world, &notice);
    }
}

static void advance(World *world, Entity entity) {
    const Cue *cue = engine->read(world, entity, &cue_state);
    if (cue->status < CUE_ACTIVE && (count_between(world, &cue->unless, CUE_DONE, CUE_DONE) ||
                                     count_between(world, &cue->after, CUE_FAILED, CUE_DROPPED))) {
        cue_end(world, entity, CUE_DROPPED);
    }
    if (cue->status == CUE_WAITING && is_met(world, cue)) {
        cue_repeat(world, entity, cue->delay);
    }
    if (cue->status == CUE_DUE && now(world) >= cue->begins_at) {
        begin(world, entity, cue);
    }
}

void cues_update(World *world) {
    Entities cues = entities_in_order(world, &cue_state);
    for (size_t i = 0; i < cues.count; i++) {
        advance(world, cues.items[i]);
    }
    free(cues.items);
}

void cues_set_scene(World *world) {
    Entities waves = entities_in_order(world, &wave_state);
    for (size_t i = 0; i < waves.count; i++) {
        const Cue *cue = engine->read(world, waves.items[i], &cue_state);
        if (cue->delay == 0 && !cue->radio[0]) {
            advance(world, waves.items[i]);
        }
    }
    free(waves.items);
}

void cues_declare(World *world) {
    engine->declare_state(world, &cue_state);
}
