#include "client/theatre/spectator.h"

#include "client/scene/hulls.h"
#include "client/theatre/cast.h"
#include "client/ui/key_list.h"
#include "client/ui/marks.h"
#include "client/ui/tables.h"
#include "client/ui/widget_parts.h"
#include "common/log.h"
#include "common/text.h"

static const double CHASE_DIP = 7;
static const double DUST_SCALE = 10; /* as for a ship of this radius */

void spectator_begin(Spectator *spectator, const App *app) {
    *spectator = (Spectator){.following = following_begin(app),
                             .steering = steering_behind(QUAT_IDENTITY),
                             .hud.is_hidden = app->launch.hides_hud};
    spectator->following.viewpoint.dip = CHASE_DIP;
    text_copy_printable(spectator->pilot, sizeof spectator->pilot,
                        app->profile.name[0] ? app->profile.name : "Pilot");
}

static Camera spectator_camera(const Spectator *spectator) {
    return spectator->is_free
               ? spectator->flyer.camera
               : viewpoint_camera(&spectator->following.viewpoint, spectator->steering.view);
}

static void cut_loose(Spectator *spectator, const App *app) {
    spectator->flyer = free_camera_from(spectator_camera(spectator));
    spectator->is_free = true;
    spectator->ship = 0;
    spectator->following.viewpoint.mode = VIEW_FREE;
    following_show_caption(&spectator->following, app, "Free camera: ",
                           app->bindings.hardware.last_used == FAMILY_PAD
                               ? "the sticks fly it"
                               : "the flight keys move it, a right drag turns it, and "
                                 "the wheel sets its speed");
    log_info("camera: loose");
}

static void return_to_ship(Spectator *spectator) {
    if (spectator->is_free) {
        spectator->is_free = false;
        spectator->following.viewpoint.mode = VIEW_CHASE;
        spectator->following.caption_until = 0;
    }
}

static void follow(Spectator *spectator, const ReplicaEntity *member) {
    if (member) {
        return_to_ship(spectator);
        spectator->followed = replica_key(member);
        text_copy_printable(spectator->pilot, sizeof spectator->pilot,
                            replica_text(member, "pilot.name"));
    }
}

static bool is_given(const App *app, ClientCommand command) {
    return bindings_command_given(&app->bindings, &app->input, command);
}

static void move_camera(Spectator *spectator, const App *app) {
    const InputFrame *input = &app->input;
    Controls controls = bindings_controls(&app->bindings, input);
    if (!spectator->is_free) {
        following_take_input(&spectator->following, &spectator->steering, app, input, controls);
        return;
    }
    spectator->following.wants_photo |= is_given(app, COMMAND_PHOTO);
    ViewInput moves = {input->motion_x, input->motion_y, input->wheel, controls};
    free_camera_fly(&spectator->flyer, &moves, app->link.replica, app->seconds);
    if (is_given(app, COMMAND_NEXT_CAMERA)) {
        return_to_ship(spectator);
    }
}

void spectator_take_input(Spectator *spectator, const App *app) {
    if (!app->link.replica) {
        return;
    }
    hud_take_input(&spectator->hud, &app->bindings, &app->input);
    move_camera(spectator, app);
    bool backward = is_given(app, COMMAND_PREVIOUS_SHIP);
    if (backward || is_given(app, COMMAND_NEXT_SHIP)) {
        follow(spectator, cast_next(app->link.replica, spectator->followed, backward));
    }
    if (is_given(app, COMMAND_FREE_CAMERA) && spectator->is_free) {
        return_to_ship(spectator);
    } else if (is_given(app, COMMAND_FREE_CAMERA)) {
        cut_loose(spectator, app);
    }
}

/* Nothing that was showing belongs to the new moment. */
static void take_jump(Spectator *spectator, App *app) {
    spectator->jumps = app->link.clock.jumps;
    spectator->time = replica_time(app->link.replica);
    spectator->ship = 0;
    spectator->hud.feed = (Feed){0};
    stage_stop_effects(app->stage);
}

/* The cameras trail the ship by the world's time, so that slow motion slows them too. */
static void keep_up(Spectator *spectator, const App *app, double seconds) {
    const ReplicaEntity *ship = replica_subject(app->link.replica);
    Following *following = &spectator->following;
    if (!replica_design(ship)) {
        follow_nothing(following, seconds);
        return;
    }
    if (replica_key(ship) != spectator->ship) {
        spectator->ship = replica_key(ship);
        spectator->steering = steering_behind(replica_motion(ship).orientation);
        viewpoint_take_up(&following->viewpoint, replica_design(ship), hull_middle(ship));
        log_info("watching: %s", replica_text(ship, "label.text"));
    }
    follow_subject(following, &spectator->steering, app, seconds);
    if (following->viewpoint.mode == VIEW_FREE) {
        cut_loose(spectator, app);
    }
}

void spectator_listen(Spectator *spectator, App *app) {
    const Link *link = &app->link;
    if (!link->replica) {
        return;
    }
    if (link->clock.jumps != spectator->jumps) {
        take_jump(spectator, app);
    }
    double time = replica_time(link->replica);
    if (!spectator->is_free) {
        keep_up(spectator, app, fmax(time - spectator->time, 0));
    }
    spectator->time = time;
    for (size_t i = 0; i < link->notice_count; i++) {
        feed_add(&spectator->hud.feed, &link->notices[i], time);
    }
    stage_start_effects(app->stage, link->replica);
    if (spectator->pilot[0]) {
        spectator->followed = replica_key(cast_find(link->replica, spectator->pilot));
    }
    Network *network = app->services.network;
    network->look(network, spectator_camera(spectator).position,
                  spectator->is_free ? 0 : spectator->followed);
}

const Scene *spectator_compose(Spectator *spectator, App *app) {
    const Replica *replica = app->link.replica;
    if (!replica) {
        return NULL;
    }
    if (preparation_goes_on(&spectator->preparation, app)) {
        return preparation_compose(&spectator->preparation, app);
    }
    if (!spectator->is_free) {
        return following_compose(&spectator->following, spectator->steering.view, app);
    }
    spectator->flyer.camera.slope = tan(radians(app->settings.field_of_view) / 2);
    stage_begin(app->stage, spectator->flyer.camera, arrival_sky(replica), replica_time(replica));
    stage_add_replica(app->stage, replica);
    stage_add_dust(app->stage, DUST_SCALE);
    return stage_finish(app->stage);
}

static void present_ships(Spectator *spectator, const App *app, double foot, Ui *ui) {
    const Replica *replica = app->link.replica;
    const Canvas *canvas = ui->canvas;
    Camera camera = spectator_camera(spectator);
    Point pointer = ui_pointer(ui);
    const ReplicaEntity *pointed =
        pointer.y < canvas->height - foot ? cast_ship_at(replica, &camera, canvas, pointer) : NULL;
    cast_draw_names(replica, &camera, pointed, ui);
    if (pointed && ui->gesture == GESTURE_PRESS) {
        ui->gesture = GESTURE_NONE;
        ui->cue = "confirm";
        follow(spectator, cast_member_of(replica, pointed));
    }
}

/* The panels stand on the foot of the canvas, so that is raised while they are drawn. */
static void draw_panels(const Spectator *spectator, const App *app, double foot, Ui *ui) {
    const Replica *replica = app->link.replica;
    const Feed *feed = &spectator->hud.feed;
    double height = ui->canvas->height;
    ui->canvas->height -= foot;
    ReadoutEdges edges = readouts_draw_hud(
        &(ReadoutView){&app->readouts, replica, &app->bindings, app->services.input}, ui);
    feed_draw_kills(feed, spectator->time, tables_draw_corner(&app->readouts, replica, ui),
                    edges.right, ui);
    feed_draw_talk(feed, spectator->time, false, ui->column.y, edges.left - 4, ui);
    ui->canvas->height = height;
}

bool spectator_present(Spectator *spectator, App *app, double foot, Ui *ui) {
    const Hud *hud = &spectator->hud;
    if (!app->link.replica) {
        return false;
    }
    if (spectator->preparation.is_showing) {
        preparation_draw(&spectator->preparation, ui);
        return false;
    }
    following_take_photo(&spectator->following, app);
    if (hud->shows_scores) {
        hud_draw_scores(app, ui);
        return false;
    }
    if (hud->shows_keys) {
        canvas_limit_zoom(ui->canvas);
        key_list_draw_page(&app->bindings, app->services.input, SCOPE_WATCHING, ui);
        return false;
    }
    if (!hud->is_hidden) {
        present_ships(spectator, app, foot, ui);
        draw_panels(spectator, app, foot, ui);
        mark_clear_panels(ui->canvas, (Box){0, ui->canvas->height - foot, ui->canvas->width, foot});
    }
    following_draw_caption(&spectator->following, app, ui);
    return !hud->is_hidden;
}
