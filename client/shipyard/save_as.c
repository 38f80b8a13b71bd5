/* The name under which to save a ship. */
#include "client/shipyard/clerk.h"

typedef struct {
    Screen screen;
    char *name;
    bool asks_maker;
    int *answer;
} SaveAs;

static void present(Screen *screen, App *app, Ui *ui) {
    SaveAs *form = (SaveAs *)screen;
    Profile *profile = &app->profile;
    ui_side_column(ui, "Save as");
    bool accepted = ui_text_field(ui, "SHIP'S NAME", "Unnamed ship", form->name, CONTENT_NAME_SIZE);
    if (form->asks_maker) {
        accepted |= ui_text_field(ui, "MADE BY", "Your name", profile->name, sizeof profile->name);
    }
    ui_space(ui, 12);
    if (ui_button(ui, "Save") || accepted) {
        menu_trim_spaces(form->name);
        menu_trim_spaces(profile->name);
        app_save_profile(app);
        *form->answer = 0;
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
    menu_back_button(screen, ui, "Cancel");
    menu_hints(ui, app, "cancel");
}

Screen *save_as_screen(char name[CONTENT_NAME_SIZE], bool asks_maker, int *answer) {
    static const ScreenKind kind = {.name = "save as", .plan = menu_plan, .present = present};
    SaveAs *form = screen_new(&kind, sizeof *form);
    form->name = name;
    form->asks_maker = asks_maker;
    form->answer = answer;
    return &form->screen;
}
