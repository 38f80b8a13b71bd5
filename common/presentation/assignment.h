/* One key, button or axis that is bound to a control, and how it behaves there. */
#pragma once

#include "common/document.h"
#include "common/presentation/axis_shape.h"
#include "common/presentation/keys.h"
#include "common/text_buffer.h"

/* The packs may give a control this many, and so may the player. */
enum { MAX_ASSIGNED = 12 };

typedef enum { BUTTON_RAW, BUTTON_TOGGLE, BUTTON_REPEAT } ButtonMode;

typedef struct {
    Key key;
    bool opposite; /* drives an axis control the other way */
    ButtonMode mode;
    AxisShape shape; /* of an axis that drives an axis control */
} Assignment;

typedef struct {
    Assignment items[2 * MAX_ASSIGNED];
    size_t count;
} Assignments;

/* With the settings that its kind of key starts with. */
Assignment assignment_of(Key key);
bool assignment_equal(const Assignment *a, const Assignment *b);

/* Fails if there is no such key. */
bool key_read(const Node *name, Key *key, Error *error);
/* A key's name, or a map of `key` and settings. */
bool assignment_read(const Node *node, Assignment *assignment, Error *error);
/* Adds it on one line, with only the settings that differ from those that it starts with. */
void assignment_write(const Assignment *assignment, TextBuffer *text);

/* NULL if none has that key. */
const Assignment *assignments_find(const Assignments *list, Key key);
/* Replaces the one with its key, or adds it; there must be room. Returns its place. */
size_t assignments_put(Assignments *list, const Assignment *assignment);
void assignments_remove(Assignments *list, Key key);
