/* The selection's waypoints, in whichever field the packs say. Each change is made in the dossier
 * too, so that the next can build on it before the server has answered. */
#include <stdio.h>
#include <string.h>

#include "client/master/desk.h"

typedef struct {
    char text[FIELD_PATH_SIZE + 24];
} Path;

static Path state_of(const RouteKind *kind) {
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s", (int)strcspn(kind->points, "."), kind->points);
    return path;
}

static Path path_of(const RouteKind *kind, size_t index) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s.%zu", kind->points, index);
    return path;
}

const RouteKind *route_kind(const Desk *desk) {
    const RouteKind *declared = NULL;
    for (size_t i = 0; i < desk->lore.route_count; i++) {
        const RouteKind *kind = &desk->lore.routes[i];
        if (survey_value(&desk->survey, kind->points)) {
            return kind;
        }
        const json_t *states = survey_declared(&desk->survey, "states");
        if (!declared && value_find(states, "name", state_of(kind).text)) {
            declared = kind;
        }
    }
    return declared;
}

json_t *route_points(const Desk *desk) {
    const RouteKind *kind = route_kind(desk);
    return kind ? survey_value(&desk->survey, kind->points) : NULL;
}

static json_t *setting(const Desk *desk, size_t index, Vec3 place) {
    return WORDS("set", SELECTED(desk), path_of(route_kind(desk), index).text,
                 vector_word(place).text);
}

/* To a metre or better, which keeps a long route within a command. */
static json_t *setting_all(const Desk *desk) {
    TextBuffer list = {0};
    const json_t *points = route_points(desk);
    text_append(&list, "[");
    for (size_t i = 0; i < json_array_size(points); i++) {
        Vec3 point = value_vector(json_array_get(points, i));
        text_append(&list, "%s[%s,%s,%s]", i ? "," : "", number_word(point.x, 4).text,
                    number_word(point.y, 4).text, number_word(point.z, 4).text);
    }
    text_append(&list, "]");
    json_t *words = WORDS("set", SELECTED(desk), route_kind(desk)->points, list.items);
    free(list.items);
    return words;
}

size_t route_add(Desk *desk, Vec3 place) {
    const RouteKind *kind = route_kind(desk);
    if (!route_points(desk)) {
        Path state = state_of(kind);
        desk_send(desk, (Edit){.words = WORDS("state", "add", SELECTED(desk), state.text)});
        json_object_set_new(survey_states(&desk->survey), state.text,
                            json_pack("{s[]}", strchr(kind->points, '.') + 1));
    }
    size_t index = json_array_size(route_points(desk));
    desk_send(desk, (Edit){.words = setting(desk, index, place), .undo = setting_all(desk)});
    json_array_append_new(route_points(desk), vector_value(place));
    return index;
}

json_t *route_restoring(const Desk *desk, size_t index) {
    return setting(desk, index, value_vector(json_array_get(route_points(desk), index)));
}

void route_move(Desk *desk, size_t index, Vec3 place, json_t *undo) {
    if (index >= json_array_size(route_points(desk))) {
        json_decref(undo);
        return;
    }
    desk_send(desk, (Edit){.words = setting(desk, index, place), .undo = undo});
    json_array_set_new(route_points(desk), index, vector_value(place));
}

static void set_passed(Desk *desk, json_int_t passed) {
    desk_send(desk, (Edit){.words = WORDS("set", SELECTED(desk), route_kind(desk)->passed,
                                          serial_word(passed).text)});
}

void route_remove(Desk *desk, size_t index) {
    json_int_t passed = json_integer_value(survey_value(&desk->survey, route_kind(desk)->passed));
    if ((json_int_t)index < passed) {
        set_passed(desk, passed - 1);
    }
    json_t *undo = setting_all(desk);
    json_array_remove(route_points(desk), index);
    desk_send(desk, (Edit){.words = setting_all(desk), .undo = undo});
}

void route_clear(Desk *desk) {
    if (!route_points(desk)) {
        return;
    }
    if (route_kind(desk)->passed[0]) {
        set_passed(desk, 0);
    }
    json_t *undo = setting_all(desk);
    json_array_clear(route_points(desk));
    desk_send(desk, (Edit){.words = setting_all(desk), .undo = undo});
}

void route_toggle_drawing(Desk *desk) {
    const RouteKind *kind = route_kind(desk);
    if (desk->tool == TOOL_ROUTE) {
        desk->tool = TOOL_SELECT;
    } else if (!survey_value(&desk->survey, "form")) {
        desk_tell(desk, false, "First select the ship that is to fly the route");
    } else if (!kind) {
        desk_tell(desk, true, "This game has no routes");
    } else {
        desk->tool = TOOL_ROUTE;
        if (kind->flown_by[0] && !survey_value(&desk->survey, kind->flown_by)) {
            desk_tell(desk, true,
                      "Nothing will fly this route until %s has a '%s'. Choose a "
                      "behaviour to give it one.",
                      desk_title(desk), kind->flown_by);
        }
    }
}
