#include "server/net/edition.h"

#include "common/log.h"

static void pack_manifest(Parcel *parcel, const Manifest *manifest, const Manifest *told) {
    Writer message = {0};
    manifest_write(&message, manifest, told);
    parcel_pack(parcel, &message);
    free(message.items);
}

static void warn_if_too_large(const Manifest *manifest) {
    size_t bytes = 0;
    for (size_t i = 0; i < manifest->entries.count; i++) {
        const ManifestEntry *entry = &manifest->entries.items[i];
        bytes += entry->file->pack ? entry->size : 0;
    }
    if (bytes > MAX_FETCHED_BYTES) {
        log_warning("the mods hold more than the %d MiB that a player fetches, so only those who "
                    "have installed them can join",
                    MAX_FETCHED_BYTES >> 20);
    }
}

Edition *edition_create(Content *content, const Edition *earlier) {
    Edition *edition = memory_new(1, sizeof *edition);
    edition->references = 1;
    edition->content = content_retain(content);
    edition->manifest = manifest_of(content, earlier ? &earlier->manifest : NULL);
    if (earlier) {
        edition->earlier = earlier->manifest.digest;
        pack_manifest(&edition->change, &edition->manifest, &earlier->manifest);
    }
    warn_if_too_large(&edition->manifest);
    return edition;
}

Edition *edition_retain(Edition *edition) {
    edition->references++;
    return edition;
}

void edition_release(Edition *edition) {
    if (!edition || --edition->references) {
        return;
    }
    manifest_free(&edition->manifest);
    content_release(edition->content);
    free(edition->whole.deflated.items);
    free(edition->change.deflated.items);
    free(edition);
}

const Parcel *edition_manifest_for(Edition *edition, const FileHash *known) {
    if (edition->change.size && file_hash_equal(known, &edition->earlier)) {
        return &edition->change;
    }
    if (!edition->whole.size) {
        pack_manifest(&edition->whole, &edition->manifest, NULL);
    }
    return &edition->whole;
}
