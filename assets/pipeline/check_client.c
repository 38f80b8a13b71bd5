#include "assets/pipeline/check_client.h"

#include <strings.h>

#include "client/app/content_check.h"

/* Only SDL knows the keyboard's names, so any name passes for one of its keys. */
static Key find_key(Input *input, const char *name) {
    (void)input;
    bool is_controller = strncasecmp(name, "Pad ", 4) == 0 || strncasecmp(name, "Joystick", 8) == 0;
    return is_controller ? KEY_NONE : 1;
}

static const char *key_name(Input *input, Key key) {
    (void)input;
    (void)key;
    return "";
}

bool check_for_client(const Content *content, Error *error) {
    return content_suits_client(content, &(Input){.find_key = find_key, .key_name = key_name},
                                error);
}
