/* The player's own missions and the station's board, under the guide for new pilots. Up and down
 * choose a mission, and left and right one of its buttons. */
#include "client/career/mission_card.h"
#include "client/screens/story.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/log.h"

enum { MOST_MISSIONS = 32 };

static const double GUTTER = 30, BUTTON_HEIGHT = 38, TIP_BUTTONS_WIDTH = 270;

typedef struct {
    double chosen;  /* a mission's id, since the rows come and go */
    double doubted; /* the one whose Abandon has been pressed once */
    int button;
    double first_row;
    bool is_on_tip;
} Memory;

typedef struct {
    Mission items[MOST_MISSIONS];
    size_t count;
} Shelf;

static void shelve(Shelf *shelf, const ReplicaEntity *player, const char *field, bool is_own) {
    for (size_t i = 0; i < replica_rows(player, field) && shelf->count < MOST_MISSIONS; i++) {
        shelf->items[shelf->count++] = (Mission){replica_row(player, field, i), is_own};
    }
}

static double id_of(Mission mission) {
    return replica_number(mission.row, "id", 0);
}

/* Returns the one that is pressed, or -1. */
static int present_buttons(Memory *memory, Ui *ui, Box box, const char *const labels[3],
                           bool has_keys) {
    int count = 1 + (labels[1] != NULL) + (labels[2] != NULL);
    double pitch = (box.width + 10) / fmax(count, 2);
    int pressed = -1;
    if (has_keys) {
        memory->button += (int)ui_take(ui, GESTURE_RIGHT) - (int)ui_take(ui, GESTURE_LEFT);
        memory->button = (int)clamp(memory->button, 0, count - 1);
        pressed = ui_take(ui, GESTURE_ACCEPT) ? memory->button : -1;
    }
    for (int i = 0; i < count; i++) {
        Box key = {box.x + i * pitch, box.y, pitch - 10, box.height};
        if (ui_is_pointed_at(ui, key)) {
            memory->button = has_keys ? i : memory->button;
            pressed = ui_take(ui, GESTURE_PRESS) ? i : pressed;
        }
        ui_draw_key(ui, key, labels[i], has_keys && i == memory->button);
    }
    ui->cue = pressed >= 0 ? "confirm" : ui->cue;
    return pressed;
}

static void present_tip_buttons(Memory *memory, Folio *folio, Ui *ui, Box box) {
    Network *network = folio->app->services.network;
    const char *page = replica_text(folio->player, "lesson.page");
    const char *const labels[3] = {"Show me", "End the guide"};
    int pressed = present_buttons(memory, ui, box, labels, memory->is_on_tip);
    if (pressed >= 0) {
        double number = replica_number(folio->player, "lesson.number", 0);
        double count = replica_number(folio->player, "lesson.count", 0);
        network->ask(network, "end_lesson", (Particulars){.amount = pressed ? count : number});
        folio->turn_to = pressed ? NULL : page;
        memory->is_on_tip = false;
        memory->button = 0;
    }
}

/* Returns whether it is a tip, which has buttons. */
static bool present_lesson(Memory *memory, Folio *folio, Ui *ui) {
    const char *text = replica_text(folio->player, "lesson.on_page");
    if (!text[0]) {
        return false;
    }
    bool is_tip = replica_number(folio->player, "lesson.is_tip", 0) != 0;
    Keyboard keyboard = keyboard_of(folio->app);
    Box box = folio->box;
    size_t beneath = ui->canvas->plates.count;
    ui->column = (Box){box.x + UI_INSET, box.y + 9,
                       box.width - 2 * UI_INSET - (is_tip ? TIP_BUTTONS_WIDTH + UI_INSET : 0), 0};
    ui_paragraph(ui, style_colored(STYLE_CAPTION, COLOR_ACCENT),
                 replica_text(folio->player, "lesson.title"));
    keyed_paragraph(ui, &keyboard, STYLE_BODY, text);
    box.height = ui->column.y + 8 - box.y;
    canvas_fill_beneath(ui->canvas, beneath, box, 6, color_faded(COLOR_ACCENT, 0.13));
    if (is_tip) {
        present_tip_buttons(memory, folio, ui,
                            (Box){box.x + box.width - UI_INSET - TIP_BUTTONS_WIDTH,
                                  box.y + (box.height - BUTTON_HEIGHT) / 2, TIP_BUTTONS_WIDTH,
                                  BUTTON_HEIGHT});
    }
    folio->box.y += box.height + 12;
    folio->box.height -= box.height + 12;
    return is_tip;
}

static void draw_payment(Folio *folio, Ui *ui) {
    static const double height = 30;
    const char *paid = replica_text(folio->player, "missions.paid");
    if (paid[0]) {
        ui_text_within(ui, (Point){folio->box.x + UI_INSET, folio->box.y + 9},
                       folio->box.width - UI_INSET, style_colored(STYLE_ROW, COLOR_GOOD), paid);
        folio->box.y += height;
        folio->box.height -= height;
    }
}

static double step_through(Memory *memory, Ui *ui, double row, double count, bool has_tip) {
    if (ui_take(ui, GESTURE_UP)) {
        memory->is_on_tip = has_tip && row == 0;
        memory->button = 0;
        row--;
    } else if (ui_take(ui, GESTURE_DOWN)) {
        row += !memory->is_on_tip;
        memory->is_on_tip = false;
        memory->button = 0;
    }
    row += count * ((int)ui_take(ui, GESTURE_END) - (int)ui_take(ui, GESTURE_HOME));
    return clamp(row, 0, count - 1);
}

/* Returns the first row in view. The wheel and the bar carry the chosen one along. */
static double scroll(Memory *memory, Ui *ui, Box box, double count, double *row) {
    double rows = round(box.height / MISSION_ROW_HEIGHT);
    double first = clamp(memory->first_row, *row - rows + 1, *row) - round(ui->input->wheel);
    if (rows < count) {
        first = ui_scroll_bar(ui, box, count * MISSION_ROW_HEIGHT, first * MISSION_ROW_HEIGHT);
        first = round(first / MISSION_ROW_HEIGHT);
    }
    memory->first_row = clamp(first, 0, count - rows);
    *row = clamp(*row, memory->first_row, memory->first_row + rows - 1);
    return memory->first_row;
}

static Mission present_list(Memory *memory, const Folio *folio, Ui *ui, Box box, const Shelf *shelf,
                            bool has_tip) {
    double count = (double)shelf->count;
    double rows = clamp(floor(box.height / MISSION_ROW_HEIGHT), 1, count);
    double row = 0;
    for (size_t i = 0; i < shelf->count; i++) {
        row = id_of(shelf->items[i]) == memory->chosen ? (double)i : row;
    }
    box.height = rows * MISSION_ROW_HEIGHT;
    row = step_through(memory, ui, row, count, has_tip);
    double first = scroll(memory, ui, box, count, &row);
    if (box_contains(box, ui_pointer(ui)) && ui_take(ui, GESTURE_PRESS)) {
        row = fmin(first + floor((ui_pointer(ui).y - box.y) / MISSION_ROW_HEIGHT), count - 1);
        memory->is_on_tip = false;
    }
    ui->column = box;
    for (size_t i = (size_t)first; i < (size_t)(first + rows); i++) {
        mission_draw_row(ui, ui_next_row(ui, MISSION_ROW_HEIGHT), folio, shelf->items[i],
                         i == (size_t)row);
    }
    Mission mission = shelf->items[(size_t)row];
    if (id_of(mission) != memory->chosen) {
        ui->cue = memory->chosen != 0 ? "focus" : ui->cue;
        memory->chosen = id_of(mission);
        memory->button = 0;
        memory->doubted = 0;
    }
    return mission;
}

static void present_choices(Memory *memory, Folio *folio, Ui *ui, Box box, Mission mission) {
    Particulars about = {.amount = id_of(mission)};
    const char *labels[3] = {replica_text(mission.row, "crew")[0] ? "Join" : "Accept"};
    bool is_shared = replica_number(mission.row, "is_shared", 0) != 0;
    if (replica_number(mission.row, "can_share", 0) != 0) {
        labels[2] = is_shared ? "Stop sharing" : "Share";
    }
    if (mission.is_own) {
        labels[0] = "Set course";
        labels[1] = memory->doubted == about.amount ? "Really abandon?" : "Abandon";
    }
    int pressed = present_buttons(memory, ui, box, labels, !memory->is_on_tip);
    if (pressed == 0 && mission.is_own) {
        folio->app->services.network->ask(folio->app->services.network, "pursue", about);
    } else if (pressed == 0) {
        log_info("accepting: %s", replica_text(mission.row, "title"));
        career_deal(folio->app, "accept", about);
    } else if (pressed == 1 && memory->doubted == about.amount) {
        career_deal(folio->app, "abandon", about);
        memory->doubted = 0;
    } else if (pressed == 1) {
        memory->doubted = about.amount;
    } else if (pressed == 2) {
        about.point.y = !is_shared;
        folio->app->services.network->ask(folio->app->services.network, "share", about);
    }
}

static void draw_nothing(const Folio *folio, Ui *ui) {
    Point at = {folio->box.x + folio->box.width / 2, folio->box.y + folio->box.height * 0.4};
    canvas_text(ui->canvas, at, style_aligned(STYLE_ITEM, ALIGN_CENTER),
                folio->is_docked ? "Nobody near here needs a pilot today" : "You have no missions");
    at.y += 30;
    canvas_text(ui->canvas, at, style_aligned(style_colored(STYLE_BODY, COLOR_QUIET), ALIGN_CENTER),
                folio->is_docked ? "The news shows where there are shortages, raids and wars."
                                 : "Dock at any station to read its board.");
}

static void present(void *kept, Folio *folio, Ui *ui) {
    Memory *memory = kept;
    Shelf shelf = {0};
    shelve(&shelf, folio->player, "missions.rows", true);
    shelve(&shelf, folio->player, "board.rows", false);
    draw_payment(folio, ui);
    bool has_tip = present_lesson(memory, folio, ui);
    memory->is_on_tip = has_tip && (memory->is_on_tip || !shelf.count);
    if (!shelf.count) {
        draw_nothing(folio, ui);
        return;
    }
    Box list = folio->box;
    list.width = round(list.width * 0.47);
    Mission mission = present_list(memory, folio, ui, list, &shelf, has_tip);
    Box card = {list.x + list.width + GUTTER, list.y, folio->box.width - list.width - GUTTER,
                list.height};
    canvas_fill(ui->canvas, card, 6, color_faded(COLOR_QUIET, 0.07));
    ui->column =
        (Box){card.x + UI_PANEL_PADDING, card.y + 14, card.width - 2 * UI_PANEL_PADDING, 0};
    mission_draw_card(ui, folio, mission);
    present_choices(memory, folio, ui,
                    (Box){ui->column.x, card.y + card.height - BUTTON_HEIGHT - 14, ui->column.width,
                          BUTTON_HEIGHT},
                    mission);
}

const Page missions_page = {.name = "Missions", .size = sizeof(Memory), .present = present};
