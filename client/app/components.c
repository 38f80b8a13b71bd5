#include "client/app/components.h"

#include "client/app/app.h"

typedef struct {
    ComponentFlag flag;
    void (*begin)(App *app); /* once, before the first screen that runs it; may be NULL */
    void (*process)(App *app, Screen *screen);
} Component;

static void input_process(App *app, Screen *screen) {
    screen->kind->control(screen, app);
}

static void network_begin(App *app) {
    app->link = app->services.network->update(app->services.network, app->now);
    soundscape_take_news(app->soundscape, &app->link);
    console_listen(&app->console, &app->link);
    announcements_listen(&app->announcements, &app->link, app->now);
}

static void network_process(App *app, Screen *screen) {
    screen->kind->listen(screen, app);
}

static void scene_process(App *app, Screen *screen) {
    stage_tame_flashes(app->stage, app->settings.reduce_flashes);
    const Scene *scene = screen->kind->compose(screen, app);
    if (scene) {
        soundscape_place_listener(app->soundscape, &scene->camera);
        app->services.display->draw_scene(app->services.display, scene);
    }
}

Ui components_begin_interface(App *app, const InputFrame *input, UiMemory *memory) {
    Display *display = app->services.display;
    Extent size = display->size(display);
    canvas_begin(&app->canvas, size.width, size.height);
    canvas_zoom(&app->canvas, app->settings.interface_scale);
    app->canvas.is_steady = app->settings.reduce_flashes;
    theme_set_vision(app->settings.vision);
    return ui_begin(&app->canvas, display, input, memory);
}

static void interface_process(App *app, Screen *screen) {
    static const InputFrame no_input;
    Display *display = app->services.display;
    const InputFrame *input = screen == screens_top(&app->screens) ? &app->input : &no_input;
    Ui ui = components_begin_interface(app, input, &screen->widgets);
    screen->kind->present(screen, app, &ui);
    ui_end(&ui);
    soundscape_cue(app->soundscape, ui.cue);
    display->draw_canvas(display, &app->canvas);
}

/* On a canvas of their own, so that they cover the screens' text too. */
static void announcements_process(App *app) {
    static const InputFrame no_input;
    if (announcements_are_showing(&app->announcements, app->now) || visiting_shows_download(app)) {
        UiMemory memory = {0};
        Ui ui = components_begin_interface(app, &no_input, &memory);
        announcements_draw(&app->announcements, app->now, &ui);
        if (visiting_shows_download(app)) {
            visiting_draw_download(app, &ui);
        }
        app->services.display->draw_canvas(app->services.display, &app->canvas);
    }
}

/* It runs once, whatever the screens are, since the music goes on under them all. */
static void audio_process(App *app) {
    soundscape_play(app->soundscape, &app->link, &app->settings.volumes, app->now);
}

static const Component components[] = {
    {RUN_INPUT, NULL, input_process},
    {RUN_NETWORK, network_begin, network_process},
    {RUN_SCENE, NULL, scene_process},
    {RUN_INTERFACE, NULL, interface_process},
};

static void run_component(const Component *component, App *app) {
    bool has_begun = !component->begin;
    for (size_t i = 0; i < app->screens.count; i++) {
        Screen *screen = app->screens.items[i];
        if (!(screen->running & component->flag)) {
            continue;
        }
        if (!has_begun) {
            component->begin(app);
            has_begun = true;
        }
        component->process(app, screen);
    }
}

void components_process(App *app) {
    for (size_t i = 0; i < COUNT_OF(components); i++) {
        run_component(&components[i], app);
    }
    announcements_process(app);
    audio_process(app);
}
