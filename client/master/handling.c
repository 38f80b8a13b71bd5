/* The pointer in the world: picking, dragging and placing. */
#include "client/master/desk.h"
#include "client/ui/marks.h"
#include "client/ui/widget_parts.h"

/* In canvas units. */
static const double HANDLE_REACH = 12, SMALLEST_TARGET = 16, LEAST_DRAG = 5;
static const double LEAST_RING = 44, MOST_RING = 170;
/* Seconds between the steps of a drag, to stay within the server's limits. */
static const double MOVE_PERIOD = 1.0 / 30, SET_PERIOD = 1.0 / 8;
static const double SKY_DISTANCE = 600; /* at which things go if the pointer is off the grid */

static bool is_holding_body(const Desk *desk) {
    HandleKind kind = desk->grab.handle.kind;
    return desk->grab.has_moved && (kind == HANDLE_BODY || kind == HANDLE_HEIGHT);
}

bool handling_gizmo(const Desk *desk, const Plotter *plotter, Gizmo *gizmo) {
    Motion motion;
    double radius = 0;
    if (!desk_pose(desk, &motion, &radius)) {
        return false;
    }
    Vec3 middle = is_holding_body(desk) ? desk->grab.handle.place : motion.position;
    radius = clamp(1.3 * radius, plot_metres(plotter, middle, LEAST_RING),
                   plot_metres(plotter, middle, MOST_RING));
    Vec3 nose = quat_rotate(motion.orientation, VEC3_NOSE);
    if (desk->grab.has_moved && desk->grab.handle.kind == HANDLE_NOSE) {
        nose = vec3_unit(vec3_sub(desk->grab.handle.place, middle));
    }
    *gizmo = (Gizmo){middle, vec3_add_scaled(middle, VEC3_UP, 1.45 * radius),
                     vec3_add_scaled(middle, nose, 1.25 * radius), radius};
    return true;
}

Vec3 handling_spot(const Desk *desk, const Plotter *plotter) {
    Vec3 eye = plotter->camera.position;
    Vec3 spot = vec3_add_scaled(eye, plot_ray(plotter, desk->aim), SKY_DISTANCE);
    plot_onto_plane(plotter, desk->aim, vec3_of(eye.x, desk->level, eye.z), VEC3_UP, &spot);
    return spot;
}

static double distance_from_aim(const Desk *desk, const Plotter *plotter, Vec3 place) {
    Point point;
    if (!mark_project(&plotter->camera, plotter->canvas, place, &point)) {
        return INFINITY;
    }
    return hypot(point.x - desk->aim.x, point.y - desk->aim.y);
}

static Handle find_own_handle(const Desk *desk, const Plotter *plotter) {
    int64_t serial = desk->survey.selected;
    const json_t *points = route_points(desk);
    for (size_t i = json_array_size(points); i-- > 0;) {
        Vec3 place = value_vector(json_array_get(points, i));
        if (distance_from_aim(desk, plotter, place) < HANDLE_REACH) {
            return (Handle){HANDLE_WAYPOINT, serial, i, place};
        }
    }
    Gizmo gizmo;
    if (desk->tool != TOOL_SELECT || !handling_gizmo(desk, plotter, &gizmo)) {
        return (Handle){0};
    }
    /* It comes first, since either handle may be seen end on. */
    if (distance_from_aim(desk, plotter, gizmo.middle) < SMALLEST_TARGET) {
        return (Handle){HANDLE_BODY, serial, 0, gizmo.middle};
    }
    if (distance_from_aim(desk, plotter, gizmo.top) < HANDLE_REACH) {
        return (Handle){HANDLE_HEIGHT, serial, 0, gizmo.middle};
    }
    if (distance_from_aim(desk, plotter, gizmo.nose) < HANDLE_REACH) {
        return (Handle){HANDLE_NOSE, serial, 0, gizmo.nose};
    }
    return (Handle){0};
}

/* The smallest of those under the pointer, so that a ship can be picked in front of a station. */
static Handle find_body(const Desk *desk, const Plotter *plotter) {
    const Replica *replica = desk->app->link.replica;
    Handle found = {0};
    double least = INFINITY;
    for (size_t i = 0; i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        const Design *design = replica_design(entity);
        if (!design) {
            continue;
        }
        Vec3 place = replica_motion(entity).position;
        double size =
            fmax(mark_size(&plotter->camera, plotter->canvas, place, 0.85 * design->radius),
                 SMALLEST_TARGET);
        double distance = distance_from_aim(desk, plotter, place);
        if (distance < size && size + distance < least) {
            least = size + distance;
            found = (Handle){HANDLE_BODY, (int64_t)replica_key(entity), 0, place};
        }
    }
    return found;
}

static Handle find_handle(const Desk *desk, const Plotter *plotter) {
    if (!desk->aims_at_world || desk->tool == TOOL_PLACE) {
        return (Handle){0};
    }
    Handle own = find_own_handle(desk, plotter);
    return own.kind || desk->tool == TOOL_ROUTE ? own : find_body(desk, plotter);
}

static bool find_under(const Grab *grab, const Plotter *plotter, Point point, Vec3 *place) {
    return grab->is_upright ? plot_onto_upright(plotter, point, grab->handle.place, place)
                            : plot_onto_level(plotter, point, grab->handle.place, place);
}

/* So that the handle goes on from where it is, and does not jump to the pointer. */
static void take_up_slack(Desk *desk, const Plotter *plotter) {
    Grab *grab = &desk->grab;
    Vec3 under = grab->handle.place;
    find_under(grab, plotter, desk->aim, &under);
    grab->slack = vec3_sub(grab->handle.place, under);
}

static bool wants_upright(const Desk *desk, HandleKind kind) {
    const App *app = desk->app;
    return kind == HANDLE_HEIGHT ||
           bindings_command_held(&app->bindings, &app->input, COMMAND_EDIT_HEIGHT);
}

static json_t *restoring(const Desk *desk, Handle handle) {
    Motion motion;
    double radius = 0;
    desk_pose(desk, &motion, &radius);
    if (handle.kind == HANDLE_WAYPOINT) {
        return route_restoring(desk, handle.waypoint);
    }
    return handle.kind == HANDLE_NOSE
               ? vector_words("turn", handle.serial, rotation_value(motion.orientation))
               : vector_words("move", handle.serial, motion.position);
}

static void take_hold(Desk *desk, const Plotter *plotter, Handle handle) {
    desk_select(desk, handle.serial);
    desk->grab = (Grab){.handle = handle,
                        .began = desk->aim,
                        .is_upright = wants_upright(desk, handle.kind),
                        .undo = restoring(desk, handle)};
    take_up_slack(desk, plotter);
}

static void press(Desk *desk, const Plotter *plotter, Ui *ui) {
    Vec3 spot = handling_spot(desk, plotter);
    ui->cue = "confirm";
    if (desk->pointed.kind) {
        take_hold(desk, plotter, desk->pointed);
    } else if (desk->tool == TOOL_PLACE) {
        desk_spawn(desk, spot);
    } else if (desk->tool == TOOL_ROUTE && route_kind(desk)) {
        size_t index = route_add(desk, spot);
        take_hold(desk, plotter, (Handle){HANDLE_WAYPOINT, desk->survey.selected, index, spot});
    } else {
        ui->cue = NULL;
        desk_select(desk, 0);
    }
}

/* Takes `undo`, which may be NULL. */
static void send_grab(Desk *desk, json_t *undo) {
    Handle handle = desk->grab.handle;
    if (handle.kind == HANDLE_WAYPOINT) {
        route_move(desk, handle.waypoint, handle.place, undo);
        return;
    }
    Motion motion;
    double radius = 0;
    desk_pose(desk, &motion, &radius);
    json_t *words = NULL;
    if (handle.kind == HANDLE_NOSE) {
        Quat facing = quat_look(vec3_sub(handle.place, motion.position), VEC3_UP);
        words = vector_words("turn", handle.serial, rotation_value(facing));
    } else {
        words = vector_words("move", handle.serial, handle.place);
    }
    desk_send(desk, (Edit){.words = words, .undo = undo});
}

/* In a world that runs, it is sent even while it is held still, or it would fly off. */
static void drag(Desk *desk, const Plotter *plotter) {
    Grab *grab = &desk->grab;
    if (wants_upright(desk, grab->handle.kind) != grab->is_upright) {
        grab->is_upright = !grab->is_upright;
        take_up_slack(desk, plotter);
    }
    Controls flown = bindings_controls(&desk->app->bindings, &desk->app->input);
    double dragged = hypot(desk->aim.x - grab->began.x, desk->aim.y - grab->began.y);
    grab->has_moved |=
        dragged > LEAST_DRAG || !vec3_is_zero(flown.thrust) || !vec3_is_zero(flown.turn);
    Vec3 under;
    if (!grab->has_moved || !find_under(grab, plotter, desk->aim, &under)) {
        return;
    }
    desk->rides = false;
    grab->handle.place = vec3_add(under, grab->slack);
    if (desk->app->now >= grab->next_send) {
        bool is_waypoint = grab->handle.kind == HANDLE_WAYPOINT;
        grab->next_send = desk->app->now + (is_waypoint ? SET_PERIOD : MOVE_PERIOD);
        send_grab(desk, NULL);
    }
}

void handling_let_go(Desk *desk) {
    Grab *grab = &desk->grab;
    if (grab->has_moved && grab->handle.serial == desk->survey.selected) {
        send_grab(desk, json_incref(grab->undo));
        desk->level = grab->handle.kind == HANDLE_NOSE ? desk->level : grab->handle.place.y;
    }
    json_decref(grab->undo);
    *grab = (Grab){0};
}

static bool is_over_pane(const Desk *desk) {
    bool is_over = false;
    for (int i = PANE_NONE + 1; i < PANE_COUNT && !desk->hides_panes; i++) {
        is_over |= box_contains(desk->panes[i].box, desk->aim);
    }
    return is_over;
}

/* A pad has no pointer, so it aims with the middle of the picture. */
void handling_take_pointer(Desk *desk, Ui *ui) {
    const App *app = desk->app;
    const InputFrame *input = ui->input;
    Plotter plotter = {desk->flyer.camera, ui->canvas};
    bool is_pad = app->bindings.hardware.last_used == FAMILY_PAD;
    desk->aim = is_pad ? (Point){ui->canvas->width / 2, ui->canvas->height / 2} : ui_pointer(ui);
    desk->aims_at_world = !is_over_pane(desk) && !(is_pad && desk->navigated);
    if (desk->grab.handle.kind) {
        drag(desk, &plotter);
        bool is_let_go = is_pad ? !bindings_command_held(&app->bindings, input, COMMAND_EDIT_POINT)
                                : input->gesture == GESTURE_RELEASE;
        if (is_let_go || input->is_unfocused || desk->grab.handle.serial != desk->survey.selected) {
            handling_let_go(desk);
        }
        return;
    }
    desk->pointed = find_handle(desk, &plotter);
    if (desk->aims_at_world &&
        (input->gesture == GESTURE_PRESS ||
         bindings_command_given(&app->bindings, input, COMMAND_EDIT_POINT))) {
        press(desk, &plotter, ui);
    }
}
