/* The shipyard's screen: it lays out the view and the panels, and runs them. */
#include "client/screens/screens.h"
#include "client/shipyard/catalogue.h"
#include "client/shipyard/editor.h"
#include "client/shipyard/figures_panel.h"
#include "client/shipyard/files_bar.h"
#include "client/shipyard/yard.h"

static const double BAR_HEIGHT = 48;
static const double CATALOGUE_WIDTH = 250;
static const double FIGURES_WIDTH = 290;

typedef struct {
    Screen screen;
    Yard yard;
    Editor editor;
    Catalogue *catalogue;
    FiguresPanel figures;
    FilesBar *files;
} Shipyard;

static YardLayout lay_out(const Canvas *canvas) {
    double height = canvas->height - BAR_HEIGHT;
    double middle = canvas->width - CATALOGUE_WIDTH - FIGURES_WIDTH;
    return (YardLayout){
        .files = {0, 0, canvas->width, BAR_HEIGHT},
        .catalogue = {0, BAR_HEIGHT, CATALOGUE_WIDTH, height},
        .figures = {canvas->width - FIGURES_WIDTH, BAR_HEIGHT, FIGURES_WIDTH, height},
        .tools = {CATALOGUE_WIDTH, height, middle, BAR_HEIGHT},
        .view = {CATALOGUE_WIDTH, BAR_HEIGHT, middle, height - BAR_HEIGHT}};
}

static const Scene *compose(Screen *screen, App *app) {
    Shipyard *shipyard = (Shipyard *)screen;
    return editor_compose(&shipyard->editor, &shipyard->yard, app);
}

static void present(Screen *screen, App *app, Ui *ui) {
    Shipyard *shipyard = (Shipyard *)screen;
    Yard *yard = &shipyard->yard;
    canvas_limit_zoom(ui->canvas);
    yard->layout = lay_out(ui->canvas);
    yard->next = (Transition){SCREEN_STAY, NULL};
    /* Each lies over what those before it put in the view. */
    editor_present_view(&shipyard->editor, yard, app, ui);
    figures_panel_present(&shipyard->figures, yard, ui);
    files_bar_present(shipyard->files, ui);
    catalogue_present(shipyard->catalogue, yard, app, ui);
    editor_present_tools(&shipyard->editor, yard, ui);

    if (yard->focus == FOCUS_VIEW && ui->gesture == GESTURE_BACK) {
        yard->next = (Transition){SCREEN_POP, NULL};
    }

    screen->chosen = files_bar_next(shipyard->files);
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    Shipyard *shipyard = (Shipyard *)screen;
    files_bar_destroy(shipyard->files);
    catalogue_destroy(shipyard->catalogue);
    figures_panel_free(&shipyard->figures);
    editor_free(&shipyard->editor);
    yard_free(&shipyard->yard);
}

/* The ship in the yard keeps the parts that it has. */
static void renew(Screen *screen, App *app) {
    Shipyard *shipyard = (Shipyard *)screen;
    shipyard->catalogue = catalogue_renew(shipyard->catalogue, app->content);
}

Screen *docked_shipyard_screen(App *app, FlownShip *docked) {
    static const ScreenKind kind = {.name = "shipyard",
                                    .plan = showcase_plan,
                                    .compose = compose,
                                    .present = present,
                                    .close = close_screen,
                                    .renew = renew};
    Shipyard *shipyard = screen_new(&kind, sizeof *shipyard);
    shipyard->files = files_bar_create(app, &shipyard->yard, docked);
    shipyard->catalogue = catalogue_create(app->content);
    return &shipyard->screen;
}

Screen *shipyard_screen(App *app) {
    return docked_shipyard_screen(app, NULL);
}
