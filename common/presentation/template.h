/* Text that names values of the world, such as "{ship.health.points} left". */
#pragma once

#include "common/document.h"

enum { TEMPLATE_SIZE = 160, REFERENCE_SIZE = 80 };

typedef enum {
    OF_GAME,
    OF_PLAYER,
    OF_SHIP,
    OF_TARGET,
    OF_WATCHED,
    OF_MISSILE,
    OF_ROW
} ReferenceStart;
typedef enum { FORMAT_PLAIN, FORMAT_METRES, FORMAT_COUNTDOWN, FORMAT_CAPITAL } SlotFormat;

typedef struct {
    char reference[REFERENCE_SIZE];
    SlotFormat format;
    const char *rest; /* of the template */
} TemplateSlot;

/* Reads "SUBJECT.STATE.FIELD", "SUBJECT.speed", "SUBJECT.distance" or "target.part". `node` may be
 * NULL. */
bool reference_read(const Node *node, char reference[REFERENCE_SIZE], Error *error);
/* Returns what follows the subject, or NULL if the reference starts with none. */
const char *reference_split(const char *reference, ReferenceStart *start);

/* Reads text in which each "{REFERENCE}" or "{REFERENCE:FORMAT}" is sound. `node` may be NULL. */
bool template_read(const Node *node, char template[TEMPLATE_SIZE], Error *error);
/* Reads the slot that starts at `brace`. */
bool template_parse_slot(const char *brace, TemplateSlot *slot);
