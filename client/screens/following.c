#include "client/screens/following.h"

#include <stdio.h>

#include "client/scene/hulls.h"
#include "client/ui/marks.h"
#include "client/ui/text_fit.h"
#include "common/log.h"

static const double CAPTION_SECONDS = 4;
static const double HEAD_QUICKNESS = 3; /* how much sooner than the chase camera it follows */

static const char *const captions[VIEW_MODES] = {
    "Chase camera", "Cockpit", "Orbit camera: turn to circle the ship, wheel to go nearer",
    "Free camera: the flight controls move it, and the ship is left to itself"};

void following_show_caption(Following *following, const App *app, const char *start,
                            const char *end) {
    snprintf(following->caption, sizeof following->caption, "%s%s", start, end);
    following->caption_until = app->now + CAPTION_SECONDS;
}

Following following_begin(const App *app) {
    Following following = {0};
    Error checked_at_launch;
    viewpoint_begin(&following.viewpoint, app->launch.camera, &checked_at_launch);
    return following;
}

Controls following_take_input(Following *following, const Steering *steering, const App *app,
                              const InputFrame *input, Controls controls) {
    Viewpoint *viewpoint = &following->viewpoint;
    if (bindings_command_given(&app->bindings, input, COMMAND_NEXT_CAMERA)) {
        viewpoint_next(viewpoint, steering->view);
        following_show_caption(following, app, captions[viewpoint->mode], "");
        log_info("camera: %s", viewpoint_name(viewpoint));
    }
    following->wants_photo |= bindings_command_given(&app->bindings, input, COMMAND_PHOTO);
    viewpoint_move(viewpoint,
                   &(ViewInput){input->motion_x, input->motion_y, input->wheel, controls},
                   app->seconds);
    if (viewpoint_is_pilots(viewpoint)) {
        return controls;
    }
    return (Controls){.thrust = viewpoint->mode == VIEW_ORBIT ? controls.thrust : VEC3_ZERO};
}

static void keep_out_of_walls(Viewpoint *viewpoint, Quat view, const Replica *replica) {
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *body = replica_at(replica, i);
        if (!replica_design(body)) {
            continue;
        }
        if (!viewpoint_is_pilots(viewpoint)) {
            viewpoint_avoid(viewpoint, replica_design(body), replica_motion(body));
        } else if (body != replica_subject(replica) && replica_has(body, "hangar")) {
            chase_avoid(&viewpoint->chase, view, replica_design(body), replica_motion(body));
        }
    }
}

void follow_subject(Following *following, Steering *steering, const App *app, double seconds) {
    const Replica *replica = app->link.replica;
    const ReplicaEntity *ship = replica_subject(replica);
    Viewpoint *viewpoint = &following->viewpoint;
    Chase *chase = &viewpoint->chase;
    Motion motion = hull_middle(ship);
    if (replica_design(ship)->whole->hash != viewpoint->framed) {
        viewpoint_take_up(viewpoint, replica_design(ship), motion);
    }
    steering_set_docked(steering, replica_link(replica, ship, "docking.host") != NULL);
    steering_hear_autopilot(steering, replica_text(ship, "autopilot.status"));
    bool has_keys = screens_top(&app->screens)->running & RUN_INPUT;
    steering_zoom(steering,
                  has_keys && bindings_command_held(&app->bindings, &app->input, COMMAND_ZOOM),
                  seconds);
    chase->narrowing = 1 - 1 / steering->zoom;
    steering_follow(steering, motion.orientation,
                    viewpoint->mode == VIEW_COCKPIT ? HEAD_QUICKNESS * seconds : seconds);
    viewpoint->has_ship = true;
    viewpoint->heading = motion.orientation;
    chase_follow(chase, motion.position, motion.velocity, seconds);
    keep_out_of_walls(viewpoint, steering->view, replica);
}

void follow_nothing(Following *following, double seconds) {
    following->viewpoint.has_ship = false;
    chase_coast(&following->viewpoint.chase, seconds);
}

/* A mission starts when its player has come, which takes longer on a slow machine. */
bool following_awaits_moment(const App *app) {
    const Replica *replica = app->link.replica;
    const ReplicaEntity *game = replica_game(replica);
    double start = replica_number(game, "mission.started_at", 0);
    bool has_started = start > 0 || !replica_has(game, "mission");
    return app->launch.quit_at > 0 &&
           !(has_started && replica_time(replica) >= start + app->launch.quit_at);
}

const Scene *following_compose(Following *following, Quat view, App *app) {
    const Replica *replica = app->link.replica;
    Chase *chase = &following->viewpoint.chase;
    double time = replica_time(replica);
    chase->slope = tan(radians(app->settings.field_of_view) / 2);
    Camera camera = viewpoint_camera(&following->viewpoint, view);
    if (viewpoint_is_pilots(&following->viewpoint) && !app->settings.reduce_shake) {
        double shake = stage_shake(app->stage, chase->center, chase->radius, time);
        camera = camera_shaken(camera, shake, time);
    }
    stage_begin(app->stage, camera, arrival_sky(replica), time);
    stage_let_sky_lag(app->stage, arrival_is_veiled(&following->arrival));
    stage_add_replica(app->stage, replica);
    stage_add_dust(app->stage, chase->radius);
    const Scene *scene = stage_finish(app->stage);
    return following_awaits_moment(app) ? NULL : scene;
}

void following_take_photo(Following *following, const App *app) {
    if (!following->wants_photo) {
        return;
    }
    following->wants_photo = false;
    Album *album = app->services.album;
    char path[PATH_SIZE];
    Error error;
    if (album->add(album, app->services.display, path, sizeof path, &error)) {
        following_show_caption(following, app, "Photo saved as ", path);
        log_info("photo: %s", path);
    } else {
        following_show_caption(following, app, "No photo: ", error.message);
        log_warning("%s", following->caption);
    }
}

void following_draw_caption(const Following *following, const App *app, Ui *ui) {
    double left = following->caption_until - app->now;
    TextStyle style = {14, FONT_REGULAR, color_faded(COLOR_TEXT, fmin(left, 1)), ALIGN_CENTER};
    Point at = {ui->canvas->width / 2, ui->canvas->height * 0.2};
    for (const char *rest = following->caption; left > 0 && *rest; at.y += 24) {
        char line[CANVAS_TEXT_SIZE];
        size_t length = ui_line_length(ui, style, 0.8 * ui->canvas->width, rest);
        snprintf(line, sizeof line, "%.*s", (int)length, rest);
        mark_note(ui, at, style, line);
        rest += length;
    }
}
