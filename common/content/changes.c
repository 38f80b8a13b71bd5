#include "common/content/changes.h"

FileChanges content_changes(const Content *old, const Content *content) {
    static const PackFiles none;
    const PackFiles *before = old ? content_files(old) : &none;
    const PackFiles *after = content_files(content);
    FileChanges changes = {0};
    for (size_t i = 0; i < after->count; i++) {
        const PackFile *earlier = packs_find(before, after->items[i].path);
        if (!earlier || earlier->hash != after->items[i].hash) {
            ARRAY_PUSH(changes, (FileChange){&after->items[i], .is_gone = false});
        }
    }
    for (size_t i = 0; i < before->count; i++) {
        if (!packs_find(after, before->items[i].path)) {
            ARRAY_PUSH(changes, (FileChange){&before->items[i], .is_gone = true});
        }
    }
    return changes;
}
