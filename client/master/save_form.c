/* Saving the scene as a scenario, in place of the inspector. */
#include <string.h>

#include "client/master/panes.h"
#include "client/screens/screens.h"
#include "common/text.h"

#define REPLACE "--replace" /* a refusal names it if it would help */

void save_form_open(Desk *desk) {
    typing_finish(desk);
    picker_close(desk);
    desk->hides_panes = false;
    desk->saving.is_open = true;
    desk->saving.is_saved = false;
    desk->saving.outcome.message[0] = '\0';
    pane_reset(desk, PANE_INSPECTOR);
}

static void take_outcome(Desk *desk, const json_t *answer) {
    Saving *saving = &desk->saving;
    saving->is_waiting = false;
    saving->is_saved = answer_is_ok(answer);
    text_copy_printable(saving->outcome.message, sizeof saving->outcome.message,
                        member_text(answer, "text"));
    desk->news.until = saving->is_open ? 0 : desk->news.until; /* it shows here */
}

static void take_scenario(Desk *desk, const json_t *answer) {
    if (answer_is_ok(answer)) {
        desk->wanted = (Transition){SCREEN_POP, NULL};
    }
}

static void play_once_reloaded(Desk *desk, const json_t *answer) {
    if (answer_is_ok(answer)) {
        desk_send(desk,
                  (Edit){.words = WORDS("scenario", desk->saving.sent_id), .then = take_scenario});
    }
}

static void save(Desk *desk, bool replaces) {
    Saving *saving = &desk->saving;
    saving->is_waiting = true;
    desk_send(desk,
              (Edit){.words = WORDS("scene", "save", saving->sent_id, replaces ? REPLACE : NULL),
                     .then = take_outcome});
}

static void present_outcome(Desk *desk, Ui *ui) {
    const Saving *saving = &desk->saving;
    bool may_replace = !saving->is_waiting && strstr(saving->outcome.message, REPLACE);
    ui_space(ui, 12);
    /* The two are side by side, so that a double click does not do both. */
    if (saving->is_saved) {
        if (pane_button(ui, pane_share(ui_next_row(ui, PANE_BUTTON_HEIGHT), 1, 2), "Play it now",
                        true)) {
            desk_tell(desk, false, "Loading it…");
            desk_send(desk, (Edit){.words = WORDS("reload"), .then = play_once_reloaded});
        }
        ui_space(ui, 4);
        ui_paragraph(ui, STYLE_NOTE, "Playing it ends the present game, for everyone in it.");
    } else if (may_replace && pane_button(ui, pane_share(ui_next_row(ui, PANE_BUTTON_HEIGHT), 0, 2),
                                          "Replace it", false)) {
        save(desk, true);
    }
    ui_space(ui, 8);
    ui_paragraph(ui, style_colored(STYLE_SMALL, saving->is_saved ? COLOR_GOOD : COLOR_DANGER),
                 saving->outcome.message);
}

void save_form_present(Desk *desk, Ui *ui) {
    Saving *saving = &desk->saving;
    ui_paragraph(ui, STYLE_ITEM, "Save the scene");
    ui_paragraph(
        ui, STYLE_NOTE,
        "The server keeps what is here, with its routes and the game's rules, as a scenario "
        "that can be played like any other.");
    ui_space(ui, 12);
    ui_paragraph(ui, STYLE_CAPTION, "ITS ID");
    bool is_wanted = pane_text_box(desk, ui, ui_next_row(ui, PANE_BUTTON_HEIGHT),
                                   "such as my-ambush", saving->id, sizeof saving->id);
    ui_space(ui, 10);
    Box row = ui_next_row(ui, PANE_BUTTON_HEIGHT);
    is_wanted |=
        pane_button(ui, pane_share(row, 0, 2), saving->is_waiting ? "Saving…" : "Save", false);
    if (pane_button(ui, pane_share(row, 1, 2), "Close", false) || ui_take(ui, GESTURE_BACK)) {
        saving->is_open = false;
        desk->typed_in = PANE_NONE;
    }
    if (is_wanted && !saving->is_waiting) {
        menu_trim_spaces(saving->id);
        memcpy(saving->sent_id, saving->id, sizeof saving->id);
        save(desk, false);
    }
    present_outcome(desk, ui);
}
