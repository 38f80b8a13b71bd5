#include "server/replay/scribe.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#include "common/log.h"
#include "common/platform_files.h"

enum { QUEUE_PLACES = 4096, MAX_QUEUED_BYTES = 2 * MAX_BLOCK_BYTES };

/* A server that is told to stop has five seconds, and its save comes first. */
#define LONGEST_WAIT 1.5

struct Scribe {
    char path[PATH_SIZE];
    FILE *file;
    FileLock *lock;
    Thread *thread;
    Bell *bell; /* rings for each block, and once more to end the thread */
    Block queue[QUEUE_PLACES];
    atomic_size_t given, written, queued_bytes;
    atomic_bool stopped, finished;
    void (*_Atomic give_last)(void *context);
    void *context;
};

static void stop(Scribe *scribe, const char *reason) {
    if (!atomic_exchange(&scribe->stopped, true)) {
        log_error("cannot write the recording %s: %s; it ends here, and the game goes on",
                  scribe->path, reason);
    }
}

static void write_next(Scribe *scribe) {
    Block *block = &scribe->queue[scribe->written % QUEUE_PLACES];
    if (!scribe->stopped && !block_write(scribe->file, block)) {
        stop(scribe, strerror(errno));
    }
    free(block->body.items);
    scribe->queued_bytes -= block->body.count;
    scribe->written++;
}

static void write_blocks(void *context) {
    Scribe *scribe = context;
    for (bell_wait(scribe->bell); scribe->written < scribe->given; bell_wait(scribe->bell)) {
        write_next(scribe);
    }
    if (scribe->give_last) {
        scribe->give_last(scribe->context);
    }
    while (scribe->written < scribe->given) {
        write_next(scribe);
    }
    if (fclose(scribe->file) != 0) {
        stop(scribe, strerror(errno));
    }
    scribe->finished = true;
}

/* "a/match.replay" becomes "a/match.3.replay", with the first number that is free. */
static void find_free_name(const char *path, char name[PATH_SIZE]) {
    const char *slash = strrchr(path, '/');
    const char *base = slash ? slash + 1 : path;
    const char *dot = strrchr(base, '.');
    const char *ending = dot && dot != base ? dot : base + strlen(base);
    int number = 0;
    do {
        snprintf(name, PATH_SIZE, "%.*s.%d%s", (int)(ending - path), path, ++number, ending);
    } while (platform_is_file(name));
}

static bool move_aside(const char *path, Error *error) {
    FileLock *lock = file_lock_take(path);
    if (!lock) {
        return error_set(error, "cannot record to %s: %s", path,
                         errno == EWOULDBLOCK ? "another game is recording to it"
                                              : strerror(errno));
    }
    char name[PATH_SIZE];
    find_free_name(path, name);
    bool moved = platform_move_file(path, name, error);
    if (moved) {
        log_info("the earlier recording %s is kept as %s", path, name);
    }
    file_lock_release(lock);
    return moved;
}

/* A file that was cut within its signature holds nothing worth keeping. */
static bool make_way(const char *path, Error *error) {
    if (!platform_is_file(path)) {
        return true;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return error_set(error, "cannot record to %s: %s", path, strerror(errno));
    }
    BlockResult signature = signature_read(file);
    fclose(file);
    if (signature == BLOCK_DAMAGED) {
        return error_set(error, "cannot record to %s: it is there already, and is no recording",
                         path);
    }
    return signature == BLOCK_CUT || move_aside(path, error);
}

Scribe *scribe_open(const char *path, Error *error) {
    if (!make_way(path, error)) {
        return NULL;
    }
    FILE *file = fopen(path, "wb");
    if (!file) {
        error_set(error, "cannot record to %s: %s", path, strerror(errno));
        return NULL;
    }
    platform_survive_size_limits();
    Scribe *scribe = memory_new(1, sizeof *scribe);
    snprintf(scribe->path, sizeof scribe->path, "%s", path);
    scribe->file = file;
    scribe->lock = platform_is_file(path) ? file_lock_take(path) : NULL;
    if (!signature_write(file)) {
        stop(scribe, strerror(errno));
    }
    scribe->bell = bell_create();
    scribe->thread = thread_start(write_blocks, scribe);
    return scribe;
}

void scribe_give(Scribe *scribe, Block block) {
    if (block.body.count > MAX_BLOCK_BYTES) {
        stop(scribe, "the world, or one tick's inputs, is larger than a recording can hold");
    } else if (scribe->given - scribe->written == QUEUE_PLACES ||
               scribe->queued_bytes > MAX_QUEUED_BYTES) {
        stop(scribe, "the disk does not keep up");
    }
    if (scribe->stopped) {
        free(block.body.items);
        return;
    }
    scribe->queue[scribe->given % QUEUE_PLACES] = block;
    scribe->queued_bytes += block.body.count;
    scribe->given++;
    bell_ring(scribe->bell);
}

bool scribe_has_stopped(const Scribe *scribe) {
    return scribe->stopped;
}

static bool finish(Scribe *scribe) {
    bell_ring(scribe->bell);
    double deadline = platform_now() + LONGEST_WAIT;
    while (!scribe->finished && platform_now() < deadline) {
        platform_sleep(0.001);
    }
    return scribe->finished;
}

void scribe_salvage(Scribe *scribe, void (*give_last)(void *context), void *context) {
    scribe->context = context;
    scribe->give_last = give_last;
    finish(scribe);
}

bool scribe_close(Scribe *scribe) {
    if (!finish(scribe)) {
        /* The thread is left to it, and so is its memory. */
        log_warning("the disk is slow, so the recording %s may lack its end", scribe->path);
        return false;
    }
    thread_join(scribe->thread);
    bool is_whole = !scribe->stopped;
    bell_destroy(scribe->bell);
    file_lock_release(scribe->lock);
    free(scribe);
    return is_whole;
}
