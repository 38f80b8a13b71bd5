#include "common/presentation/template.h"

#include <stdio.h>
#include <string.h>

#include "common/memory.h"
#include "common/text.h"

static const char *const subject_names[] = {"game.",    "player.",  "ship.", "target.",
                                            "watched.", "missile.", "row."};
static const char *const format_names[] = {"", "metres", "countdown", "capital"};

const char *reference_split(const char *reference, ReferenceStart *start) {
    for (size_t i = 0; i < COUNT_OF(subject_names); i++) {
        size_t length = strlen(subject_names[i]);
        if (strncmp(reference, subject_names[i], length) == 0) {
            *start = (ReferenceStart)i;
            return reference + length;
        }
    }
    return NULL;
}

static bool check_reference(const Node *node, const char *reference, Error *error) {
    ReferenceStart start = OF_GAME;
    const char *field = reference_split(reference, &start);
    if (!field) {
        return node_fail(node, error,
                         "'%s' must start with game, player, ship, target, watched, missile or row",
                         reference);
    }
    if (!strchr(field, '.') && !text_equal(field, "speed") && !text_equal(field, "distance") &&
        !text_equal(reference, "target.part")) {
        return node_fail(node, error, "'%s' must end with STATE.FIELD, speed or distance",
                         reference);
    }
    return true;
}

bool reference_read(const Node *node, char reference[REFERENCE_SIZE], Error *error) {
    return !node || (node_text(node, reference, REFERENCE_SIZE, error) &&
                     check_reference(node, reference, error));
}

bool template_parse_slot(const char *brace, TemplateSlot *slot) {
    const char *end = strchr(brace, '}');
    if (!end) {
        return false;
    }
    snprintf(slot->reference, sizeof slot->reference, "%.*s", (int)(end - brace - 1), brace + 1);
    slot->rest = end + 1;
    char *colon = strchr(slot->reference, ':');
    if (colon) {
        *colon = '\0';
    }
    for (size_t i = 0; i < COUNT_OF(format_names); i++) {
        if (text_equal(colon ? colon + 1 : "", format_names[i])) {
            slot->format = (SlotFormat)i;
            return true;
        }
    }
    return false;
}

bool template_read(const Node *node, char template[TEMPLATE_SIZE], Error *error) {
    if (!node_text(node, template, TEMPLATE_SIZE, error)) {
        return false;
    }
    TemplateSlot slot;
    for (const char *brace = strchr(template, '{'); brace; brace = strchr(slot.rest, '{')) {
        if (!template_parse_slot(brace, &slot)) {
            return node_fail(node, error,
                             "'%s' must be {NAME}, {NAME:metres}, {NAME:countdown} or "
                             "{NAME:capital}",
                             brace);
        }
        if (!check_reference(node, slot.reference, error)) {
            return false;
        }
    }
    return true;
}
