/* Sending changes, hearing how they went, and taking them back. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "client/master/desk.h"
#include "common/log.h"
#include "common/text.h"

enum { MOST_WORDS = 12, MOST_UNDOINGS = 200 };
static const double NEWS_SECONDS = 4, BAD_NEWS_SECONDS = 9;

json_t *words_of(const char *const *words) {
    json_t *list = json_array();
    for (; *words; words++) {
        json_array_append_new(list, json_string_nocheck(*words));
    }
    return list;
}

json_t *vector_words(const char *verb, int64_t serial, Vec3 vector) {
    return WORDS(verb, serial_word(serial).text, number_word(vector.x, 10).text,
                 number_word(vector.y, 10).text, number_word(vector.z, 10).text);
}

void desk_tell(Desk *desk, bool is_bad, const char *format, ...) {
    char text[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_printable(desk->news.text.message, sizeof desk->news.text.message, text);
    desk->news.is_bad = is_bad;
    desk->news.until = desk->app->now + (is_bad ? BAD_NEWS_SECONDS : NEWS_SECONDS);
}

void desk_send(Desk *desk, Edit edit) {
    Network *network = desk->app->services.network;
    const char *words[MOST_WORDS];
    size_t count = 0;
    for (; count < json_array_size(edit.words) && count < MOST_WORDS; count++) {
        words[count] = value_text(json_array_get(edit.words, count));
    }
    SentEdit sent = {edit, network->command(network, words, count), desk->survey.selected, ""};
    text_copy_printable(sent.place, sizeof sent.place, edit.place ? edit.place : "");
    sent.edit.place = NULL;
    ARRAY_PUSH(desk->sent, sent);
    survey_note_edit(&desk->survey, sent.id);
    desk->refusal.place[0] = '\0';
}

/* What would set it to its present value; NULL if it has none. */
static json_t *restoring(const Desk *desk, const char *path) {
    const json_t *value = survey_value(&desk->survey, path);
    if (!value) {
        return NULL;
    }
    char *text = value_exactly(value);
    json_t *words = WORDS("set", SELECTED(desk), path, text);
    free(text);
    return words;
}

/* An item that is added to a list goes when the list is put back. */
void desk_set(Desk *desk, const char *path, const char *value,
              void (*then)(Desk *desk, const json_t *answer)) {
    json_t *undo = restoring(desk, path);
    const char *last = strrchr(path, '.');
    if (!undo && last) {
        char list[FIELD_PATH_SIZE];
        snprintf(list, sizeof list, "%.*s", (int)(last - path), path);
        undo = restoring(desk, list);
    }
    desk_send(desk, (Edit){WORDS("set", SELECTED(desk), path, value), undo, path, then});
}

static void tell_of_undoing(Desk *desk, const json_t *answer) {
    if (answer_is_ok(answer)) {
        desk_tell(desk, false, "Undone");
        desk->survey.entities.due = 0;
    }
}

void desk_undo(Desk *desk) {
    size_t count = json_array_size(desk->undoings);
    if (count == 0) {
        desk_tell(desk, false, "There is nothing to undo");
        return;
    }
    json_t *words = json_incref(json_array_get(desk->undoings, count - 1));
    json_array_remove(desk->undoings, count - 1);
    desk_send(desk, (Edit){.words = words, .then = tell_of_undoing});
}

static void show_refusal(Desk *desk, const SentEdit *sent, const char *reason) {
    if (sent->place[0] && sent->selected == desk->survey.selected) {
        memcpy(desk->refusal.place, sent->place, sizeof sent->place);
        text_copy_printable(desk->refusal.reason.message, sizeof(Error), reason);
    } else {
        desk_tell(desk, true, "%s", reason);
    }
    soundscape_cue(desk->app->soundscape, "refusal");
}

static void conclude(Desk *desk, const SentEdit *sent, const SessionAnswer *answer) {
    const Edit *edit = &sent->edit;
    if (!answer->ok) {
        log_info("game master: refused: %.*s", (int)strcspn(answer->text, "\n"), answer->text);
        show_refusal(desk, sent, answer->text);
    } else if (edit->undo || edit->then) { /* not each step of a drag */
        log_info("game master: done: %s", value_text(json_array_get(edit->words, 0)));
    }
    if (answer->ok && edit->undo) {
        json_array_append(desk->undoings, edit->undo);
    }
    if (json_array_size(desk->undoings) > MOST_UNDOINGS) {
        json_array_remove(desk->undoings, 0);
    }
    if (edit->then) {
        json_t *object = json_loads(answer->json, 0, NULL);
        json_object_set_new(object, "text", json_string(answer->text));
        edit->then(desk, object);
        json_decref(object);
    }
    json_decref(edit->words);
    json_decref(edit->undo);
}

void edits_listen(Desk *desk) {
    const Link *link = &desk->app->link;
    for (size_t i = 0; i < link->answer_count; i++) {
        for (size_t j = 0; j < desk->sent.count; j++) {
            SentEdit sent = desk->sent.items[j];
            if (sent.id == link->answers[i].id) {
                desk->sent.items[j] = desk->sent.items[--desk->sent.count];
                conclude(desk, &sent, &link->answers[i]);
                break;
            }
        }
    }
}

void edits_free(Desk *desk) {
    for (size_t i = 0; i < desk->sent.count; i++) {
        json_decref(desk->sent.items[i].edit.words);
        json_decref(desk->sent.items[i].edit.undo);
    }
    free(desk->sent.items);
    json_decref(desk->undoings);
}
