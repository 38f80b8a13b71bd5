/* Edits one line of UTF-8 in place, by whole characters. */
#pragma once

#include <stddef.h>

#include "client/input/input_frame.h"

/* In bytes. The text between the two is selected. */
typedef struct {
    size_t anchor, caret;
} Selection;

typedef struct {
    char *text;
    size_t size; /* with the final zero */
    Selection *selection;
} TextEdit;

size_t selection_start(Selection selection);
size_t selection_end(Selection selection);

/* Replaces the selection with as much of `typed` as there is room for. */
void text_edit_insert(TextEdit edit, const char *typed);
/* Moves, selects or erases. False if the gesture does none of these. */
bool text_edit_apply(TextEdit edit, Gesture gesture, bool extends, bool by_words);
void text_edit_select_word(TextEdit edit, size_t index);
