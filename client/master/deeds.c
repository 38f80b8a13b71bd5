/* The selection, and what both keys and buttons do to it and to the clock. */
#include "client/master/desk.h"
#include "common/log.h"
#include "common/text.h"

static const double SPEEDS[] = {0.1, 0.25, 0.5, 1, 2, 4, 8};
static const double TIME_TO_CONFIRM = 4; /* seconds */
static const double UNSEEN_RADIUS = 10;  /* metres */

void desk_select(Desk *desk, int64_t serial) {
    if (serial == desk->survey.selected) {
        return;
    }
    typing_finish(desk);
    picker_close(desk);
    survey_select(&desk->survey, serial);
    desk->panes[PANE_INSPECTOR].memory = (UiMemory){0};
    desk->refusal.place[0] = '\0';
    desk->deletable_until = 0;
    desk->rides = false;
    desk->is_level_due = desk->tool != TOOL_PLACE;
    desk->tool = desk->tool == TOOL_ROUTE ? TOOL_SELECT : desk->tool;
    desk->saving.is_open &= !serial;
    log_info("game master: selected: %s", serial ? desk_title(desk) : "nothing");
}

/* NULL if the client is not sent it. */
static const ReplicaEntity *find_entity(const Desk *desk, int64_t serial) {
    const Replica *replica = desk->app->link.replica;
    for (size_t i = 0; replica && serial && i < replica_count(replica); i++) {
        if (replica_key(replica_at(replica, i)) == (uint64_t)serial) {
            return replica_at(replica, i);
        }
    }
    return NULL;
}

const char *desk_title(const Desk *desk) {
    const Listing *listing = survey_listing(&desk->survey, desk->survey.selected);
    const char *title = lore_title(&desk->lore, find_entity(desk, desk->survey.selected));
    return title[0] ? title : listing ? listing->title : "Entity";
}

bool desk_pose(const Desk *desk, Motion *motion, double *radius) {
    const ReplicaEntity *entity = find_entity(desk, desk->survey.selected);
    if (replica_design(entity)) {
        *motion = replica_motion(entity);
        *radius = replica_design(entity)->radius;
        return true;
    }
    const json_t *position = survey_value(&desk->survey, "form.position");
    Vec3 angles = value_vector(survey_value(&desk->survey, "form.orientation"));
    *motion =
        (Motion){.position = value_vector(position), .orientation = quat_from_degrees(angles)};
    *radius = UNSEEN_RADIUS;
    return position != NULL;
}

/* It goes by the dossier, which it keeps ahead of the server, so that quick presses add up. */
void desk_turn(Desk *desk, double angle_in_degrees) {
    json_t *form = survey_value(&desk->survey, "form");
    if (!form) {
        return;
    }
    Vec3 before = value_vector(json_object_get(form, "orientation"));
    Quat turn = quat_from_degrees(vec3_of(0, angle_in_degrees, 0));
    Vec3 after = rotation_value(quat_mul(turn, quat_from_degrees(before)));
    json_object_set_new(form, "orientation", vector_value(after));
    desk_send(desk, (Edit){.words = vector_words("turn", desk->survey.selected, after),
                           .undo = vector_words("turn", desk->survey.selected, before)});
}

static void take_deletion(Desk *desk, const json_t *answer) {
    if (answer_is_ok(answer)) {
        if (json_integer_value(json_object_get(answer, "serial")) == desk->survey.selected) {
            desk_select(desk, 0);
        }
        desk_tell(desk, false, "Deleted");
        desk->survey.entities.due = 0;
    }
}

void desk_delete(Desk *desk) {
    if (!desk->survey.selected) {
        return;
    }
    if (desk->app->now >= desk->deletable_until) {
        desk->deletable_until = desk->app->now + TIME_TO_CONFIRM;
        desk_tell(desk, false, "Once more to delete %s. This cannot be undone.", desk_title(desk));
        return;
    }
    desk->deletable_until = 0;
    desk_send(desk, (Edit){.words = WORDS("delete", SELECTED(desk)), .then = take_deletion});
}

static void take_spawn(Desk *desk, const json_t *answer) {
    int64_t serial = json_integer_value(json_object_get(answer, "serial"));
    if (serial) {
        json_array_append_new(desk->undoings, WORDS("delete", serial_word(serial).text));
        desk->survey.entities.due = 0;
        desk_select(desk, serial);
    }
}

void desk_spawn(Desk *desk, Vec3 place) {
    const json_t *templates = json_object_get(desk->survey.templates.answer, "templates");
    json_t *words = WORDS("spawn", desk->template);
    if (json_is_true(json_object_get(value_find(templates, "id", desk->template), "has_form"))) {
        for (int axis = 0; axis < 3; axis++) {
            json_array_append_new(words, json_string(number_word(vec3_get(place, axis), 7).text));
        }
    }
    if (desk->design[0]) {
        json_array_append_new(words, json_string(desk->design));
    }
    const Replica *replica = desk->app->link.replica;
    int64_t subject = replica ? (int64_t)replica_key(replica_subject(replica)) : 0;
    if (subject) { /* whose space is the one in the picture */
        json_array_append_new(words, json_string("near"));
        json_array_append_new(words, json_string(serial_word(subject).text));
    }
    desk_send(desk, (Edit){.words = words, .then = take_spawn});
}

static void take_clock(Desk *desk, const json_t *answer) {
    desk->clock_orders--;
    if (answer_is_ok(answer) && json_is_false(json_object_get(answer, "paused"))) {
        desk->has_paused = false;
    }
}

static void order_clock(Desk *desk, json_t *words) {
    desk->clock_orders++;
    desk_send(desk, (Edit){.words = words, .then = take_clock});
}

/* The server announces a change of the clock just before it answers. The toolbar shows it already,
 * and a card for each press would hide the scene. */
void desk_hush_own_news(Desk *desk) {
    App *app = desk->app;
    for (size_t i = 0; desk->clock_orders > 0 && i < app->link.notice_count; i++) {
        if (text_equal(app->link.notices[i].kind, "admin")) {
            announcements_dismiss(&app->announcements, &app->link.notices[i]);
        }
    }
}

void desk_toggle_pause(Desk *desk) {
    desk->has_paused |= !desk->app->link.paused;
    order_clock(desk, WORDS(desk->app->link.paused ? "resume" : "pause"));
}

void desk_step(Desk *desk) {
    desk->has_paused |= !desk->app->link.paused;
    order_clock(desk, WORDS("step"));
}

void desk_change_speed(Desk *desk, bool faster) {
    double speed = desk->app->link.clock.speed;
    size_t last = COUNT_OF(SPEEDS) - 1;
    size_t index = faster ? 0 : last;
    while (faster ? index < last && SPEEDS[index] <= speed * 1.01
                  : index > 0 && SPEEDS[index] >= speed * 0.99) {
        index = faster ? index + 1 : index - 1;
    }
    order_clock(desk, WORDS("speed", number_word(SPEEDS[index], 3).text));
}
