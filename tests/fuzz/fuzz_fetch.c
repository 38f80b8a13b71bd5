/* What a client fetches. Hashes would stop nearly any mutation at the door, so besides saying
 * anything, the server can make an honest offer of any files, and send those that are asked for. */
#include <assert.h>
#include <string.h>

#include "client/net/session.h"
#include "common/text.h"
#include "protocol/manifest.h"
#include "script.h"
#include "stand_in.h"

/* The body of SET_FILE is [path, bytes]. An OFFER whose argument is odd goes as a change. */
enum { RECEIVE, FRAME, DISCONNECT, SET_FILE, OFFER, SEND_FILES, KINDS };
enum { MOST_STEPS = 64, PIECE_BYTES = 200 };

static const char SHADER[] = "shaders/prelude.glsl";

typedef struct {
    char path[MANIFEST_PATH_SIZE];
    Writer bytes;
} ServedFile;

static Content *own;
static Manifest own_manifest;

static struct {
    ARRAY(ServedFile) files; /* in the order of their paths */
    Manifest told;
    Wanted wanted;
    Writer *recording; /* of all that it sends, as steps; may be NULL */
} server;

/* A small set, so that a run can build many. */
void target_set_up(void) {
    Error error;
    Content *base = content_load(NULL, &error);
    assert(base);
    PackFiles files = {0};
    for (size_t i = 0; i < content_files(base)->count; i++) {
        const PackFile *file = &content_files(base)->items[i];
        if (text_equal(file->folder, "materials") || text_equal(file->folder, "rules") ||
            text_equal(file->path, SHADER)) {
            packs_put_copy(&files, file);
        }
    }
    own = content_of_files(files, &error);
    assert(own);
    own_manifest = manifest_of(own, NULL);
    content_release(base);
}

void target_mutate(Writer *input, Random *random) {
    script_mutate(input, random);
}

static int compare_files(const void *a, const void *b) {
    return strcmp(((const ServedFile *)a)->path, ((const ServedFile *)b)->path);
}

static void set_file(const char *path, Bytes bytes) {
    size_t at = 0;
    while (at < server.files.count && !text_equal(server.files.items[at].path, path)) {
        at++;
    }
    if (at == server.files.count) {
        ARRAY_PUSH(server.files, (ServedFile){0});
    }
    ServedFile *file = &server.files.items[at];
    text_copy_printable(file->path, sizeof file->path, path);
    file->bytes.count = 0;
    write_raw(&file->bytes, bytes.data, bytes.size);
    ARRAY_SORT(server.files, compare_files);
}

static void read_file_step(Bytes body) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, body, 8);
    char path[MANIFEST_PATH_SIZE];
    read_text(&reader, path, sizeof path);
    Bytes bytes = read_bytes(&reader);
    if (reader_ok(&reader)) {
        set_file(path, bytes);
    }
    unpacked_free(&unpacked);
}

static void deliver(Writer *message) {
    if (server.recording) {
        script_add(server.recording, (Step){RECEIVE, 0, bytes_of(message)});
    }
    stand_in_deliver_in_bulk(stand_in.client, 0, bytes_of(message));
    free(message->items);
}

static void offer(bool as_change) {
    Manifest manifest = {0};
    Writer all = {0};
    for (size_t i = 0; i < server.files.count; i++) {
        const ServedFile *file = &server.files.items[i];
        FileHash hash = file_hash(file->bytes.items, file->bytes.count);
        ARRAY_PUSH(manifest.entries,
                   (ManifestEntry){memory_copy_text(file->path), file->bytes.count, hash, NULL});
        write_raw(&all, file->path, strlen(file->path) + 1);
        write_raw(&all, hash.bytes, sizeof hash.bytes);
    }
    manifest.digest = file_hash(all.items, all.count);
    free(all.items);
    Writer message = {0};
    manifest_write(&message, &manifest, as_change ? &server.told : NULL);
    deliver(&message);
    manifest_free(&server.told);
    server.told = manifest;
}

static void send_file(size_t index) {
    const Writer *bytes = &server.files.items[index].bytes;
    for (size_t at = 0; at < bytes->count || !at; at += PIECE_BYTES) {
        size_t left = bytes->count - at;
        Writer message = {0};
        message_begin(&message, MESSAGE_FILE, 2);
        write_count(&message, index);
        write_bytes(&message, left ? &bytes->items[at] : (const uint8_t *)"",
                    left < PIECE_BYTES ? left : PIECE_BYTES);
        deliver(&message);
    }
}

static void send_files(void) {
    for (size_t index = wanted_next(&server.wanted, 0); index < server.files.count;
         index = wanted_next(&server.wanted, index + 1)) {
        send_file(index);
    }
    server.wanted = (Wanted){0};
}

static void overhear(Link *from, Peer peer, Bytes message) {
    (void)from;
    (void)peer;
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, message, MAX_CLIENT_ELEMENTS);
    if (message_type(&reader) == MESSAGE_FETCH) {
        assert(message.size <= MAX_PLAYING_MESSAGE_BYTES);
        fetch_read(&reader, &(FileHash){{0}}, &server.wanted);
    }
    assert(reader_ok(&reader));
    unpacked_free(&unpacked);
}

static void check_content(const Content *content) {
    const PackFiles *files = content_files(content);
    assert(text_equal(content_file(content, SHADER), content_file(own, SHADER)));
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->items[i].path;
        assert(strncmp(path, "shaders/", 8) != 0 || text_equal(path, SHADER));
        assert(path[0] != '/' && path[0] != '.' && !strstr(path, "/.."));
    }
}

static void draw_frame(Session *session) {
    stand_in.now += 1.0 / 60;
    session_update(session, stand_in.now);
    session_choose_ship(session, "pod");
    FetchProgress progress = session_fetch_progress(session);
    assert(progress.bytes <= progress.total_bytes && progress.total_bytes <= MAX_FETCHED_BYTES);
    const char *reason = session_end_reason(session);
    assert(text_is_printable(reason, strlen(reason)));
    if (session_fetched_content(session)) {
        check_content(session_fetched_content(session));
    }
}

static void take_step(Session *session, Step step) {
    int kind = step.kind % KINDS;
    if (server.recording && kind == FRAME) {
        script_add(server.recording, step);
    }
    if (kind == FRAME) {
        draw_frame(session);
    } else if (kind == SET_FILE) {
        read_file_step(step.body);
    } else if (kind == OFFER) {
        offer(step.argument % 2);
    } else if (kind == SEND_FILES) {
        send_files();
    } else {
        stand_in_deliver(stand_in.client, kind == RECEIVE ? LINK_MESSAGE : LINK_DISCONNECTED, 0,
                         step.body);
    }
}

/* Returns whether the client ended up with the server's content. */
static bool visit(Bytes script, Writer *recording) {
    stand_in = (StandIn){.now = 1000, .on_send = overhear};
    server.recording = recording;
    server.told = manifest_copy(&own_manifest);
    for (size_t i = 0; i < own_manifest.entries.count; i++) {
        const PackFile *file = own_manifest.entries.items[i].file;
        set_file(file->path, (Bytes){(const uint8_t *)file->bytes, file->size});
    }
    Session *session = session_open(&(SessionDef){
        .address = "server", .content = own, .fetches = true, .chooses_late = script.size % 2});
    draw_frame(session);
    Step step;
    for (int i = 0; i < MOST_STEPS && script_next(&script, &step); i++) {
        take_step(session, step);
    }
    draw_frame(session);
    bool has_fetched = session_fetched_content(session) && !session_end_reason(session)[0];
    session_close(session);
    for (size_t i = 0; i < server.files.count; i++) {
        free(server.files.items[i].bytes.items);
    }
    free(server.files.items);
    manifest_free(&server.told);
    memset(&server, 0, sizeof server);
    return has_fetched;
}

void target_run(Bytes input) {
    visit(input, NULL);
}

static void add_file(Writer *script, const char *path, const char *bytes, size_t size) {
    Writer body = {0};
    write_array(&body, 2);
    write_text(&body, path);
    write_bytes(&body, bytes, size);
    script_add(script, (Step){SET_FILE, 0, bytes_of(&body)});
    free(body.items);
}

static void add_text(Writer *script, const char *path, const char *text) {
    add_file(script, path, text, strlen(text));
}

static void add_download(Writer *script, bool as_change) {
    static const uint8_t kinds[] = {OFFER, FRAME, SEND_FILES, FRAME};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        script_add(script, (Step){kinds[i], as_change, {0}});
    }
}

/* Each visit is saved as files to offer, and again as the messages that those came to. */
void target_make_seeds(void) {
    static const char image[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\4\0\0\0\4\0";
    for (int changes = 0; changes < 2; changes++) {
        Writer script = {0};
        add_text(&script, "parts/pod.yaml",
                 "cockpit: true\nsolids: [{box: [2, 2, 2], material: steel, fill: 0.1}]\n");
        add_text(&script, "ships/pod.yaml", "parts: [{part: pod}]\n");
        add_file(&script, "models/pod/0.png", image, sizeof image);
        add_text(&script, "models/pod/part.mesh", "");
        add_download(&script, false);
        if (changes) {
            add_text(&script, "ships/pod.yaml", "name: Pod\nparts: [{part: pod}]\n");
            add_download(&script, true);
        }
        Writer messages = {0};
        bool has_fetched = visit(bytes_of(&script), &messages);
        assert(has_fetched);
        fuzz_save_seed(&script);
        fuzz_save_seed(&messages);
    }
}
