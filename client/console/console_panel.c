#include "client/console/console_panel.h"

#include <string.h>

#include "client/console/scrollback.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

enum { CANDIDATE_ROWS = 3 };

typedef enum {
    DEED_NONE = -1,
    DEED_RUN,
    DEED_COMPLETE,
    DEED_EARLIER,
    DEED_PAGE_UP,
    DEED_PAGE_DOWN,
    DEED_COPY,
    DEED_LEAVE,
    DEED_LATER, /* has no button */
} Deed;

static const double BAR_ROOM = 14;
static const double CANDIDATE_HEIGHT = 24;
static const double COPIED_SECONDS = 2;
static const double CONTROLS_HEIGHT = UI_FIELD_NAME_HEIGHT + UI_FIELD_HEIGHT + UI_BUTTON_ROW_HEIGHT;

/* These would otherwise move the focus, which is left to the pad and the pointer. */
static Deed take_shortcut(Ui *ui) {
    Key tab = desk_key_named("Tab");
    bool is_tab = ui->input->down[tab] || ui->input->pressed[tab];
    Selection selection = ui->memory->selection;
    if (ui->input->from_pad) {
        return DEED_NONE;
    }
    if (ui_take(ui, GESTURE_UP)) {
        return is_tab ? DEED_COMPLETE : DEED_EARLIER;
    }
    if (ui_take(ui, GESTURE_DOWN)) {
        return is_tab ? DEED_COMPLETE : DEED_LATER;
    }
    if (ui_take(ui, GESTURE_PAGE_UP)) {
        return DEED_PAGE_UP;
    }
    if (ui_take(ui, GESTURE_PAGE_DOWN)) {
        return DEED_PAGE_DOWN;
    }
    return selection.anchor == selection.caret && ui_take(ui, GESTURE_COPY) ? DEED_COPY : DEED_NONE;
}

/* Typing goes to the line, wherever in the panel the pointer has left the focus. */
static void place_caret(Console *console, Ui *ui) {
    UiMemory *memory = ui->memory;
    bool is_typing =
        ui->input->typed[0] || (!ui->input->from_pad && ui->gesture != GESTURE_NONE &&
                                ui->gesture != GESTURE_PRESS && ui->gesture != GESTURE_RELEASE);
    if (memory->focus == ui->count + 1 && is_typing) {
        ui_focus(ui, ui->count);
    }
    if (memory->focus == ui->count && (console->is_rewritten || !memory->editing)) {
        size_t end = strlen(console->line);
        memory->selection = (Selection){end, end};
        memory->editing = true;
        console->is_rewritten = false;
    }
}

static const char *caption_of(const Console *console, double now) {
    if (now < console->copied_until) {
        return "COPIED";
    }
    return console->commands.count ? "WAITING FOR THE SERVER…" : "COMMAND";
}

static Deed present_controls(Console *console, double now, const char *leaving, Ui *ui) {
    const char *const labels[] = {"Run",       "Complete",    "Earlier", "Page up",
                                  "Page down", "Copy answer", leaving};
    place_caret(console, ui);
    Deed deed = ui->memory->focus == ui->count ? take_shortcut(ui) : DEED_NONE;
    if (ui_text_field(ui, caption_of(console, now), "Type help for the list of commands",
                      console->line, sizeof console->line)) {
        deed = DEED_RUN;
    }
    ui_space(ui, -12);
    Deed button = (Deed)ui_button_row(ui, labels, (int)COUNT_OF(labels) - !leaving);
    return button == DEED_NONE ? deed : button;
}

/* Flows them into a few rows from `box`'s top. Returns the height, and draws only if asked. */
static double flow_candidates(const char *candidates, Box box, bool draws, Ui *ui) {
    Box chip = {box.x, box.y, 0, CANDIDATE_HEIGHT - 4};
    double last_row = box.y + (CANDIDATE_ROWS - 1) * CANDIDATE_HEIGHT;
    for (const char *at = candidates; *at; at += *at == '\n') {
        char text[CANVAS_TEXT_SIZE];
        size_t length = strcspn(at, "\n");
        snprintf(text, sizeof text, "%.*s", (int)character_start(at, length < 96 ? length : 96),
                 at);
        chip.width = fmin(ui_text_width(ui, STYLE_TRANSCRIPT, text) + 16, box.width - 40);
        if (chip.x + chip.width > box.x + box.width - 40 && chip.y < last_row) {
            chip = (Box){box.x, chip.y + CANDIDATE_HEIGHT, chip.width, chip.height};
        }
        bool is_full = chip.x + chip.width > box.x + box.width - 40;
        if (draws) {
            canvas_fill(ui->canvas, chip, 4, color_faded(COLOR_ACCENT, is_full ? 0 : 0.16));
            ui_text_within(ui, row_start(chip, 8), chip.width - 15, STYLE_TRANSCRIPT,
                           is_full ? "…" : text);
        }
        chip.x += chip.width + 6;
        at += is_full ? strlen(at) : length;
    }
    return chip.y - box.y + CANDIDATE_HEIGHT;
}

/* At the foot of the box. Returns the height that they take. */
static double present_candidates(const Console *console, Box box, Ui *ui) {
    if (!console->candidates || !text_equal(console->line, console->completed)) {
        return 0;
    }
    double height = flow_candidates(console->candidates, box, false, ui);
    box.y += box.height - height;
    return flow_candidates(console->candidates, box, true, ui) + 6;
}

static void carry_out(Deed deed, Console *console, const Services *services, double now) {
    const char *answer = console_last_answer(console);
    if (deed == DEED_RUN) {
        console_enter(console, services->network);
    } else if (deed == DEED_COMPLETE) {
        console_complete(console, services->network);
    } else if (deed == DEED_EARLIER || deed == DEED_LATER) {
        console_recall(console, deed == DEED_EARLIER);
    } else if (deed == DEED_COPY && answer) {
        services->display->copy_text(services->display, answer);
        console->copied_until = now + COPIED_SECONDS;
    }
}

static bool present_to_admin(Console *console, const Services *services, double now, Box box,
                             const char *leaving, Ui *ui) {
    box.height -= CONTROLS_HEIGHT;
    ui->column.y = box.y + box.height + 4;
    Deed deed = present_controls(console, now, leaving, ui);
    carry_out(deed, console, services, now);
    box.height -= present_candidates(console, box, ui);
    box.width -= BAR_ROOM;
    int pages = (deed == DEED_PAGE_UP) - (deed == DEED_PAGE_DOWN);
    if (scrollback_present(&console->transcript, &console->rows_back, pages, box, ui)) {
        console->copied_until = now + COPIED_SECONDS;
    }
    return deed == DEED_LEAVE;
}

static bool present_to_player(Console *console, const Services *services, const char *leaving,
                              Ui *ui) {
    ui_paragraph(ui, STYLE_ITEM, "You are not an admin of this server.");
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET),
                 "Only admins can give commands. To become one, send your public key to whoever "
                 "runs the server, and then open the console again.");
    return own_key_present(&console->own_key, services->network, leaving, ui);
}

bool console_panel_present(Console *console, const Services *services, double now, Box box,
                           const char *leaving, Ui *ui) {
    Box column = ui->column;
    ui->column = box;
    bool leaves = console->rights == RIGHTS_NONE
                      ? present_to_player(console, services, leaving, ui)
                      : present_to_admin(console, services, now, box, leaving, ui);
    ui->column = column;
    return leaves;
}
