/* A wave is a named group of entities that a mission sends: raiders, haulers, turrets or gates. */
#include <stdio.h>

#include "server/game/combat/combat.h"
#include "server/game/missions/story.h"

#define CLEARANCE 15.0 /* metres round a ship as it appears */
#define FLATNESS 0.35  /* a drawn direction keeps near the horizon, where players look */

/* A trial of each template finds its faults now, and not minutes into the mission. */
static void try_templates(World *world, const Wave *wave) {
    for (size_t i = 0; i < wave->entity.count; i++) {
        Placement placement = {.orientation = QUAT_IDENTITY};
        engine->destroy(world, engine->spawn(world, wave->entity.items[i], &placement));
    }
}

static bool check_wave(World *world, Entity entity, const void *state, Error *error) {
    const Wave *wave = state;
    if (!engine->read(world, entity, &cue_state) || form_of(world, entity)) {
        return error_set(error, "a wave belongs under the scenario's 'waves'");
    }
    if (!wave->entity.count == !wave->members.count) {
        return error_set(error, "a wave needs either 'entity', the template of what it sends, or "
                                "'members', the names of entities that are there already");
    }
    if (wave->members.count && (wave->rounds != 1 || wave->count || wave->places.count)) {
        return error_set(error, "a wave with 'members' takes no 'rounds', 'count' or 'places'");
    }
    if (wave->places.count && (wave->count || wave->per_pilot > 0 || wave->grow > 0)) {
        return error_set(error, "a wave with 'places' has one member at each, so it takes no "
                                "'count', 'per_pilot' or 'grow'");
    }
    if (wave->distance == 0 && !(entity_is_nobody(wave->around) && vec3_is_zero(wave->direction))) {
        return error_set(error, "'around' and 'direction' need a 'distance'");
    }
    try_templates(world, wave);
    return true;
}

/* It will send them again. */
static void rewind_wave(World *world, Entity entity, void *state) {
    (void)entity;
    Wave *wave = state;
    while (wave->entity.count && wave->members.count) {
        engine->destroy(world, wave->members.items[--wave->members.count]);
    }
}

static const char *const forms[] = {"form", NULL};
static const char *const hosts[] = {"hangar", NULL};
static const Field a_template[] = {VALUE(TemplateId, FIELD_TEXT, .folder = "entities")};
static const Field a_callsign[] = {VALUE(Callsign, FIELD_TEXT)};
static const Field a_point[] = {VALUE(Vec3, FIELD_VECTOR, .max = 1e7)};
static const Field a_form[] = {VALUE(Entity, FIELD_ENTITY, .having = forms)};

static const Field wave_fields[] = {
    LIST_FIELD(Wave, entity, a_template, ),
    LIST_FIELD(Wave, labels, a_callsign, ),
    FIELD(Wave, count, FIELD_INTEGER, .min = 1, .max = MAX_MEMBERS),
    FIELD(Wave, per_pilot, FIELD_NUMBER, .max = MAX_MEMBERS),
    FIELD(Wave, rounds, FIELD_INTEGER, .initial = 1, .max = 1e6),
    FIELD(Wave, grow, FIELD_NUMBER, .max = MAX_MEMBERS),
    FIELD(Wave, pause, FIELD_NUMBER, .initial = 8, .min = 0.1, .max = 1e6),
    FIELD(Wave, at, FIELD_VECTOR, .max = 1e7),
    LIST_FIELD(Wave, places, a_point, ),
    FIELD(Wave, around, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Wave, distance, FIELD_NUMBER, .max = 1e6),
    FIELD(Wave, direction, FIELD_VECTOR),
    FIELD(Wave, facing, FIELD_VECTOR),
    FIELD(Wave, spacing, FIELD_NUMBER, .initial = 100, .max = 1e5),
    FIELD(Wave, attack, FIELD_ENTITY, .having = crowd_kinds),
    FIELD(Wave, wingmen, FIELD_FLAG),
    LIST_FIELD(Wave, route, a_point, ),
    FIELD(Wave, speed, FIELD_NUMBER, .max = 1e4),
    FIELD(Wave, dock, FIELD_ENTITY, .having = hosts),
    LIST_FIELD(Wave, members, a_form, ),
    FIELD(Wave, round, FIELD_INTEGER, INTERNAL),
    FIELD(Wave, cleared, FIELD_INTEGER, INTERNAL),
    FIELD(Wave, has_route, FIELD_FLAG, INTERNAL),
};

static const char *const wave_sections[] = {"waves", NULL};

const State wave_state = {.name = "wave",
                          .record = RECORD(Wave, wave_fields),
                          .check = check_wave,
                          .sections = wave_sections,
                          .rewind = rewind_wave,
                          .needs = {"cue"}};

size_t wave_least_size(const Wave *wave) {
    if (!wave->entity.count) {
        return wave->members.count;
    }
    size_t count = wave->places.count ? wave->places.count : (size_t)wave->count;
    return count ? count : (size_t)fmax((double)wave->labels.count, 1);
}

static size_t next_size(World *world, const Wave *wave) {
    double others = fmax((double)engine->all(world, &pilot_state).count - 1, 0);
    double more = wave->per_pilot * others + wave->grow * (double)wave->round;
    return (size_t)fmin((double)wave_least_size(wave) + more, MAX_MEMBERS);
}

/* Where its leader appears, facing what it came for. */
static Motion find_entry(World *world, Entity entity, const Wave *wave) {
    Motion entry = {.position = wave->at};
    Vec3 facing = wave->route.count ? vec3_sub(wave->route.items[0], wave->at) : VEC3_NOSE;
    if (wave->distance > 0) {
        Vec3 outward = random_direction(random_of(world, entity));
        outward.y *= FLATNESS;
        outward = vec3_unit(vec3_is_zero(wave->direction) ? outward : wave->direction);
        Motion middle;
        crowd_middle(world, wave->around, &middle);
        entry.position =
            vec3_add_scaled(vec3_add(middle.position, wave->at), outward, wave->distance);
        entry.velocity = middle.velocity;
        facing = vec3_scale(outward, -1);
    }
    facing = vec3_is_zero(wave->facing) ? facing : wave->facing;
    entry.orientation = quat_look(vec3_is_zero(facing) ? VEC3_NOSE : facing, VEC3_UP);
    return entry;
}

static Vec3 offset_of(const Wave *wave, const Motion *entry, size_t index) {
    if (wave->places.count) {
        return wave->places.items[index];
    }
    return quat_rotate(entry->orientation, vec3_scale(wedge_place(index), wave->spacing));
}

/* A gate splits the angle between the leg that leads to it and the leg that leaves it. */
static Quat along_the_course(const Wave *wave, size_t index, Quat otherwise) {
    const Vec3 *places = wave->places.items;
    size_t next = index + 1 < wave->places.count ? index + 1 : index;
    Vec3 way = vec3_add(vec3_unit(vec3_sub(places[index], places[index ? index - 1 : 0])),
                        vec3_unit(vec3_sub(places[next], places[index])));
    return !index || vec3_is_zero(way) ? otherwise : quat_look(way, VEC3_UP);
}

static void settle(World *world, const Wave *wave, size_t index, Entity member, Vec3 velocity) {
    Form *form = engine->write(world, member, engine->form_state);
    if (!wave->places.count && form->physical) {
        form->physical = false; /* so that it is not in its own way */
        form->position =
            scenery_find_room(world, identity_of(world, member)->space, form->position,
                              form->design->radius + CLEARANCE, random_of(world, member));
        form->physical = true;
        form->velocity = form->fixed ? form->velocity : vec3_add(form->velocity, velocity);
    }
    if (wave->places.count && gate_is(world, member)) {
        form->orientation = along_the_course(wave, index, form->orientation);
    }
    if (index < wave->labels.count) {
        Label *label = engine->add(world, member, &label_state);
        snprintf(label->text, sizeof label->text, "%s", wave->labels.items[index]);
    }
}

static void send(World *world, Entity entity, Wave *wave) {
    Motion entry = find_entry(world, entity, wave);
    size_t size = next_size(world, wave);
    wave->members.count = 0;
    for (size_t i = 0; i < size; i++) {
        Placement placement = {.position = vec3_add(entry.position, offset_of(wave, &entry, i)),
                               .orientation = entry.orientation};
        Entity member =
            engine->spawn(world, wave->entity.items[i % wave->entity.count], &placement);
        if (form_of(world, member)) {
            settle(world, wave, i, member, entry.velocity);
            wave->members.items[wave->members.count++] = member;
        }
    }
}

static void update(World *world, Entity entity, Wave *wave) {
    if (wave->round == wave->cleared) {
        if (wave->entity.count) {
            send(world, entity, wave);
        }
        wave->round++;
        mission_log(world, entity, "sent");
        wave->has_route = false;
    } else if (!crowd_living(world, entity).count) {
        wave->cleared++;
        mission_log(world, entity, "gone");
        if (wave->cleared == wave->rounds) {
            cue_end(world, entity, CUE_DONE);
        } else {
            cue_repeat(world, entity, wave->pause);
        }
    }
}

void waves_update(World *world) {
    Entities waves = entities_in_order(world, &wave_state);
    for (size_t i = 0; i < waves.count; i++) {
        if (cue_status(world, waves.items[i]) == CUE_ACTIVE) {
            update(world, waves.items[i], engine->write(world, waves.items[i], &wave_state));
        }
    }
    free(waves.items);
}

void waves_declare(World *world) {
    engine->declare_state(world, &wave_state);
}
