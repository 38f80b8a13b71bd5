#include "client/net/gathering.h"

#include <stdatomic.h>

#include "client/net/file_cache.h"
#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"

/* While there is a thread, everything but the first three belongs to it. */
struct Gathering {
    Thread *thread;
    atomic_bool thread_is_done;
    FetchProgress progress;

    Manifest manifest;
    Sources sources;
    PackFiles files; /* so far */
    Wanted wanted;
    size_t wanted_files, wanted_bytes;
    size_t next;  /* the entry that is arriving */
    Writer piled; /* its pieces so far */
    bool cache_is_broken;
    ListedContent result;
    bool has_failed, is_unloadable;
    Error failure;
};

ListedContent listed_content_of(Content *content, const Manifest *earlier) {
    return (ListedContent){content_retain(content), manifest_of(content, earlier)};
}

void listed_content_free(ListedContent *listed) {
    manifest_free(&listed->manifest);
    content_release(listed->content);
    listed->content = NULL;
}

/* The bytes have the entry's hash. */
static bool add_foreign(Gathering *gathering, const ManifestEntry *entry, Bytes bytes) {
    Error *error = &gathering->failure;
    bool is_added =
        manifest_check_bytes(entry->path, bytes, error) &&
        packs_put_path(&gathering->files, entry->path, entry->path, bytes.data, bytes.size, error);
    gathering->has_failed |= !is_added;
    return is_added;
}

static bool add_if_at_hand(Gathering *gathering, const ManifestEntry *entry) {
    const Sources *sources = &gathering->sources;
    const ManifestEntry *twin = manifest_twin(&sources->own->manifest, entry);
    twin = twin ? twin : manifest_twin(&sources->in_use->manifest, entry);
    if (twin) {
        packs_put_copy(&gathering->files, twin->file);
        return true;
    }
    char *cached = file_cache_read(sources->cache_folder, entry);
    if (!cached) {
        return false;
    }
    add_foreign(gathering, entry, (Bytes){(const uint8_t *)cached, entry->size});
    free(cached);
    return true;
}

static void add_own_shaders(Gathering *gathering) {
    const PackFiles *own = content_files(gathering->sources.own->content);
    for (size_t i = 0; i < own->count; i++) {
        if (text_equal(own->items[i].folder, "shaders")) {
            packs_put_copy(&gathering->files, &own->items[i]);
        }
    }
}

static void build(Gathering *gathering) {
    add_own_shaders(gathering);
    Content *content = content_of_files(gathering->files, &gathering->failure);
    gathering->files = (PackFiles){0};
    gathering->is_unloadable = !content;
    if (content) {
        gathering->result = listed_content_of(content, &gathering->sources.own->manifest);
    }
    content_release(content);
}

static void run_build(void *context) {
    Gathering *gathering = context;
    build(gathering);
    atomic_store(&gathering->thread_is_done, true);
}

static void make_room_in_cache(const Gathering *gathering) {
    CacheRoom room = CACHE_ROOM;
    room.bytes -= gathering->wanted_bytes;
    room.files -= gathering->wanted_files;
    file_cache_trim(gathering->sources.cache_folder, room);
}

static void run_search(void *context) {
    Gathering *gathering = context;
    for (size_t i = 0; i < gathering->manifest.entries.count && !gathering->has_failed; i++) {
        const ManifestEntry *entry = &gathering->manifest.entries.items[i];
        if (!add_if_at_hand(gathering, entry)) {
            wanted_add(&gathering->wanted, i);
            gathering->wanted_files++;
            gathering->wanted_bytes += entry->size;
        }
    }
    if (gathering->wanted_files) {
        make_room_in_cache(gathering);
    } else if (!gathering->has_failed) {
        build(gathering);
    }
    atomic_store(&gathering->thread_is_done, true);
}

static void start_thread(Gathering *gathering, FetchStep step, void (*run)(void *context)) {
    gathering->progress.step = step;
    atomic_store(&gathering->thread_is_done, false);
    gathering->thread = thread_start(run, gathering);
}

Gathering *gathering_start(const Manifest *manifest, Sources sources) {
    Gathering *gathering = memory_new(1, sizeof *gathering);
    gathering->manifest = manifest_copy(manifest);
    gathering->sources = sources;
    start_thread(gathering, FETCH_CHECKING, run_search);
    return gathering;
}

static void join_thread(Gathering *gathering) {
    if (gathering->thread) {
        thread_join(gathering->thread);
        gathering->thread = NULL;
    }
}

void gathering_destroy(Gathering *gathering) {
    if (!gathering) {
        return;
    }
    join_thread(gathering);
    manifest_free(&gathering->manifest);
    packs_free(&gathering->files);
    listed_content_free(&gathering->result);
    free(gathering->piled.items);
    free(gathering);
}

bool gathering_is_busy(const Gathering *gathering) {
    return gathering && !atomic_load(&gathering->thread_is_done);
}

GatheringNews gathering_poll(Gathering *gathering, Writer *message, Error *error) {
    if (gathering_is_busy(gathering)) {
        return GATHERING_GOES_ON;
    }
    join_thread(gathering);
    if (gathering->has_failed || gathering->is_unloadable) {
        *error = gathering->failure;
        return gathering->has_failed ? GATHERING_FAILED : GATHERING_UNLOADABLE;
    }
    if (gathering->result.content) {
        return GATHERING_BUILT;
    }
    if (gathering->progress.step == FETCH_DOWNLOADING) {
        return GATHERING_GOES_ON;
    }
    gathering->progress =
        (FetchProgress){.step = FETCH_DOWNLOADING, .total_bytes = gathering->wanted_bytes};
    gathering->next = wanted_next(&gathering->wanted, 0);
    fetch_write(message, &gathering->manifest, &gathering->wanted);
    return GATHERING_ASKS;
}

/* A player with a full disk can still play. */
static void keep_in_cache(Gathering *gathering, const FileHash *hash, Bytes bytes) {
    Error error;
    if (!gathering->cache_is_broken &&
        !file_cache_write(gathering->sources.cache_folder, hash, bytes, &error)) {
        log_warning("fetched files are not being kept: %s", error.message);
        gathering->cache_is_broken = true;
    }
}

static void finish_file(Gathering *gathering, const ManifestEntry *entry) {
    Bytes bytes = {gathering->piled.items, gathering->piled.count};
    FileHash hash = file_hash(bytes.data, bytes.size);
    if (!file_hash_equal(&hash, &entry->hash)) {
        error_set(&gathering->failure, "%s does not have the hash that it should", entry->path);
        gathering->has_failed = true;
    } else if (add_foreign(gathering, entry, bytes)) {
        keep_in_cache(gathering, &hash, bytes);
        gathering->piled.count = 0;
        gathering->progress.files++;
        gathering->next = wanted_next(&gathering->wanted, gathering->next + 1);
    }
    if (gathering->next == SIZE_MAX) {
        start_thread(gathering, FETCH_BUILDING, run_build);
    }
}

void gathering_read_piece(Gathering *gathering, Reader *reader) {
    size_t index = read_count(reader, PACKS_MAX_FILES - 1);
    Bytes piece = read_bytes(reader);
    if (!reader_ok(reader) || gathering->progress.step != FETCH_DOWNLOADING) {
        reader_fail(reader);
        return;
    }
    if (gathering->has_failed) {
        return;
    }
    const ManifestEntry *entry = &gathering->manifest.entries.items[gathering->next];
    size_t left = entry->size - gathering->piled.count;
    if (index != gathering->next || piece.size > left || (left && !piece.size)) {
        reader_fail(reader);
        return;
    }
    write_raw(&gathering->piled, piece.data, piece.size);
    gathering->progress.bytes += piece.size;
    if (piece.size == left) {
        finish_file(gathering, entry);
    }
}

ListedContent gathering_take_result(Gathering *gathering) {
    ListedContent result = gathering->result;
    gathering->result = (ListedContent){0};
    return result;
}

FetchProgress gathering_progress(const Gathering *gathering) {
    return gathering->progress;
}
