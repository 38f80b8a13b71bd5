#include "client/ui/pad_keyboard.h"

#include "client/ui/widget_parts.h"

enum { COLUMNS = 12, CHARACTER_ROWS = 4, ROWS = CHARACTER_ROWS + 1, COMMAND_SPAN = 2 };

static const double KEY_WIDTH = 44;
static const double KEY_HEIGHT = 36;
static const double PADDING = 10;

/* Between them they have all of printable ASCII, since a password may. */
static const char characters[2][CHARACTER_ROWS][COLUMNS + 1] = {
    {"1234567890.:", "qwertyuiop-_", "asdfghjkl'@/", "zxcvbnm,!?[]"},
    {"#$%^&*()+=.:", "QWERTYUIOP<>", "ASDFGHJKL\"`\\", "ZXCVBNM;|~{}"},
};

/* The last row. */
typedef enum { PAD_SHIFT, PAD_SPACE, PAD_LEFT, PAD_RIGHT, PAD_ERASE, PAD_DONE } PadCommand;
static const char *const commands[COLUMNS / COMMAND_SPAN] = {"Shift", "Space", "←",
                                                             "→",     "Erase", "Done"};

void pad_keyboard_open(Ui *ui) {
    ui->memory->keyboard.is_open = true;
    ui->memory->keyboard.row = 1;
    ui->memory->keyboard.column = 0;
}

static Box board_box(const Ui *ui) {
    Box field = ui->focused;
    Box box = {0, field.y + field.height + 8, COLUMNS * KEY_WIDTH + 2 * PADDING,
               ROWS * KEY_HEIGHT + 2 * PADDING};
    box.x = fmin(field.x, ui->canvas->width - box.width - PADDING);
    if (box.y + box.height > ui->canvas->height) {
        box.y = field.y - box.height - 32;
    }
    return box;
}

static int span_of(int row) {
    return row < CHARACTER_ROWS ? 1 : COMMAND_SPAN;
}

static void press_key(UiMemory *memory, TextEdit edit) {
    static const Gesture edits[COUNT_OF(commands)] = {
        [PAD_LEFT] = GESTURE_LEFT, [PAD_RIGHT] = GESTURE_RIGHT, [PAD_ERASE] = GESTURE_ERASE};
    int row = memory->keyboard.row;
    int column = memory->keyboard.column;
    PadCommand command = (PadCommand)(column / COMMAND_SPAN);
    if (row < CHARACTER_ROWS) {
        text_edit_insert(edit, (char[]){characters[memory->keyboard.is_shifted][row][column], 0});
    } else if (command == PAD_SPACE) {
        text_edit_insert(edit, " ");
    } else if (command == PAD_SHIFT) {
        memory->keyboard.is_shifted ^= true;
    } else if (command == PAD_DONE) {
        memory->keyboard.is_open = false;
    } else {
        text_edit_apply(edit, edits[command], false, false);
    }
}

/* A click on a key presses it, and one elsewhere puts the keyboard away. */
static void take_click(Ui *ui, TextEdit edit) {
    Box box = board_box(ui);
    double column = floor((ui_pointer(ui).x - box.x - PADDING) / KEY_WIDTH);
    double row = floor((ui_pointer(ui).y - box.y - PADDING) / KEY_HEIGHT);
    ui->memory->keyboard.is_open = box_contains(box, ui_pointer(ui));
    if (box_contains((Box){0, 0, COLUMNS, ROWS}, (Point){column, row})) {
        ui->memory->keyboard.row = (int)row;
        ui->memory->keyboard.column = (int)column;
        press_key(ui->memory, edit);
    }
}

void pad_keyboard_operate(Ui *ui, TextEdit edit) {
    Gesture gesture = ui->input->gesture;
    int *row = &ui->memory->keyboard.row;
    int *column = &ui->memory->keyboard.column;
    int across = (gesture == GESTURE_RIGHT) - (gesture == GESTURE_LEFT);
    *row = (*row + (gesture == GESTURE_DOWN) - (gesture == GESTURE_UP) + ROWS) % ROWS;
    *column = (*column + across * span_of(*row) + COLUMNS) % COLUMNS;
    if (gesture != GESTURE_NONE) {
        ui->cue = gesture == GESTURE_ACCEPT ? "adjust" : "focus";
    }
    if (gesture == GESTURE_ACCEPT) {
        press_key(ui->memory, edit);
    } else if (gesture == GESTURE_PRESS) {
        take_click(ui, edit);
    } else if (gesture == GESTURE_ERASE) {
        text_edit_apply(edit, gesture, false, false);
    } else if (gesture == GESTURE_BACK) {
        ui->memory->keyboard.is_open = false;
    }
}

void pad_keyboard_draw(Ui *ui) {
    const UiMemory *memory = ui->memory;
    Box box = board_box(ui);
    ui_hide_labels(ui, box);
    canvas_fill(ui->canvas, box, 6, color_mixed(COLOR_SHADE, COLOR_QUIET, 0.1));
    for (int row = 0; row < ROWS; row++) {
        int span = span_of(row);
        for (int key = 0; key < COLUMNS / span; key++) {
            char character[2] = "";
            if (row < CHARACTER_ROWS) {
                character[0] = characters[memory->keyboard.is_shifted][row][key];
            }
            Box place = {box.x + PADDING + key * span * KEY_WIDTH + 2,
                         box.y + PADDING + row * KEY_HEIGHT + 2, span * KEY_WIDTH - 4,
                         KEY_HEIGHT - 4};
            ui_draw_key(ui, place, character[0] ? character : commands[key],
                        row == memory->keyboard.row && key == memory->keyboard.column / span);
        }
    }
}
