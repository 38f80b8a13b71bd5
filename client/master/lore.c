#include "client/master/lore.h"

const char *lore_title(const Lore *lore, const ReplicaEntity *entity) {
    const char *title = "";
    for (size_t i = 0; i < lore->title_count && !title[0]; i++) {
        title = replica_text(entity, lore->titles[i]);
    }
    return title;
}
