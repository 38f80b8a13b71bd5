#include "server/world/content_save.h"

#include <string.h>

#include "common/content/changes.h"
#include "common/platform.h"
#include "common/text.h"

void content_save(const Content *base, const Content *content, Writer *writer) {
    FileChanges changes = content_changes(base, content);
    Batch pairs = {0};
    size_t model_bytes = 0;
    for (size_t i = 0; i < changes.count; i++) {
        const PackFile *file = changes.items[i].file;
        bool is_gone = changes.items[i].is_gone;
        size_t room = !is_gone && text_equal(file->folder, "models") ? file->size : 0;
        write_bytes(batch_next(&pairs), file->path, strlen(file->path));
        if (is_gone || model_bytes + room > MAX_SAVED_MODEL_BYTES) {
            write_nil(batch_next(&pairs));
        } else {
            write_bytes(batch_next(&pairs), file->bytes, file->size);
            model_bytes += room;
        }
    }
    write_batch(writer, &pairs);
    free(pairs.elements.items);
    free(changes.items);
}

static bool restore_file(PackFiles *files, Reader *pairs, Error *error) {
    char path[PATH_SIZE] = "";
    Bytes name = read_bytes(pairs);
    if (name.size && name.size < sizeof path) {
        memcpy(path, name.data, name.size);
    }
    if (read_nil(pairs)) {
        packs_remove(files, path);
        return true;
    }
    Bytes bytes = read_bytes(pairs);
    return packs_put_path(files, path, path, bytes.size ? (const void *)bytes.data : "", bytes.size,
                          error);
}

Content *content_restore(const Content *base, Reader *reader, Error *error) {
    PackFiles files = {0};
    for (size_t i = 0; base && i < content_files(base)->count; i++) {
        packs_put_copy(&files, &content_files(base)->items[i]);
    }
    Reader pairs = read_array(reader);
    bool ok = pairs.left <= 4 * (size_t)PACKS_MAX_FILES || error_set(error, "too many files");
    while (ok && reader_more(&pairs)) {
        ok = restore_file(&files, &pairs, error);
    }
    if (ok && (reader_ok(reader) || error_set(error, "the list of files is malformed"))) {
        return content_of_files(files, error);
    }
    packs_free(&files);
    return NULL;
}
