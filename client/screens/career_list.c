/* The player's careers, and what can be done with one. */
#include "client/screens/screens.h"

enum { DETAIL_SIZE = 128 };

static const double WIDTH = 460;

typedef struct {
    Screen screen;
    Careers careers;
    const char **names, **details; /* after "New career" */
    char (*detail_texts)[DETAIL_SIZE];
    size_t current;
    bool is_stale; /* another screen has been over it */
} CareerList;

typedef struct {
    Screen screen;
    SavedCareer career;
    int answer; /* to the question of deleting it */
} CareerChoice;

Screen *career_launch_screen(App *app, const SavedCareer *career) {
    Trip trip = {0};
    trip_choose_career(&trip, app, career);
    return connecting_screen(&trip);
}

static void ask_about_deleting(CareerChoice *choice) {
    Question question = {.title = "Delete this career?", .answers = {"Keep it", "Delete it"}};
    snprintf(question.text, sizeof question.text,
             "“%s” will be gone for good, with its universe, its ships and its backups.",
             choice->career.name);
    choice->screen.chosen = (Transition){SCREEN_PUSH, question_screen(&question, &choice->answer)};
}

static void delete_career(CareerChoice *choice, App *app) {
    char folder[PATH_SIZE];
    Error error;
    career_folder(&app->services, choice->career.name, folder);
    choice->answer = NO_ANSWER;
    choice->screen.chosen =
        app->services.saves->erase(app->services.saves, folder, &error)
            ? (Transition){SCREEN_POP, NULL}
            : (Transition){SCREEN_PUSH, message_screen("Cannot delete it", error.message)};
}

static void present_choice(Screen *screen, App *app, Ui *ui) {
    CareerChoice *choice = (CareerChoice *)screen;
    const SaveGlance *save = &choice->career.save;
    if (choice->answer == 1) {
        delete_career(choice, app);
        return;
    }
    char text[DETAIL_SIZE];
    ui_wide_column(ui, "Career", WIDTH);
    ui_paragraph(ui, style_colored(STYLE_ITEM, COLOR_ACCENT), choice->career.name);
    ui_space(ui, 8);
    career_describe(save, text, sizeof text);
    ui_paragraph(ui, STYLE_BODY, text);
    ui_space(ui, 12);
    if (save->has_begun) {
        ui_figure(ui, "System", save->place);
    }
    career_describe_age(save, text, sizeof text);
    ui_figure(ui, "Last played", text);
    ui_space(ui, 24);
    if (ui_button(ui, "Play")) {
        screen->chosen = (Transition){SCREEN_PUSH, career_launch_screen(app, &choice->career)};
    }
    if (ui_button(ui, "Host for friends")) {
        screen->chosen = (Transition){SCREEN_PUSH, career_host_screen(app, &choice->career)};
    }
    if (ui_button(ui, "Delete")) {
        ask_about_deleting(choice);
    }
    menu_back_button(screen, ui, "Back");
    menu_hints(ui, app, "go back");
}

static Screen *choice_screen(const SavedCareer *career) {
    static const ScreenKind kind = {
        .name = "saved career", .plan = menu_plan, .present = present_choice};
    CareerChoice *choice = screen_new(&kind, sizeof *choice);
    choice->career = *career;
    choice->answer = NO_ANSWER;
    return &choice->screen;
}

static void close_list(Screen *screen, App *app) {
    (void)app;
    CareerList *list = (CareerList *)screen;
    free(list->careers.items);
    free(list->names);
    free(list->details);
    free(list->detail_texts);
}

static void refresh(CareerList *list, App *app) {
    close_list(&list->screen, app);
    list->careers = careers_list(&app->services);
    size_t count = list->careers.count;
    list->names = memory_new(count + 1, sizeof *list->names);
    list->details = memory_new(count + 1, sizeof *list->details);
    list->detail_texts = memory_new(count + 1, sizeof *list->detail_texts);
    list->names[0] = "New career";
    list->details[0] = "A small ship in a new universe";
    for (size_t i = 0; i < count; i++) {
        char standing[DETAIL_SIZE * 5 / 8];
        char age[DETAIL_SIZE / 4];
        career_describe(&list->careers.items[i].save, standing, sizeof standing);
        career_describe_age(&list->careers.items[i].save, age, sizeof age);
        snprintf(list->detail_texts[i], DETAIL_SIZE, "%s  ·  %s", standing, age);
        list->names[i + 1] = list->careers.items[i].name;
        list->details[i + 1] = list->detail_texts[i];
    }
    list->current = list->current > count ? count : list->current;
    list->is_stale = false;
}

static void present_list(Screen *screen, App *app, Ui *ui) {
    CareerList *list = (CareerList *)screen;
    if (list->is_stale) {
        refresh(list, app);
    }
    ui_wide_column(ui, "Careers", WIDTH);
    if (ui_detailed_list(ui, list->names, list->details, list->careers.count + 1, &list->current)) {
        Screen *next = list->current ? choice_screen(&list->careers.items[list->current - 1])
                                     : new_career_screen(app);
        screen->chosen = (Transition){SCREEN_PUSH, next};
        list->is_stale = true;
    }
    ui_space(ui, 12);
    menu_back_button(screen, ui, "Back");
    menu_hints(ui, app, "go back");
}

Screen *career_list_screen(void) {
    static const ScreenKind kind = {
        .name = "careers", .plan = menu_plan, .present = present_list, .close = close_list};
    CareerList *list = screen_new(&kind, sizeof *list);
    list->is_stale = true;
    return &list->screen;
}
