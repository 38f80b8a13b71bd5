#include "common/control_names.h"

#include <string.h>

#include "common/text.h"

int direction_named(const char *name) {
    static const char *const names[DIRECTION_COUNT] = {DIRECTION_NAMES};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (text_equal(names[i], name)) {
            return i;
        }
    }
    return -1;
}

size_t control_mention(const char *text, char name[CONTROL_NAME_SIZE]) {
    size_t length = text[0] == '<' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_-/") : 0;
    if (!length || length >= CONTROL_NAME_SIZE || text[length + 1] != '>') {
        return 0;
    }
    memcpy(name, text + 1, length);
    name[length] = '\0';
    return length + 2;
}
