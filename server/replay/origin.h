/* A recording's first block: what made it, and how its world began. */
#pragma once

#include "server/replay/blocks.h"
#include "server/replay/cast.h"

enum { PACK_NAMES_SIZE = 256 };

/* All that decides what a world does, besides its beginning and its inputs. */
typedef struct {
    char build[NAME_SIZE];
    uint64_t content;
    char packs[PACK_NAMES_SIZE]; /* for people: "base, big-guns.zip" */
} Maker;

/* `mods` may be NULL. */
Maker maker_of(const Content *content, const Words *mods);

typedef struct {
    Maker maker;
    int64_t recorded_at;
    char scenario[CONTENT_ID_SIZE];
    WorldDef world; /* with no content; its overrides point at the next */
    char paths[COUNT_OF(MEMBER(Overrides, items))][NAME_SIZE];
    Cast cast;
    int64_t tick;
    uint64_t digest;
    Bytes saved; /* within the block; none if it began from the scenario */
} Origin;

Block origin_write(World *world, const Words *mods, uint64_t digest);
bool origin_read(Origin *origin, Bytes body, Error *error);
/* The content that the world began with, as a block of its own. NULL on failure. */
Block origin_write_content(const Content *content);
Content *origin_read_content(Bytes body, Error *error);
/* The origin must outlast the world. NULL on failure. */
World *origin_make_world(const Origin *origin, Content *content, Error *error);
