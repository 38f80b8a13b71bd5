#include "client/master/master.h"
#include "client/master/panes.h"
#include "client/screens/arrival.h"
#include "client/screens/screens.h"
#include "client/ui/key_list.h"
#include "common/log.h"

static const double TURN_STEP = 15;  /* degrees */
static const double DUST_SCALE = 10; /* as for a ship of this radius */
static const double REBUFF_WIDTH = 850;

typedef struct {
    Screen screen;
    Desk desk;
    bool was_keyed;
    bool has_asked; /* for the rights, on this connection */
} Master;

static bool is_admin(const App *app) {
    return app->console.rights == RIGHTS_ADMIN;
}

static FramePlan plan(const Screen *screen, const App *app) {
    if (!is_admin(app)) {
        return (FramePlan){RUN_NETWORK | RUN_INTERFACE, RUN_SCENE, INPUT_MENU};
    }
    return (FramePlan){RUN_INPUT | RUN_NETWORK | RUN_SCENE | RUN_INTERFACE, 0,
                       panes_keyed(&((const Master *)screen)->desk) ? INPUT_MENU : INPUT_POINT};
}

static void turn_left(Desk *desk) {
    desk_turn(desk, TURN_STEP);
}

static void turn_right(Desk *desk) {
    desk_turn(desk, -TURN_STEP);
}

static void slow_down(Desk *desk) {
    desk_change_speed(desk, false);
}

static void speed_up(Desk *desk) {
    desk_change_speed(desk, true);
}

static void delete_pointed(Desk *desk) {
    if (desk->pointed.kind == HANDLE_WAYPOINT && !desk->grab.handle.kind && route_points(desk)) {
        route_remove(desk, desk->pointed.waypoint);
    } else {
        desk_delete(desk);
    }
}

static void go_to_panes(Desk *desk) {
    handling_let_go(desk);
    desk->hides_panes = false;
    desk->shows_keys = false;
    desk->navigated = desk->survey.selected ? PANE_INSPECTOR : PANE_BROWSER;
    desk->panes[desk->navigated].memory.focus = 0;
}

static void toggle_keys(Desk *desk) {
    desk->shows_keys = !desk->shows_keys;
}

static void toggle_panes(Desk *desk) {
    desk->hides_panes = !desk->hides_panes;
}

static void open_console(Desk *desk) {
    if (desk->wanted.kind == SCREEN_STAY) {
        desk->wanted = (Transition){SCREEN_PUSH, console_screen()};
    }
}

static void leave(Desk *desk) {
    if (desk->wanted.kind == SCREEN_STAY) {
        desk->wanted = (Transition){SCREEN_POP, NULL};
    }
}

static void note_who_has_keys(Master *master) {
    bool is_keyed = panes_keyed(&master->desk) != PANE_NONE;
    if (is_keyed != master->was_keyed) {
        log_info("game master: the keys go to %s", is_keyed ? "a panel" : "the camera");
    }
    master->was_keyed = is_keyed;
}

static void control(Screen *screen, App *app) {
    static const struct {
        ClientCommand command;
        void (*run)(Desk *desk);
    } commands[] = {
        {COMMAND_EDIT_PANELS, go_to_panes},      {COMMAND_EDIT_UNDO, desk_undo},
        {COMMAND_EDIT_LOOK, eye_look},           {COMMAND_EDIT_TURN_LEFT, turn_left},
        {COMMAND_EDIT_TURN_RIGHT, turn_right},   {COMMAND_EDIT_ROUTE, route_toggle_drawing},
        {COMMAND_EDIT_DELETE, delete_pointed},   {COMMAND_EDIT_SAVE, save_form_open},
        {COMMAND_EDIT_PAUSE, desk_toggle_pause}, {COMMAND_EDIT_STEP, desk_step},
        {COMMAND_EDIT_SLOWER, slow_down},        {COMMAND_EDIT_FASTER, speed_up},
        {COMMAND_TOGGLE_KEYS, toggle_keys},      {COMMAND_TOGGLE_HUD, toggle_panes},
        {COMMAND_CONSOLE, open_console},         {COMMAND_GAME_MASTER, leave},
    };
    Desk *desk = &((Master *)screen)->desk;
    if (!app->link.replica) {
        return;
    }
    note_who_has_keys((Master *)screen);
    eye_fly(desk);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (bindings_command_given(&app->bindings, &app->input, commands[i].command)) {
            commands[i].run(desk);
        }
    }
}

static void listen(Screen *screen, App *app) {
    Master *master = (Master *)screen;
    Desk *desk = &master->desk;
    bool is_playing = app->link.status == SESSION_PLAYING;
    if (is_playing && !master->has_asked) {
        console_ask_rights(&app->console, app->services.network);
    }
    master->has_asked = is_playing;
    desk_hush_own_news(desk);
    edits_listen(desk);
    picker_listen(desk);
    if (!survey_listen(&desk->survey, &app->link, &desk->lore, app->now)) {
        desk_tell(desk, false, "%s is gone", desk_title(desk));
        desk->typing = (Typing){0};
        desk_select(desk, 0);
    }
    if (is_playing && is_admin(app)) {
        eye_keep_up(desk);
        survey_ask(&desk->survey, app->services.network, app->now);
    }
}

static const Scene *compose(Screen *screen, App *app) {
    const Replica *replica = app->link.replica;
    Camera *camera = &((Master *)screen)->desk.flyer.camera;
    if (!replica) {
        return NULL;
    }
    camera->slope = tan(radians(app->settings.field_of_view) / 2);
    stage_begin(app->stage, *camera, arrival_sky(replica), replica_time(replica));
    stage_add_replica(app->stage, replica);
    stage_add_dust(app->stage, DUST_SCALE);
    return stage_finish(app->stage);
}

static void present_rebuff(Desk *desk, Ui *ui) {
    App *app = desk->app;
    ui_wide_column(ui, "Game master", REBUFF_WIDTH);
    bool is_known = app->console.rights == RIGHTS_NONE;
    ui_paragraph(ui, STYLE_BODY,
                 is_known
                     ? "A game master changes the game for everyone, so only this server's "
                       "admins can be one. To become an admin, send your public key to whoever "
                       "runs it. In a game that you host or play alone, you are one already."
                     : "Asking the server…");
    if ((is_known && own_key_present(&app->console.own_key, app->services.network, "Back", ui)) ||
        ui->gesture == GESTURE_BACK) {
        leave(desk);
    }
}

/* Each press undoes one layer of what is going on. */
static void go_back(Desk *desk) {
    if (desk->shows_keys) {
        desk->shows_keys = false;
    } else if (desk->picker.choose) {
        picker_close(desk);
    } else if (desk->saving.is_open) {
        desk->saving.is_open = false;
    } else if (desk->tool != TOOL_SELECT) {
        desk->tool = TOOL_SELECT;
    } else if (desk->survey.selected) {
        desk_select(desk, 0);
    } else {
        leave(desk);
    }
}

static void present_desk(Desk *desk, Ui *ui) {
    Box room = panes_lay_out(desk, ui->canvas);
    handling_take_pointer(desk, ui);
    if (!desk->hides_panes) {
        overlay_draw(desk, ui);
        guidance_draw_hints(desk, room, ui);
        panes_present(desk, ui);
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    Desk *desk = &((Master *)screen)->desk;
    canvas_limit_zoom(ui->canvas);
    if (!is_admin(app)) {
        present_rebuff(desk, ui);
        return;
    }
    if (desk->shows_keys) {
        handling_let_go(desk);
        key_list_draw_page(&app->bindings, app->services.input, SCOPE_EDITING, ui);
        desk->shows_keys = ui->gesture != GESTURE_PRESS;
    } else if (app->link.replica) {
        present_desk(desk, ui);
    }
    if (ui->gesture == GESTURE_BACK) {
        go_back(desk);
    }
}

static Transition next(Screen *screen, App *app) {
    (void)app;
    Desk *desk = &((Master *)screen)->desk;
    Transition wanted = desk->wanted;
    desk->wanted = (Transition){SCREEN_STAY, NULL};
    if (wanted.kind != SCREEN_STAY) {
        handling_let_go(desk);
    }
    return wanted;
}

/* Nobody is left in a world that stands still for no reason that they can see. */
static void close_screen(Screen *screen, App *app) {
    Desk *desk = &((Master *)screen)->desk;
    Network *network = app->services.network;
    if (app->link.status == SESSION_PLAYING && is_admin(app)) {
        if (desk->has_paused) {
            network->command(network, (const char *const[]){"resume"}, 1);
        }
        network->look(network, VEC3_ZERO, replica_key(replica_player(app->link.replica)));
    }
    picker_close(desk);
    edits_free(desk);
    survey_free(&desk->survey);
    json_decref(desk->grab.undo);
    json_decref(desk->unfolded);
}

static void renew(Screen *screen, App *app) {
    Desk *desk = &((Master *)screen)->desk;
    lore_gather(&desk->lore, app->content);
    desk->survey.templates.due = 0;
}

Screen *master_screen(App *app) {
    static const ScreenKind kind = {"game master", plan, control,      listen, compose,
                                    present,       next, close_screen, renew};
    Master *master = screen_new(&kind, sizeof *master);
    Desk *desk = &master->desk;
    desk->app = app;
    desk->undoings = json_array();
    desk->unfolded = json_object();
    lore_gather(&desk->lore, app->content);
    eye_begin(desk);
    return &master->screen;
}
