/* A module's wrong call does nothing, and must not end the game or fill its log. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/content/catalog.h"
#include "common/log.h"
#include "server/world/private.h"

enum { MAX_SLIPS = 256 };

static bool is_news(World *world, const char *text) {
    uint64_t hash = hash_bytes(text, strlen(text));
    for (size_t i = 0; i < world->slips.count; i++) {
        if (world->slips.items[i] == hash) {
            return false;
        }
    }
    if (world->slips.count == MAX_SLIPS) {
        return false;
    }
    ARRAY_PUSH(world->slips, hash);
    return true;
}

void module_slip(World *world, const char *format, ...) {
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Error *failure = world->declaring ? &world->declaring->error : world->spawn_error;
    if (failure && !failure->message[0]) {
        error_set(failure, "a module's mistake: %s", text);
    } else if (!failure && is_news(world, text)) {
        log_error("a module's mistake: %s", text);
    }
}
