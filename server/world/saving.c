#include "server/world/saving.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "common/text.h"

#define HEAVIEST_LOAD 1e15 /* kg */

static void save_slots(const World *world, Writer *writer) {
    write_array(writer, world->slots.count);
    for (size_t i = 0; i < world->slots.count; i++) {
        write_count(writer, world->slots.items[i].generation);
    }
    write_array(writer, world->free_slots.count);
    for (size_t i = 0; i < world->free_slots.count; i++) {
        write_count(writer, world->free_slots.items[i]);
    }
}

void counters_save(World *world, Writer *writer) {
    write_integer(writer, (int64_t)world->seed);
    write_integer(writer, world->bots);
    write_integer(writer, world->tick);
    write_integer(writer, world->serials_used);
    entity_save(world->game, writer);
    save_slots(world, writer);
}

void modules_save(const World *world, Writer *writer) {
    write_array(writer, world->modules.count);
    for (size_t i = 0; i < world->modules.count; i++) {
        write_text(writer, world->modules.items[i].name);
    }
}

/* A whole design is its text. A variant, which comes after its whole one, is that one's key, and
 * then each part's load, or nil if it is lost. */
void design_save(World *world, const Design *design, Writer *writer) {
    if (design->whole == design) {
        write_array(writer, 1);
        write_bytes(writer, design->text, design->text_size);
        return;
    }
    char key[NAME_SIZE];
    catalogue_design_key(world, design->whole, key);
    write_array(writer, 2);
    write_text(writer, key);
    write_array(writer, design->part_count);
    for (size_t i = 0; i < design->part_count; i++) {
        if (design->parts[i].lost) {
            write_nil(writer);
        } else {
            write_double(writer, design->parts[i].load);
        }
    }
}

void item_save(World *world, const State *state, Entity entity, const void *item, Writer *writer) {
    entity_save(entity, writer);
    record_save(world, &state->record, item, writer);
}

void restoring_begin(World *world, Restoring *restoring) {
    *restoring = (Restoring){0};
    world->restoring = restoring;
}

void restoring_lacks(World *world, const char *format, ...) {
    char lack[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(lack, sizeof lack, format, arguments);
    va_end(arguments);
    TextBuffer *lacks = &world->restoring->lacks;
    if (!lacks->count || (lacks->count < sizeof(Error) && !strstr(lacks->items, lack))) {
        text_append(lacks, "%s%s", lacks->count ? ", " : "", lack);
    }
}

const Design *restoring_stand_in(const World *world, const char *id) {
    const Restoring *restoring = world->restoring;
    for (size_t i = 0; restoring && i < restoring->stand_ins.count; i++) {
        if (text_equal(restoring->stand_ins.items[i]->id, id)) {
            return restoring->stand_ins.items[i];
        }
    }
    return NULL;
}

static bool is_whole(World *world) {
    size_t alive = world->slots.count - world->free_slots.count;
    return state_all(world, &identity_state).count == alive &&
           state_read(world, world->game, &level_state) && spaces_are_sound(world);
}

RestoreResult restoring_end(World *world, bool was_read, Error *error) {
    Restoring *restoring = world->restoring;
    RestoreResult result = RESTORE_DONE;
    const char *absent = restoring->absent_modules.items;
    if (restoring->lacks.count) {
        Error modules = {""};
        if (absent) {
            error_set(&modules, LACKS_MODULES "; ", absent);
        }
        error_set(error, "%sit needs missing content: %s", modules.message, restoring->lacks.items);
        result = RESTORE_LACKS_CONTENT;
    } else if (!was_read || !is_whole(world)) {
        error_set(error, "the saved world is damaged");
        result = RESTORE_DAMAGED;
    } else if (absent) {
        log_warning("the save was made with %s, and holds none of their states; going on without",
                    absent);
    }
    free(restoring->absent_modules.items);
    free(restoring->lacks.items);
    free(restoring->stand_ins.items);
    world->restoring = NULL;
    return result;
}

static void restore_slots(World *world, Reader *reader) {
    Reader generations = read_array(reader);
    if (generations.left > world->max_entities) {
        reader_fail(reader);
    }
    while (reader_more(&generations)) {
        uint32_t generation = (uint32_t)read_integer(&generations, 1, UINT32_MAX);
        ARRAY_PUSH(world->slots, (Slot){.generation = generation, .alive = true});
    }
    for (Reader unused = read_array(reader); reader_more(&unused);) {
        uint32_t slot = (uint32_t)read_count(&unused, UINT32_MAX);
        if (slot >= world->slots.count || !world->slots.items[slot].alive) {
            reader_fail(reader);
            return;
        }
        world->slots.items[slot].alive = false;
        ARRAY_PUSH(world->free_slots, slot);
    }
}

void counters_restore(World *world, Reader *reader) {
    world->seed = (uint64_t)read_integer(reader, INT64_MIN, INT64_MAX);
    world->bots = read_integer(reader, -1, MAX_BOTS);
    world->tick = read_integer(reader, 0, INT64_MAX / 2);
    world->serials_used = read_integer(reader, 0, INT64_MAX / 2);
    world->game = entity_restore(reader);
    restore_slots(world, reader);
}

void modules_restore(World *world, Reader *reader) {
    TextBuffer *absent = &world->restoring->absent_modules;
    for (Reader names = read_array(reader); reader_more(&names);) {
        char name[NAME_SIZE];
        read_text(&names, name, sizeof name);
        if (!world_module(world, name) && absent->count < TEXT_SIZE) {
            text_append(absent, "%s%s.so", absent->count ? ", " : "", name);
        }
    }
}

static const Design *restore_variant(World *world, Reader *reader) {
    char key[NAME_SIZE];
    const Design *whole = NULL;
    read_text(reader, key, sizeof key);
    Reader loads = read_array(reader);
    if (!catalogue_find(world, FIELD_DESIGN, key, &whole, &(Error){{0}}) ||
        loads.left != whole->part_count) {
        return NULL;
    }
    Variation variation;
    for (size_t i = 0; i < whole->part_count; i++) {
        variation.lost[i] = read_nil(&loads);
        variation.loads[i] = variation.lost[i] ? 0 : read_number(&loads, HEAVIEST_LOAD);
    }
    return design_vary(whole, &variation);
}

static const Design *restore_whole(World *world, Reader *reader) {
    Error error;
    Bytes text = read_bytes(reader);
    const Design *design =
        text.size ? design_from_text((const char *)text.data, text.size, &error) : NULL;
    if (text.size && !design) {
        restoring_lacks(world, "a design that this version cannot build (%s)", error.message);
    }
    return design;
}

const Design *design_restore(World *world, Reader *reader) {
    Reader parts = read_array(reader);
    const Design *design =
        parts.left > 1 ? restore_variant(world, &parts) : restore_whole(world, &parts);
    if (!design) {
        reader_fail(reader);
    }
    return design;
}

void upload_restore(World *world, Reader *reader) {
    const Design *design = design_restore(world, reader);
    if (design) {
        ARRAY_PUSH(world->uploads, design);
    }
}

void item_restore(World *world, const char *state, Reader *reader) {
    Entity entity = entity_restore(reader);
    const Store *store = store_named(world, state);
    void *item = store ? state_add(world, entity, &store->state) : NULL;
    world->restoring->state = state;
    if (item) {
        record_restore(world, &store->state.record, reader, item);
        return;
    }
    read_skip(reader);
    if (!store) {
        restoring_lacks(world, "the state '%s'", state);
    } else if (entity_exists(world, entity)) {
        restoring_lacks(world, "room for more than %zu of the state '%s'", store->capacity, state);
    } else {
        reader_fail(reader);
    }
}
