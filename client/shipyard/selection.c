#include "client/shipyard/selection.h"

#include <stdio.h>
#include <string.h>

#include "client/shipyard/hand.h"

size_t selection_count(const Yard *yard) {
    size_t count = 0;
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        count += yard->selected[i];
    }
    return count;
}

void selection_clear(Yard *yard) {
    memset(yard->selected, 0, sizeof yard->selected);
}

void selection_take_all(Yard *yard) {
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        yard->selected[i] = true;
    }
}

void selection_with_twins(const Yard *yard, bool marked[MAX_PARTS]) {
    memcpy(marked, yard->selected, sizeof yard->selected);
    for (size_t i = 0; !yard->is_lopsided && i < yard->ship.parts.count; i++) {
        size_t twin = yard->selected[i] ? blueprint_twin(&yard->ship, i) : NO_PART;
        if (twin != NO_PART) {
            marked[twin] = true;
        }
    }
}

Blueprint selection_copy(const Yard *yard) {
    Blueprint copy = blueprint_empty();
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        if (yard->selected[i]) {
            blueprint_add(&copy, yard->ship.parts.items[i]);
        }
    }
    return copy;
}

void edit_name(char what[STEP_NAME_SIZE], const char *verb, const Part *first, size_t count) {
    if (count == 1) {
        snprintf(what, STEP_NAME_SIZE, "%s %s", verb, first->name);
    } else {
        snprintf(what, STEP_NAME_SIZE, "%s %zu parts", verb, count);
    }
}

static void name_for_selection(const Yard *yard, const char *verb, char what[STEP_NAME_SIZE]) {
    size_t first = 0;
    while (!yard->selected[first]) {
        first++;
    }
    edit_name(what, verb, yard->ship.parts.items[first].part, selection_count(yard));
}

void selection_delete(Yard *yard) {
    bool marked[MAX_PARTS];
    char what[STEP_NAME_SIZE];
    selection_with_twins(yard, marked);
    name_for_selection(yard, "Delete", what);
    Blueprint changed = blueprint_copy(&yard->ship);
    for (size_t i = changed.parts.count; i-- > 0;) {
        if (marked[i]) {
            blueprint_remove(&changed, i);
        }
    }
    yard_edit(yard, changed, what);
}

void selection_nudge(Yard *yard, Vec3 step) {
    FaceHit seat = hand_lift(yard);
    Vec3 normal = seat.face ? seat.face->normal : VEC3_ZERO;
    Vec3 along = vec3_add_scaled(step, normal, -vec3_dot(step, normal));
    hand_hold_at(yard, (Pose){BASIS_UPRIGHT, step});
    if (!yard->hand_fits && vec3_length(along) > 0.3 * vec3_length(step)) {
        hand_hold_at(yard, (Pose){BASIS_UPRIGHT, vec3_scale(vec3_unit(along), vec3_length(step))});
    }
    if (!hand_put_down(yard, "Nudge")) {
        yard_say(yard, "%s", yard->holding.objection.message);
        hand_drop(yard);
    }
}

static Vec3 middle_of_hand(const Holding *holding) {
    Vec3 sum = VEC3_ZERO;
    for (size_t i = 0; i < holding->own_count; i++) {
        sum = vec3_add(sum, holding->parts.parts.items[i].at);
    }
    return vec3_scale(sum, 1 / (double)holding->own_count);
}

/* The whole ship turns about the origin, so that its middle stays where twins are counted from. */
static Vec3 pivot_of(const Yard *yard) {
    bool is_all = yard->holding.own_count == yard->ship.parts.count;
    return is_all ? VEC3_ZERO : middle_of_hand(&yard->holding);
}

static void finish_turn(Yard *yard, Mat3 turn, Pose pose) {
    hand_hold_at(yard, pose);
    if (!hand_put_down(yard, mat3_determinant(&turn) < 0 ? "Flip" : "Turn")) {
        yard_say(yard, "No room to turn it there. Put it down, or press Escape");
        hand_turn(yard, turn);
    }
}

void selection_spin(Yard *yard, double angle_in_degrees) {
    FaceHit seat = hand_lift(yard);
    Mat3 turn = basis_turn(seat.face ? seat.face->normal : VEC3_UP, angle_in_degrees);
    finish_turn(yard, turn, pose_about(turn, seat.face ? seat.point : pivot_of(yard)));
}

/* Whether a turn was so slight that lying flat again has undone it. */
static bool is_upright(const Mat3 *basis) {
    return basis->row[0].x + basis->row[1].y + basis->row[2].z > 3 - 1e-9;
}

void selection_turn(Yard *yard, Mat3 turn) {
    FaceHit seat = hand_lift(yard);
    const Holding *holding = &yard->holding;
    Pose pose = pose_about(turn, pivot_of(yard));
    if (seat.face) {
        pose =
            snap_to_face(holding->parts.parts.items, holding->own_count, turn, 0, &seat, SNAP_EXACT)
                .pose;
    }
    if (is_upright(&pose.basis)) {
        yard_say(yard, "Tilted so, it would not lie flat on its face");
        hand_drop(yard);
        return;
    }
    finish_turn(yard, turn, pose);
}

void selection_set_group(Yard *yard, int group) {
    bool marked[MAX_PARTS];
    selection_with_twins(yard, marked);
    Blueprint changed = blueprint_copy(&yard->ship);
    size_t guns = 0;
    size_t changes = 0;
    for (size_t i = 0; i < changed.parts.count; i++) {
        PlacedPart *placed = &changed.parts.items[i];
        if (marked[i] && placed->part->gun_count > 0) {
            guns++;
            changes += placed->group != group;
            placed->group = group;
        }
    }
    if (changes == 0) {
        yard_say(yard, guns ? "Already in group %d" : "Select guns to put in group %d", group);
        blueprint_free(&changed);
        return;
    }
    char what[STEP_NAME_SIZE];
    snprintf(what, sizeof what, "Weapon group %d", group);
    yard_edit(yard, changed, what);
}

/* Whether that changed it. */
static bool paint_part(PlacedPart *placed, const Vec3 *paint) {
    bool is_same =
        paint ? placed->has_paint && vec3_distance(placed->paint, *paint) == 0 : !placed->has_paint;
    placed->has_paint = paint != NULL;
    placed->paint = paint ? *paint : VEC3_ZERO;
    return !is_same;
}

void selection_paint(Yard *yard, const Vec3 *paint, bool continues) {
    bool marked[MAX_PARTS];
    char what[STEP_NAME_SIZE] = "Paint the ship";
    bool differs = false;
    selection_with_twins(yard, marked);
    Blueprint changed = blueprint_copy(&yard->ship);
    if (selection_count(yard) > 0) {
        name_for_selection(yard, "Paint", what);
    } else if (paint) {
        differs = vec3_distance(changed.paint, *paint) > 0;
        changed.paint = *paint;
    }
    for (size_t i = 0; i < changed.parts.count; i++) {
        differs |= marked[i] && paint_part(&changed.parts.items[i], paint);
    }
    if (!differs) {
        blueprint_free(&changed);
    } else if (continues) {
        yard_amend(yard, changed);
    } else {
        yard_edit(yard, changed, what);
    }
}
