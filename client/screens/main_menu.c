/* The bottom of the stack. Its scene also stands behind every other menu before a flight. */
#include "client/app/mods.h"
#include "client/scene/showroom.h"
#include "client/screens/screens.h"
#include "client/screens/ship_list.h"
#include "client/theatre/theatre.h"

typedef struct {
    Screen screen;
    SavedCareer latest; /* it has no name if there is none */
    bool is_stale;      /* another screen has been over it */
} MainMenu;

static const Scene *compose(Screen *screen, App *app) {
    (void)screen;
    Extent size = app->services.display->size(app->services.display);
    Exhibit exhibit = exhibit_of_design(app->shown_ship);
    const Scene *scene =
        showroom_compose(app->stage, app->content, &exhibit, app->now - app->started,
                         (double)size.width / size.height);
    exhibit_free(&exhibit);
    return scene;
}

static void find_latest(MainMenu *menu, const App *app, Ui *ui) {
    Careers careers = careers_list(&app->services);
    bool had_one = menu->latest.name[0];
    menu->latest = careers.count ? careers.items[0] : (SavedCareer){0};
    menu->is_stale = false;
    if (had_one != (careers.count > 0)) {
        ui_focus(ui, 0);
    }
    free(careers.items);
}

static void present_continue(MainMenu *menu, App *app, Ui *ui) {
    if (ui_button(ui, "Continue")) {
        menu->screen.chosen = (Transition){SCREEN_PUSH, career_launch_screen(app, &menu->latest)};
    }
}

static void present_latest(const SavedCareer *career, Ui *ui) {
    char standing[96];
    char age[32];
    char text[160];
    career_describe(&career->save, standing, sizeof standing);
    career_describe_age(&career->save, age, sizeof age);
    snprintf(text, sizeof text, "%s  ·  played %s", standing, age);
    ui_panel_end(ui, menu_card_begin(ui, career->name, text, 0));
}

static void present_mods(Screen *screen, App *app, Ui *ui) {
    size_t refused = mods_count(app->services.mods, MOD_REFUSED);
    char label[48];
    snprintf(label, sizeof label, "Mods (%zu refused)", refused);
    if (ui_button(ui, refused ? label : "Mods")) {
        screen->chosen = (Transition){SCREEN_PUSH, mods_screen(app)};
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    MainMenu *menu = (MainMenu *)screen;
    if (menu->is_stale) {
        find_latest(menu, app, ui);
        mods_notice_scenes(app->services.mods);
    }
    if (app->unsaved.message[0]) {
        screen->chosen =
            (Transition){SCREEN_PUSH, message_screen("Not saved", app->unsaved.message)};
        app->unsaved.message[0] = '\0';
        return;
    }
    if (!app->shown_ship) {
        app_show_ship(app, lightest_stock_ship(app->content));
    }
    ui_side_column(ui, "Driftyard");
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET), "Every thruster is real.");
    bool can_continue = menu->latest.name[0];
    ui_space(ui, fmax(ui_room(ui) - (9 + can_continue) * UI_ROW_HEIGHT, 0) * 0.4);
    ui_scroll_begin(ui, ui_room(ui));
    if (can_continue) {
        present_continue(menu, app, ui);
    }
    if (ui_button(ui, "Play")) {
        screen->chosen = (Transition){SCREEN_PUSH, scenario_screen(app)};
    }
    if (ui_button(ui, "Career")) {
        Screen *next = can_continue ? career_list_screen() : new_career_screen(app);
        screen->chosen = (Transition){SCREEN_PUSH, next};
    }
    if (ui_button(ui, "Join a server")) {
        screen->chosen = (Transition){SCREEN_PUSH, join_screen(app)};
    }
    if (ui_button(ui, "Host a game")) {
        screen->chosen = (Transition){SCREEN_PUSH, host_screen(app)};
    }
    if (ui_button(ui, "Shipyard")) {
        screen->chosen = (Transition){SCREEN_PUSH, shipyard_screen(app)};
    }
    if (ui_button(ui, "Replays")) {
        screen->chosen = (Transition){SCREEN_PUSH, replay_list_screen()};
    }
    present_mods(screen, app, ui);
    if (ui_button(ui, "Options")) {
        screen->chosen = (Transition){SCREEN_PUSH, options_screen(app)};
    }
    if (ui_button(ui, "Quit")) {
        screen->chosen = (Transition){SCREEN_QUIT, NULL};
    }
    ui_scroll_end(ui);
    ui_footnote(ui, "Version " DRIFTYARD_VERSION);
    if (can_continue && screen->widgets.focus == 0) {
        present_latest(&menu->latest, ui);
    }
    menu->is_stale = screen->chosen.kind == SCREEN_PUSH;
}

Screen *main_menu_screen(App *app) {
    static const ScreenKind kind = {
        .name = "main menu", .plan = showcase_plan, .compose = compose, .present = present};
    app_show_ship(app, app->own_ship ? app->own_ship : lightest_stock_ship(app->content));
    MainMenu *menu = screen_new(&kind, sizeof *menu);
    menu->is_stale = true;
    return &menu->screen;
}
