#include "server/replay/origin.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "common/content/catalog.h"
#include "common/files.h"
#include "common/platform.h"
#include "common/text.h"
#include "engine_stamp.h"
#include "server/world/content_save.h"

enum { RECORDING_VERSION = 1, ORIGIN_ELEMENTS = 14, MAX_ORIGIN_ELEMENTS = 1024 };
enum { MAX_MODULE_BYTES = 64 << 20 };

static uint32_t module_stamp(void) {
    char path[PATH_SIZE];
    platform_installed_path(path, BASE_GAME_PATH);
    size_t size = 0;
    char *bytes = file_read(path, MAX_MODULE_BYTES, &size, &(Error){{0}});
    uint32_t stamp = bytes ? (uint32_t)hash_bytes(bytes, size) : 0;
    free(bytes);
    return stamp;
}

/* Without its folders, which may name the user. */
static void add_pack_name(char names[PACK_NAMES_SIZE], const char *path) {
    size_t end = strlen(path);
    while (end && path[end - 1] == '/') {
        end--;
    }
    size_t start = end;
    while (start && path[start - 1] != '/') {
        start--;
    }
    char longer[PATH_SIZE];
    snprintf(longer, sizeof longer, "%s, %.*s", names, (int)(end - start), path + start);
    text_copy_printable(names, PACK_NAMES_SIZE, longer);
}

Maker maker_of(const Content *content, const Words *mods) {
    Maker maker = {.content = content_hash(content), .packs = "base"};
    snprintf(maker.build, sizeof maker.build, DRIFTYARD_VERSION "+" ENGINE_STAMP ".%08" PRIx32,
             module_stamp());
    for (size_t i = 0; mods && i < mods->count; i++) {
        add_pack_name(maker.packs, mods->items[i]);
    }
    return maker;
}

static void write_overrides(const Overrides *overrides, Writer *writer) {
    write_array(writer, overrides->count * 2);
    for (size_t i = 0; i < overrides->count; i++) {
        write_text(writer, overrides->items[i].path);
        write_double(writer, overrides->items[i].value);
    }
}

/* One that has not ticked is what its scenario made it. */
static void write_world(World *world, Writer *writer) {
    if (engine_services.tick(world) == 0) {
        write_nil(writer);
        return;
    }
    Writer saved = {0};
    world_save(world, &saved);
    write_bytes(writer, saved.items, saved.count);
    free(saved.items);
}

Block origin_write(World *world, const Words *mods, uint64_t digest) {
    WorldDef def = world_def_of(world);
    Maker maker = maker_of(def.content, mods);
    Block block = {.kind = BLOCK_ORIGIN};
    Writer *writer = &block.body;
    write_array(writer, ORIGIN_ELEMENTS);
    write_integer(writer, RECORDING_VERSION);
    write_text(writer, maker.build);
    write_integer(writer, (int64_t)maker.content);
    write_text(writer, maker.packs);
    write_integer(writer, time(NULL));
    write_text(writer, world_text(world, engine_services.game(world), "level.scenario"));
    write_integer(writer, (int64_t)def.seed);
    write_integer(writer, def.bots);
    write_count(writer, def.max_entities);
    write_overrides(&def.overrides, writer);
    write_integer(writer, engine_services.tick(world));
    write_integer(writer, (int64_t)digest);
    write_world(world, writer);
    cast_write(world, writer);
    return block;
}

static uint64_t read_bits(Reader *reader) {
    return (uint64_t)read_integer(reader, INT64_MIN, INT64_MAX);
}

static void read_overrides(Origin *origin, Reader *reader) {
    Overrides *overrides = &origin->world.overrides;
    Reader pairs = read_array(reader);
    while (reader_more(&pairs) && overrides->count < COUNT_OF(overrides->items)) {
        char *path = origin->paths[overrides->count];
        read_text(&pairs, path, NAME_SIZE);
        overrides->items[overrides->count++] = (Override){path, read_any_number(&pairs)};
    }
    if (pairs.left) {
        reader_fail(reader);
    }
}

static void read_beginning(Origin *origin, Reader *reader) {
    read_text(reader, origin->maker.build, sizeof origin->maker.build);
    origin->maker.content = read_bits(reader);
    read_text(reader, origin->maker.packs, sizeof origin->maker.packs);
    origin->recorded_at = read_integer(reader, 0, (int64_t)1 << 37);
    read_text(reader, origin->scenario, sizeof origin->scenario);
    origin->world.seed = read_bits(reader);
    origin->world.bots = (int)read_integer(reader, -1, MAX_BOTS);
    origin->world.max_entities = (size_t)read_integer(reader, 1, MAX_ENTITIES);
    read_overrides(origin, reader);
    origin->tick = read_integer(reader, 0, INT64_MAX / 2);
    origin->digest = read_bits(reader);
    origin->saved = read_nil(reader) ? (Bytes){0} : read_bytes(reader);
    if (reader_more(reader)) {
        cast_read(&origin->cast, reader);
    }
}

bool origin_read(Origin *origin, Bytes body, Error *error) {
    *origin = (Origin){0};
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, body, MAX_ORIGIN_ELEMENTS);
    int64_t version = read_integer(&reader, 1, INT32_MAX);
    read_beginning(origin, &reader);
    bool was_read = reader_ok(&reader);
    unpacked_free(&unpacked);
    if (version > RECORDING_VERSION) {
        return error_set(error,
                         "a newer version of Driftyard made it (format %" PRId64 "; this reads %d)",
                         version, RECORDING_VERSION);
    }
    return was_read || error_set(error, "its beginning is damaged");
}

Block origin_write_content(const Content *content) {
    Block block = {.kind = BLOCK_CONTENT};
    write_array(&block.body, 1);
    content_save(NULL, content, &block.body);
    return block;
}

Content *origin_read_content(Bytes body, Error *error) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, body, MAX_BLOCK_ELEMENTS);
    Content *content = content_restore(NULL, &reader, error);
    unpacked_free(&unpacked);
    return content;
}

static bool begin(const Origin *origin, World *world, Error *error) {
    bool begun = origin->saved.size ? world_restore(world, origin->saved, error)
                                    : world_load_level(world, origin->scenario, error);
    return begun && (engine_services.tick(world) == origin->tick ||
                     error_set(error, "its beginning is damaged"));
}

World *origin_make_world(const Origin *origin, Content *content, Error *error) {
    WorldDef def = origin->world;
    def.content = content;
    World *world = world_create(&def, error);
    if (world && world_check_content(world, error) && begin(origin, world, error)) {
        return world;
    }
    world_destroy(world);
    return NULL;
}
