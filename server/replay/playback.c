#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "common/platform_files.h"
#include "common/text.h"
#include "server/replay/landmarks.h"
#include "server/replay/origin.h"
#include "server/replay/recording.h"
#include "server/replay/ticks.h"
#include "server/world/digest.h"
#include "server/world/renewal.h"

#define BAD_CHECKSUM "a block is corrupt"

struct Playback {
    FILE *file;
    long size;   /* as it was when it was opened; a server may still be adding to it */
    long offset; /* of the next block */
    Origin origin;
    PlaybackFacts facts;
    char final_hash[HASH_TEXT_SIZE]; /* "" unless the recording is whole */
    int64_t crash_tick;              /* the one that never ended, and so has no check; or 0 */
    World *world;
    Digest *digest;
    TickReader ticks;
    Landmarks landmarks;
};

World *playback_world(const Playback *playback) {
    return playback->world;
}

const PlaybackFacts *playback_facts(const Playback *playback) {
    return &playback->facts;
}

int64_t playback_tick(const Playback *playback) {
    return engine_services.tick(playback->world);
}

/* A tick with its time into the recording, for a sentence. */
typedef struct {
    char text[NAME_SIZE];
} Moment;

static Moment moment(const Playback *playback, int64_t tick) {
    int64_t seconds = (tick - playback->facts.first_tick) / TICKS_PER_SECOND;
    Moment named;
    snprintf(named.text, sizeof named.text, "tick %" PRId64 " (%" PRId64 ":%02d in)", tick,
             seconds / 60, (int)(seconds % 60));
    return named;
}

static void note_damage(Playback *playback, int64_t tick, const char *cause) {
    playback->facts.last_tick = tick;
    playback->final_hash[0] = '\0';
    error_set(&playback->facts.troubles[TROUBLE_DAMAGED],
              "The recording cannot be read after %s: %s.", moment(playback, tick).text, cause);
}

static void note_check(Playback *playback, bool agrees) {
    PlaybackFacts *facts = &playback->facts;
    if (!agrees && facts->diverged_tick < 0) {
        facts->diverged_tick = playback_tick(playback);
        error_set(&facts->troubles[TROUBLE_DIVERGED],
                  "The replay differs from the recorded game from %s on.",
                  moment(playback, facts->diverged_tick).text);
    }
}

static bool lies_between_ticks(const BlockHead *head) {
    return head->kind == BLOCK_BETWEEN || (head->kind >= 'a' && head->kind <= 'z');
}

/* Takes what came between two ticks, and gives the head of the block after it. */
static bool pass_between(Playback *playback, BlockHead *head, Error *error) {
    do {
        if (block_read_head(playback->file, playback->offset, playback->size, head) != BLOCK_FINE) {
            return error_set(error, "the file has changed since it was opened");
        }
        playback->offset = head->next;
        if (head->kind == BLOCK_BETWEEN &&
            !ticks_take_between(&playback->ticks, playback->file, head, playback->world, error)) {
            return false;
        }
    } while (lies_between_ticks(head));
    return true;
}

static void check_state(Playback *playback, bool digest_agrees) {
    note_check(playback, digest_agrees || (playback->crash_tick &&
                                           playback_tick(playback) == playback->crash_tick));
    if (playback_tick(playback) == playback->facts.last_tick && playback->final_hash[0]) {
        Error error;
        if (!pass_between(playback, &(BlockHead){0}, &error)) {
            note_damage(playback, playback_tick(playback), error.message);
            return;
        }
        char hash[HASH_TEXT_SIZE];
        world_hash(playback->world, hash);
        note_check(playback, text_equal(hash, playback->final_hash));
    }
}

/* The text that a block's body begins with. False if there is none. */
static bool read_first_text(Playback *playback, const BlockHead *head, char *text, size_t size) {
    Writer body = {0};
    block_read_body(playback->file, head, &body);
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, (Bytes){body.items, body.count}, MAX_BLOCK_ELEMENTS);
    read_text(&reader, text, size);
    unpacked_free(&unpacked);
    free(body.items);
    return text[0] != '\0';
}

static bool read_end(Playback *playback, const BlockHead *head) {
    if (head->kind == BLOCK_END) {
        return read_first_text(playback, head, playback->final_hash, sizeof playback->final_hash);
    }
    char module[NAME_SIZE] = "";
    if (!read_first_text(playback, head, module, sizeof module)) {
        return false;
    }
    error_set(&playback->facts.troubles[TROUBLE_MODULE_SWAPPED],
              "The recording ends at %s, where a changed module, '%s', was swapped in.",
              moment(playback, playback->facts.last_tick).text, module);
    return true;
}

static void note_crash(Playback *playback, bool runs_crash) {
    PlaybackFacts *facts = &playback->facts;
    playback->crash_tick = facts->last_tick;
    facts->last_tick -= !runs_crash;
    error_set(&facts->troubles[TROUBLE_CUT_SHORT],
              "The recording is cut short: its game crashed in %s.",
              moment(playback, playback->crash_tick).text);
}

/* Finds the last tick from the blocks' heads alone. */
static void survey(Playback *playback, bool runs_crash) {
    PlaybackFacts *facts = &playback->facts;
    BlockHead head = {.next = playback->offset};
    BlockResult result = BLOCK_FINE;
    do {
        result = block_read_head(playback->file, head.next, playback->size, &head);
        facts->last_tick += result == BLOCK_FINE ? head.ticks : 0;
    } while (result == BLOCK_FINE && (head.kind == BLOCK_TICKS || lies_between_ticks(&head)));
    if (result == BLOCK_CUT) {
        error_set(&facts->troubles[TROUBLE_CUT_SHORT],
                  "The recording is cut short after %s: its game was killed, crashed, ran out of "
                  "disk or is still running.",
                  moment(playback, facts->last_tick).text);
    } else if (result == BLOCK_FINE && head.kind == BLOCK_CRASH &&
               facts->last_tick > facts->first_tick) {
        note_crash(playback, runs_crash);
    } else if (result == BLOCK_FINE && head.kind != BLOCK_END && head.kind != BLOCK_SWAP) {
        note_damage(playback, facts->last_tick, "only a newer version knows its next block");
    } else if (result == BLOCK_DAMAGED || !read_end(playback, &head)) {
        note_damage(playback, facts->last_tick, BAD_CHECKSUM);
    }
}

static bool open_file(Playback *playback, const char *path, Error *error) {
    if (!platform_is_file(path) && !platform_is_absent(path)) {
        return error_set(error, "it is not a file");
    }
    FILE *file = playback->file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0) {
        return error_set(error, "%s", strerror(errno));
    }
    playback->size = ftell(file);
    if (fseek(file, 0, SEEK_SET) != 0 || signature_read(file) == BLOCK_DAMAGED) {
        return error_set(error, "it is not a Driftyard recording");
    }
    return playback->size > 0 || error_set(error, "the file is empty");
}

static bool read_origin(Playback *playback, Writer *body, Error *error) {
    BlockHead head;
    BlockResult result =
        block_read_head(playback->file, ftell(playback->file), playback->size, &head);
    if (result == BLOCK_CUT) {
        return error_set(error, "it was cut short before its first tick");
    }
    if (result == BLOCK_DAMAGED || head.kind != BLOCK_ORIGIN ||
        !block_read_body(playback->file, &head, body)) {
        return error_set(error, "its beginning is damaged");
    }
    playback->offset = head.next;
    return origin_read(&playback->origin, (Bytes){body->items, body->count}, error);
}

static void compare_makers(const Maker *theirs, const Maker *ours, Error *troubles) {
    if (!text_equal(theirs->build, ours->build)) {
        error_set(&troubles[TROUBLE_OTHER_BUILD],
                  "It was recorded by another build (%s; this is %s).", theirs->build, ours->build);
    }
    if (theirs->content == ours->content) {
        return;
    }
    if (text_equal(theirs->packs, ours->packs)) {
        error_set(&troubles[TROUBLE_OTHER_CONTENT],
                  "It was recorded with other content: the files of its packs (%s) have changed.",
                  theirs->packs);
    } else {
        error_set(&troubles[TROUBLE_OTHER_CONTENT],
                  "It was recorded with other content (%s; this is %s). Give its mods with --mod.",
                  theirs->packs, ours->packs);
    }
}

/* NULL unless the recording holds the content that it began with, and that can be read. */
static Content *find_own_content(Playback *playback) {
    BlockHead head = {.next = playback->offset};
    do {
        if (block_read_head(playback->file, head.next, playback->size, &head) != BLOCK_FINE) {
            return NULL;
        }
    } while (head.kind != BLOCK_CONTENT);
    Writer body = {0};
    Content *content = block_read_body(playback->file, &head, &body)
                           ? origin_read_content((Bytes){body.items, body.count}, &(Error){{0}})
                           : NULL;
    free(body.items);
    return content;
}

static bool make_world(Playback *playback, const PlaybackDef *def, Error *error) {
    Origin *origin = &playback->origin;
    if (!cast_choose(&origin->cast, &def->modules, &origin->world.modules, error)) {
        return false;
    }
    Content *content = find_own_content(playback);
    bool has_own = content != NULL;
    if (!has_own) {
        content = def->content ? content_retain(def->content) : content_load(def->mods, error);
    }
    if (!content) {
        return false;
    }
    Error *troubles = playback->facts.troubles;
    Maker ours = maker_of(content, def->mods);
    if (has_own) {
        ours.content = playback->origin.maker.content; /* large models may have been left out */
    }
    compare_makers(&playback->origin.maker, &ours, troubles);
    playback->world = origin_make_world(&playback->origin, content, error);
    content_release(content);
    if (!playback->world) {
        const char *build = troubles[TROUBLE_OTHER_BUILD].message;
        const char *packs = troubles[TROUBLE_OTHER_CONTENT].message;
        bool ends = !(build[0] || packs[0]) || text_ends_with(error->message, "?");
        error_set(error, "%s%s%s%s%s%s", error->message, ends ? "" : ".", packs[0] ? " " : "",
                  packs, build[0] ? " " : "", build);
    }
    return playback->world != NULL;
}

static void gather_facts(Playback *playback, bool runs_crash) {
    const Origin *origin = &playback->origin;
    PlaybackFacts *facts = &playback->facts;
    memcpy(facts->scenario, origin->scenario, sizeof facts->scenario);
    facts->seed = origin->world.seed;
    facts->recorded_at = origin->recorded_at;
    facts->first_tick = origin->tick;
    facts->last_tick = origin->tick;
    facts->diverged_tick = -1;
    survey(playback, runs_crash);
}

static void compare_modules(Playback *playback) {
    const char *rebuilt = cast_find_rebuilt(&playback->origin.cast, playback->world);
    if (rebuilt) {
        error_set(&playback->facts.troubles[TROUBLE_OTHER_BUILD],
                  "It was recorded with another build of the module '%s'.", rebuilt);
    }
}

static void begin(Playback *playback, const PlaybackDef *def) {
    const Origin *origin = &playback->origin;
    double patience = def->patience > 0 ? def->patience : FULL_PATIENCE;
    playback->ticks.patience = (Patience){patience, patience, platform_thread_seconds()};
    gather_facts(playback, def->runs_crash);
    compare_modules(playback);
    playback->digest = digest_create(playback->world);
    check_state(playback, digest_take(playback->digest) == origin->digest);
    size_t bytes = def->snapshot_bytes ? def->snapshot_bytes : DEFAULT_SNAPSHOT_BYTES;
    playback->landmarks.most_bytes = def->never_seeks ? 0 : bytes;
    landmarks_pass(&playback->landmarks, playback->world, playback->offset,
                   &playback->ticks.sticks);
}

Playback *playback_open(const PlaybackDef *def, Error *error) {
    Playback *playback = memory_new(1, sizeof *playback);
    Writer body = {0};
    bool opened = open_file(playback, def->path, error) && read_origin(playback, &body, error) &&
                  make_world(playback, def, error);
    free(body.items);
    playback->origin.saved = (Bytes){0};
    if (!opened) {
        error_set(error, "cannot play %s: %s", def->path, error->message);
        playback_close(playback);
        return NULL;
    }
    begin(playback, def);
    return playback;
}

bool playback_peek(const char *path, PlaybackFacts *facts, Error *error) {
    Playback *playback = memory_new(1, sizeof *playback);
    Writer body = {0};
    bool is_read = open_file(playback, path, error) && read_origin(playback, &body, error);
    if (is_read) {
        gather_facts(playback, false);
        *facts = playback->facts;
    }
    free(body.items);
    playback_close(playback);
    return is_read;
}

void playback_close(Playback *playback) {
    if (!playback) {
        return;
    }
    landmarks_free(&playback->landmarks);
    tick_reader_free(&playback->ticks);
    digest_destroy(playback->digest);
    world_destroy(playback->world);
    if (playback->file) {
        fclose(playback->file);
    }
    free(playback);
}

static bool next_block(Playback *playback, Error *error) {
    landmarks_pass(&playback->landmarks, playback->world, playback->offset,
                   &playback->ticks.sticks);
    BlockHead head;
    if (!pass_between(playback, &head, error)) {
        return false;
    }
    return ticks_read_block(&playback->ticks, playback->file, &head) ||
           error_set(error, BAD_CHECKSUM);
}

bool playback_step(Playback *playback) {
    int64_t tick = playback_tick(playback);
    if (tick >= playback->facts.last_tick) {
        return false;
    }
    TickReader *ticks = &playback->ticks;
    Error error;
    patience_renew(&ticks->patience);
    if ((ticks->done == ticks->count && !next_block(playback, &error)) ||
        !ticks_read_inputs(ticks, playback->world, &error)) {
        note_damage(playback, tick, error.message);
        return false;
    }
    world_tick(playback->world);
    check_state(playback, ticks_digest_agrees(ticks, digest_take(playback->digest)));
    if (!patience_lasts(&ticks->patience, &error)) {
        note_damage(playback, tick + 1, error.message);
    }
    return true;
}

static void jump_to(Playback *playback, const Landmark *landmark) {
    world_empty(playback->world);
    world_use_content(playback->world, landmark->content);
    Bytes saved = {landmark->world.items, landmark->world.count};
    bool restored = world_restore(playback->world, saved, &(Error){{0}});
    assert(restored && "a world restores what it has saved");
    digest_destroy(playback->digest);
    playback->digest = digest_create(playback->world);
    playback->offset = landmark->offset;
    free(playback->ticks.sticks.items);
    playback->ticks.sticks = sticks_copy(&landmark->sticks);
    playback->ticks.done = playback->ticks.count;
    playback->ticks.levels = 0;
    playback->ticks.patience.left = playback->ticks.patience.most;
}

bool playback_seek(Playback *playback, int64_t tick, double seconds) {
    double deadline = platform_now() + seconds;
    tick = tick > playback->facts.first_tick ? tick : playback->facts.first_tick;
    const Landmark *landmark = landmarks_find(&playback->landmarks, tick);
    if (tick < playback_tick(playback) || landmark->tick > playback_tick(playback)) {
        jump_to(playback, landmark);
    }
    while (playback_tick(playback) < tick && playback_step(playback)) {
        if (platform_now() >= deadline) {
            break;
        }
    }
    return playback_tick(playback) == tick || playback_tick(playback) == playback->facts.last_tick;
}
