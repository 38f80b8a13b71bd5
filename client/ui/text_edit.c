#include "client/ui/text_edit.h"

#include <string.h>

#include "client/ui/text_fit.h"
#include "common/text.h"

size_t selection_start(Selection selection) {
    return selection.anchor < selection.caret ? selection.anchor : selection.caret;
}

size_t selection_end(Selection selection) {
    return selection.anchor > selection.caret ? selection.anchor : selection.caret;
}

/* So that the parts of an address count as words. */
static bool parts_words(char byte) {
    return byte && strchr(" .,:;/-", byte);
}

static size_t step_back(const char *text, size_t index, bool by_words) {
    if (!by_words) {
        return character_start(text, index - (index > 0));
    }
    while (index > 0 && parts_words(text[index - 1])) {
        index--;
    }
    while (index > 0 && !parts_words(text[index - 1])) {
        index--;
    }
    return index;
}

static size_t step_on(const char *text, size_t index, bool by_words) {
    if (!by_words) {
        return character_end(text, index);
    }
    while (parts_words(text[index])) {
        index++;
    }
    while (text[index] && !parts_words(text[index])) {
        index++;
    }
    return index;
}

void text_edit_insert(TextEdit edit, const char *typed) {
    size_t start = selection_start(*edit.selection);
    char *rest = memory_copy_text(edit.text + selection_end(*edit.selection));
    size_t rest_length = strlen(rest);
    text_copy_printable(edit.text + start, edit.size - start - rest_length, typed);
    size_t caret = strlen(edit.text);
    memcpy(edit.text + caret, rest, rest_length + 1);
    free(rest);
    *edit.selection = (Selection){caret, caret};
}

static void move_caret(Selection *selection, size_t to, bool extends) {
    *selection = (Selection){extends ? selection->anchor : to, to};
}

static void erase_to(TextEdit edit, size_t to) {
    if (edit.selection->anchor == edit.selection->caret) {
        edit.selection->caret = to;
    }
    text_edit_insert(edit, "");
}

bool text_edit_apply(TextEdit edit, Gesture gesture, bool extends, bool by_words) {
    Selection *selection = edit.selection;
    size_t back = step_back(edit.text, selection->caret, by_words);
    size_t on = step_on(edit.text, selection->caret, by_words);
    bool collapses = !extends && selection->anchor != selection->caret;
    switch (gesture) {
    case GESTURE_LEFT:
        move_caret(selection, collapses ? selection_start(*selection) : back, extends);
        return true;
    case GESTURE_RIGHT:
        move_caret(selection, collapses ? selection_end(*selection) : on, extends);
        return true;
    case GESTURE_HOME:
        move_caret(selection, 0, extends);
        return true;
    case GESTURE_END:
        move_caret(selection, strlen(edit.text), extends);
        return true;
    case GESTURE_SELECT_ALL:
        *selection = (Selection){0, strlen(edit.text)};
        return true;
    case GESTURE_ERASE:
        erase_to(edit, back);
        return true;
    case GESTURE_DELETE:
        erase_to(edit, on);
        return true;
    default:
        return false;
    }
}

void text_edit_select_word(TextEdit edit, size_t index) {
    size_t end = step_on(edit.text, index, true);
    *edit.selection = (Selection){step_back(edit.text, end, true), end};
}
