/* A new career's name and seed. */
#include <errno.h>
#include <string.h>

#include "client/screens/screens.h"
#include "common/text.h"

static const double WIDTH = 460;

typedef struct {
    Screen screen;
    char name[CAREER_NAME_SIZE];
    char free_name[CAREER_NAME_SIZE]; /* that it gets if none is typed */
    char seed[24];
    const char *objection;
} NewCareer;

static bool parse_seed(const char *text, uint64_t *seed) {
    errno = 0;
    *seed = strtoull(text, NULL, 10);
    return !text[strspn(text, "0123456789")] && !errno;
}

static void begin(NewCareer *career, App *app) {
    menu_trim_spaces(career->name);
    menu_trim_spaces(career->seed);
    menu_trim_spaces(app->profile.name);
    Trip trip = {.scenario = CAREER_SCENARIO, .has_seed = career->seed[0]};
    text_copy_printable(trip.career, sizeof trip.career,
                        career->name[0] ? career->name : career->free_name);
    if (career_find(&app->services, trip.career, &(SavedCareer){0})) {
        career->objection = "You already have a career of that name. Choose another.";
    } else if (!parse_seed(career->seed, &trip.seed)) {
        career->objection = "A seed is a whole number, of up to 19 digits.";
    } else {
        app_save_profile(app);
        career->screen.chosen = (Transition){SCREEN_REPLACE, connecting_screen(&trip)};
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    NewCareer *career = (NewCareer *)screen;
    Profile *profile = &app->profile;
    ui_wide_column(ui, "New career", WIDTH);
    bool accepted =
        ui_text_field(ui, "CAREER NAME", career->free_name, career->name, sizeof career->name);
    accepted |= ui_text_field(ui, "YOUR NAME", "Pilot", profile->name, sizeof profile->name);
    accepted |= ui_text_field(ui, "SEED", "Random", career->seed, sizeof career->seed);
    ui_paragraph(ui, career->objection ? style_colored(STYLE_NOTE, COLOR_DANGER) : STYLE_NOTE,
                 career->objection ? career->objection
                                   : "A seed always gives the same galaxy. The game saves itself.");
    ui_space(ui, 12);
    accepted |= ui_button(ui, "Begin");
    if (accepted) {
        begin(career, app);
        ui->cue = screen->chosen.kind == SCREEN_STAY ? "refusal" : ui->cue;
    }
    menu_back_button(screen, ui, "Back");
    menu_hints(ui, app, "go back");
}

Screen *new_career_screen(App *app) {
    static const ScreenKind kind = {.name = "new career", .plan = menu_plan, .present = present};
    NewCareer *career = screen_new(&kind, sizeof *career);
    unsigned number = 1;
    do {
        snprintf(career->free_name, sizeof career->free_name, "Career %u", number++);
    } while (career_find(&app->services, career->free_name, &(SavedCareer){0}));
    return &career->screen;
}
