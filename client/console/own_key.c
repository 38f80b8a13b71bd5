#include "client/console/own_key.h"

#include <stdio.h>

enum { COPY_KEY, COPY_COMMAND, LEAVE };

static void show_command(const char *caption, const char *command, const OwnKey *key, Ui *ui) {
    char line[CANVAS_TEXT_SIZE];
    snprintf(line, sizeof line, "driftyard-admin %s %s", command, key->digits);
    ui_space(ui, 8);
    ui_paragraph(ui, STYLE_CAPTION, caption);
    ui_paragraph(ui, STYLE_BODY, line);
}

static void copy(OwnKey *key, int what, Ui *ui) {
    char text[CANVAS_TEXT_SIZE];
    snprintf(text, sizeof text, "%s%s", what == COPY_KEY ? "" : "driftyard-admin admins add ",
             key->digits);
    ui->display->copy_text(ui->display, text);
    key->copied =
        what == COPY_KEY ? "The key is on the clipboard." : "The command is on the clipboard.";
}

bool own_key_present(OwnKey *key, Network *network, const char *leaving, Ui *ui) {
    if (!key->digits[0] && !key->trouble.message[0]) {
        network->own_key(network, key->digits, &key->trouble);
    }
    ui_space(ui, 12);
    if (!key->digits[0]) {
        ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_DANGER), key->trouble.message);
        return leaving && ui_button(ui, leaving);
    }
    ui_paragraph(ui, STYLE_CAPTION, "YOUR PUBLIC KEY");
    ui_paragraph(ui, style_colored(STYLE_ROW, COLOR_ACCENT), key->digits);
    show_command("TO LET YOU IN, IF THE SERVER HAS AN ALLOW LIST", "allow add", key, ui);
    show_command("TO MAKE YOU AN ADMIN", "admins add", key, ui);
    const char *const labels[] = {"Copy the key", "Copy the admin command", leaving};
    int button = ui_button_row(ui, labels, (int)COUNT_OF(labels) - !leaving);
    if (button == COPY_KEY || button == COPY_COMMAND) {
        copy(key, button, ui);
    } else if (ui->gesture == GESTURE_COPY) {
        copy(key, COPY_KEY, ui);
    }
    ui_space(ui, 8);
    ui_paragraph(ui, style_colored(STYLE_NOTE, COLOR_GOOD), key->copied ? key->copied : "");
    return button == LEAVE;
}
