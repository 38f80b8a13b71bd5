#include "client/shipyard/workshop_screen.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/screens.h"
#include "client/shipyard/own_parts.h"
#include "client/shipyard/turntable.h"
#include "client/shipyard/workshop_figures.h"
#include "client/shipyard/workshop_form.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

static const double FORM_WIDTH = 400, FIGURES_WIDTH = 270, PADDING = 20;

typedef struct {
    Screen screen;
    Yard *yard;
    WorkshopOffer offer;
    OwnParts own;  /* those of them that have short recipes */
    size_t edited; /* 1 + its place among those; 0 for a new part */
    PartRecipe recipe;
    PartRecipe new_recipe; /* set by while another part is edited */
    const Part *part;      /* NULL if the recipe cannot be made */
    Error trouble;         /* with the recipe or the last save; "" for none */
    bool asks_to_delete;
    Turntable table;
} Workshop;

static void make(Workshop *shop, const App *app) {
    PartRecipe recipe = shop->recipe;
    text_copy_printable(recipe.name, sizeof recipe.name, "This part");
    part_release(shop->part);
    shop->trouble.message[0] = '\0';
    shop->asks_to_delete = false;
    shop->part = workshop_shape_part(app->content, "draft", &recipe, &shop->trouble);
    if (shop->part) {
        turntable_show(&shop->table, shop->part);
        return;
    }
    /* The player has no file whose line to look at. */
    const char *cause = strstr(shop->trouble.message, ": ");
    error_set(&shop->trouble, "%s.", cause ? cause + 2 : shop->trouble.message);
}

static void load_own(Workshop *shop, const App *app) {
    own_parts_free(&shop->own);
    OwnParts all = own_parts_load(app->services.storage, app->content);
    for (size_t i = 0; i < all.count; i++) {
        if (workshop_short_recipe(app->content, all.items[i], &(PartRecipe){0})) {
            ARRAY_PUSH(shop->own, part_retain(all.items[i]));
        }
    }
    own_parts_free(&all);
}

static void edit(Workshop *shop, const App *app, size_t edited) {
    if (shop->edited == 0) {
        shop->new_recipe = shop->recipe;
    }
    shop->edited = edited;
    shop->recipe = shop->new_recipe;
    if (edited > 0) {
        workshop_short_recipe(app->content, shop->own.items[edited - 1], &shop->recipe);
    }
    make(shop, app);
}

static bool is_name_taken(const Workshop *shop, const char *name) {
    for (size_t i = 0; i < shop->own.count; i++) {
        if (text_equal(shop->own.items[i]->name, name)) {
            return true;
        }
    }
    return false;
}

/* Two parts of one name could not be told apart in the catalogue. */
static void name_anew(const Workshop *shop, PartRecipe *recipe) {
    char stem[CONTENT_NAME_SIZE - 16];
    text_copy_printable(stem, sizeof stem, recipe->name);
    for (int number = 2; is_name_taken(shop, recipe->name); number++) {
        snprintf(recipe->name, sizeof recipe->name, "%s %d", stem, number);
    }
}

static void save(Workshop *shop, App *app, Ui *ui, bool replaces) {
    PartRecipe recipe = shop->recipe;
    menu_trim_spaces(recipe.name);
    if (!recipe.name[0]) {
        text_copy_printable(recipe.name, sizeof recipe.name, workshop_usual_name(recipe.kind));
    }
    if (!replaces) {
        name_anew(shop, &recipe);
    }
    if (app->profile.name[0] && !(replaces && recipe.maker[0])) {
        text_copy_printable(recipe.maker, sizeof recipe.maker, app->profile.name);
    }
    Storage *storage = app->services.storage;
    Error kept_before;
    error_set(&kept_before, "%s", storage->last_kept(storage));
    const char *id = replaces ? shop->own.items[shop->edited - 1]->id : NULL;
    const Part *part =
        shop->part ? own_parts_save(storage, app->content, &recipe, id, &shop->trouble) : NULL;
    if (!part) {
        ui->cue = "refusal";
        return;
    }
    yard_take(shop->yard, part);
    part_release(part);
    if (!text_equal(kept_before.message, storage->last_kept(storage))) {
        yard_say(shop->yard, "Your file of parts could not be read. It is kept as %s",
                 storage->last_kept(storage));
    }
    shop->yard->focus = FOCUS_VIEW;
    shop->screen.chosen = (Transition){SCREEN_POP, NULL};
}

static void delete_edited(Workshop *shop, const App *app) {
    if (!shop->asks_to_delete) {
        shop->asks_to_delete = true;
    } else if (own_parts_delete(app->services.storage, shop->own.items[shop->edited - 1]->id,
                                &shop->trouble)) {
        /* It stays on the bench, so that saving brings it back. */
        shop->edited = 0;
        shop->asks_to_delete = false;
        load_own(shop, app);
    }
}

static void present_chooser(Workshop *shop, const App *app, Ui *ui) {
    const char *labels[MAX_OWN_PARTS + 1] = {"A new part"};
    for (size_t i = 0; i < shop->own.count; i++) {
        labels[i + 1] = shop->own.items[i]->name;
    }
    size_t edited = shop->edited;
    if (shop->own.count > 0 &&
        ui_long_choice(ui, "Work on", labels, shop->own.count + 1, &edited)) {
        edit(shop, app, edited);
    }
}

static void present_buttons(Workshop *shop, App *app, Ui *ui) {
    enum { SAVE, BACK };
    enum { SAVE_COPY, DELETE };
    const char *const usual[] = {shop->edited ? "Save changes" : "Save and take", "Back"};
    const char *const of_own[] = {"Save as new",
                                  shop->asks_to_delete ? "Yes, delete it" : "Delete"};
    int chosen = ui_button_row(ui, usual, COUNT_OF(usual));
    int chosen_of_own = shop->edited ? ui_button_row(ui, of_own, COUNT_OF(of_own)) : -1;
    if (chosen == SAVE || chosen_of_own == SAVE_COPY) {
        save(shop, app, ui, chosen == SAVE && shop->edited);
    } else if (chosen_of_own == DELETE) {
        delete_edited(shop, app);
    } else if (chosen == BACK || ui->gesture == GESTURE_BACK) {
        shop->screen.chosen = (Transition){SCREEN_POP, NULL};
    }
}

static void present_form(Workshop *shop, App *app, Ui *ui) {
    PartRecipe *recipe = &shop->recipe;
    canvas_fill(ui->canvas, (Box){0, 0, FORM_WIDTH, ui->canvas->height}, 0, COLOR_SHADE);
    const Box inset = {PADDING + 4, PADDING, FORM_WIDTH - 2 * PADDING - 8, 0};
    ui->column = inset;
    canvas_text(ui->canvas, row_start(ui_next_row(ui, 44), 0), STYLE_FIGURE, "Workshop");
    canvas_fill(ui->canvas, (Box){inset.x, ui->column.y + 2, 44, 2}, 0, COLOR_ACCENT);
    ui->column = (Box){inset.x - UI_INSET, ui->column.y + 16, inset.width + 2 * UI_INSET, 0};
    present_chooser(shop, app, ui);
    if (workshop_form_present(ui, &shop->offer, recipe)) {
        make(shop, app);
    }
    ui->column = (Box){inset.x, ui->column.y + 6, inset.width, 0};
    ui_text_field(ui, "NAME", workshop_usual_name(recipe->kind), recipe->name, sizeof recipe->name);
    if (!app->profile.name[0]) {
        ui_text_field(ui, "MAKER", "Your name", recipe->maker, sizeof recipe->maker);
    }
    present_buttons(shop, app, ui);
    ui_space(ui, 10);
    if (shop->edited) {
        ui_paragraph(ui, STYLE_NOTE, "Ships that have this part keep it as it was.");
    }
}

static void present_figures(const Workshop *shop, const App *app, Ui *ui) {
    Box box = {ui->canvas->width - FIGURES_WIDTH, 0, FIGURES_WIDTH, ui->canvas->height};
    canvas_fill(ui->canvas, box, 0, COLOR_SHADE);
    ui->column = (Box){box.x + PADDING, PADDING, box.width - 2 * PADDING, 0};
    if (shop->trouble.message[0]) {
        ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_DANGER), shop->trouble.message);
        ui_space(ui, 12);
    }
    if (shop->part) {
        workshop_figures_present(ui, app->content, &shop->offer, &shop->recipe, shop->part);
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    Workshop *shop = (Workshop *)screen;
    canvas_limit_zoom(ui->canvas);
    Box view = {FORM_WIDTH, 0, ui->canvas->width - FORM_WIDTH - FIGURES_WIDTH, ui->canvas->height};
    turntable_present(&shop->table, ui, view);
    present_form(shop, app, ui);
    present_figures(shop, app, ui);
}

static FramePlan plan(const Screen *screen, const App *app) {
    (void)screen;
    (void)app;
    /* A docked player's game goes on beneath. */
    return (FramePlan){RUN_SCENE | RUN_INTERFACE, RUN_NETWORK, INPUT_MENU};
}

static const Scene *compose(Screen *screen, App *app) {
    Workshop *shop = (Workshop *)screen;
    return turntable_compose(&shop->table, app, shop->yard->ship.paint);
}

static void close_screen(Screen *screen, App *app) {
    Workshop *shop = (Workshop *)screen;
    (void)app;
    own_parts_free(&shop->own);
    part_release(shop->part);
    turntable_free(&shop->table);
}

/* 1 + its place among the player's own parts, or 0. */
static size_t find_own(const Workshop *shop, const Part *part) {
    for (size_t i = 0; part && part->recipe && i < shop->own.count; i++) {
        if (text_equal(shop->own.items[i]->recipe, part->recipe)) {
            return i + 1;
        }
    }
    return 0;
}

Screen *workshop_screen(App *app, Yard *yard, const Part *start_from) {
    static const ScreenKind kind = {.name = "workshop",
                                    .plan = plan,
                                    .compose = compose,
                                    .present = present,
                                    .close = close_screen};
    Workshop *shop = screen_new(&kind, sizeof *shop);
    shop->yard = yard;
    shop->offer = workshop_offer(app->content);
    load_own(shop, app);
    size_t edited = find_own(shop, start_from);
    if (!start_from || edited) {
        shop->recipe = workshop_first_recipe(&shop->offer, KIND_ENGINE);
    } else if (!workshop_short_recipe(app->content, start_from, &shop->recipe)) {
        shop->recipe = workshop_recipe_like(&shop->offer, start_from);
    }
    edit(shop, app, edited);
    return &shop->screen;
}
