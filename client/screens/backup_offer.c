/* A career's save is damaged, and a backup of it is not. */
#include "client/screens/screens.h"
#include "common/log.h"

static const double WIDTH = 460;

typedef struct {
    Screen screen;
    Trip trip;
    SaveGlance backup;
} BackupOffer;

static void present(Screen *screen, App *app, Ui *ui) {
    BackupOffer *offer = (BackupOffer *)screen;
    char age[32];
    char text[sizeof(Error)];
    career_describe_age(&offer->backup, age, sizeof age);
    snprintf(text, sizeof text,
             "The save of “%s” is damaged. Its newest good backup was made %s. If you go on from "
             "that, the damaged file is kept beside it.",
             offer->trip.career, age);
    ui_wide_column(ui, "Damaged save", WIDTH);
    ui_paragraph(ui, STYLE_BODY, text);
    ui_space(ui, 12);
    career_describe(&offer->backup, text, sizeof text);
    ui_figure(ui, "The backup", text);
    ui_space(ui, 24);
    if (ui_button(ui, "Go on from the backup")) {
        offer->trip.restores_backup = true;
        screen->chosen = (Transition){SCREEN_REPLACE, connecting_screen(&offer->trip)};
    }
    menu_back_button(screen, ui, "Leave it as it is");
    menu_hints(ui, app, "go back");
}

Screen *backup_offer_screen(const Trip *trip, const Link *link) {
    static const ScreenKind kind = {.name = "backup offer", .plan = menu_plan, .present = present};
    BackupOffer *offer = screen_new(&kind, sizeof *offer);
    offer->trip = *trip;
    offer->backup = *link->backup;
    log_warning("%s", link->end_reason);
    return &offer->screen;
}
