/* The scoreboard after a match, when its key is the menu's. */
#include <stdio.h>

#include "client/screens/hud.h"
#include "client/screens/screens.h"
#include "common/text.h"

static void present(Screen *screen, App *app, Ui *ui) {
    const Replica *replica = app->link.replica;
    if (!replica) {
        return;
    }
    hud_draw_scores(app, ui);
    char hint[CANVAS_TEXT_SIZE];
    snprintf(hint, sizeof hint, "%s to go back",
             app->uses_pad ? menu_pad_label(app, "Pad B") : "Esc or click");
    canvas_text(ui->canvas, (Point){ui->canvas->width / 2, ui->canvas->height - 10},
                style_aligned(STYLE_NOTE, ALIGN_CENTER), hint);
    bool is_flying = text_equal(replica_text(replica_player(replica), "pilot.outcome"), "open");
    if (is_flying || ui->gesture == GESTURE_BACK || ui->gesture == GESTURE_ACCEPT ||
        ui->gesture == GESTURE_RELEASE) {
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
}

Screen *scores_screen(void) {
    static const ScreenKind kind = {.name = "scores", .plan = overlay_plan, .present = present};
    return screen_new(&kind, sizeof(Screen));
}
