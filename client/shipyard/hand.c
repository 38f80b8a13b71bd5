#include "client/shipyard/hand.h"

#include <assert.h>
#include <string.h>

#include "client/shipyard/objection.h"
#include "client/shipyard/selection.h"
#include "client/shipyard/stance.h"
#include "common/log.h"

bool hand_is_full(const Yard *yard) {
    return yard->holding.parts.parts.count > 0;
}

bool hand_is_shown(const Yard *yard) {
    const Holding *holding = &yard->holding;
    return hand_is_full(yard) && !(holding->is_adrift && vec3_is_zero(holding->ray.direction));
}

void hand_drop(Yard *yard) {
    Holding *holding = &yard->holding;
    yard->hand_revision += hand_is_full(yard);
    blueprint_free(&holding->parts);
    blueprint_free(&yard->hand);
    blueprint_free(&yard->trial);
    yard->hand_fits = false;
    /* The fit is kept, since the next trial will be much the same. */
    *holding = (Holding){.fit = holding->fit,
                         .sources = holding->sources,
                         .ray = holding->ray,
                         .basis = BASIS_UPRIGHT,
                         .untilted = BASIS_UPRIGHT,
                         .blocker = NO_PART,
                         .is_stale = true};
}

/* The normal of a face that it could be standing on; zero if it has no foot. */
static Vec3 ground_of(const PlacedPart *placed) {
    return vec3_scale(mat3_apply(&placed->basis, stance_foot(placed->part)), -1);
}

/* From now on the one part stands on each face as it does on `ground`. */
static void keep_standing(Holding *holding, Vec3 ground) {
    Mat3 stance = stance_on(holding->parts.parts.items[0].part, ground);
    holding->stands = true;
    holding->basis = mat3_transpose(&stance);
}

static void hold_new(Yard *yard, const PlacedPart *parts, size_t count) {
    Blueprint taken = blueprint_empty();
    for (size_t i = 0; i < count; i++) {
        blueprint_add(&taken, parts[i]);
    }
    hand_drop(yard);
    selection_clear(yard);
    yard->holding.parts = taken;
    yard->holding.own_count = count;
    yard->focus = FOCUS_VIEW;
}

void yard_take(Yard *yard, const Part *part) {
    PlacedPart placed = part_placed(part, BASIS_UPRIGHT, VEC3_ZERO);
    hold_new(yard, &placed, 1);
    yard->holding.stands = true;
    log_info("in hand: %s", part->name);
    /* The pointer is away in the catalogue, so the view can follow the growing ship unfelt. */
    if (!yard->orbit.is_placed && yard->ship.parts.count > 0) {
        orbit_frame(&yard->orbit, &yard->fit);
    }
    hand_aim(yard, (Ray){0}, false);
}

void hand_take_copies(Yard *yard, const Blueprint *parts) {
    assert(parts->parts.count > 0);
    hold_new(yard, parts->parts.items, parts->parts.count);
    Vec3 ground = ground_of(&parts->parts.items[0]);
    if (parts->parts.count == 1 && !vec3_is_zero(ground)) {
        keep_standing(&yard->holding, ground);
    }
    hand_aim(yard, yard->holding.ray, false);
}

static void lift_parts(Yard *yard, const bool *marked, bool as_twins) {
    Holding *holding = &yard->holding;
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        const PlacedPart *placed = &yard->ship.parts.items[i];
        if (marked[i] && !holding->lifted[i]) {
            holding->lifted[i] = true;
            holding->slots[i] = holding->parts.parts.count;
            blueprint_add(&holding->parts, as_twins ? pose_reflect(placed) : *placed);
        }
    }
}

/* All hangs from the root, which can therefore be moved alone. */
static void mark_dependants(const Yard *yard, bool *marked) {
    if (!marked[yard->fit.root]) {
        blueprint_fit_mark_dependants(&yard->fit, marked);
    }
}

FaceHit hand_lift(Yard *yard) {
    Holding *holding = &yard->holding;
    bool own[MAX_PARTS];
    bool all[MAX_PARTS];
    hand_drop(yard);
    memcpy(own, yard->selected, sizeof own);
    mark_dependants(yard, own);
    selection_with_twins(yard, all);
    mark_dependants(yard, all);
    holding->is_move = true;
    lift_parts(yard, own, false);
    holding->own_count = holding->parts.parts.count;
    lift_parts(yard, all, true);
    assert(holding->parts.parts.items);

    FaceHit seat = snap_find_seat(&yard->fit, own, holding->lifted);
    Vec3 ground = ground_of(&holding->parts.parts.items[0]);
    if (holding->own_count == 1 && seat.face && vec3_dot(ground, seat.face->normal) > 0.99) {
        keep_standing(holding, ground);
    }
    return seat;
}

static bool has_one_like(const PlacedPart *parts, size_t count, const PlacedPart *placed) {
    for (size_t i = 0; i < count; i++) {
        if (parts_coincide(&parts[i], placed)) {
            return true;
        }
    }
    return false;
}

static void add_to_trial(Yard *yard, PlacedPart placed, size_t source) {
    blueprint_add(&yard->trial, placed);
    ARRAY_PUSH(yard->holding.sources, source);
    if (source == NO_PART || yard->holding.lifted[source]) {
        blueprint_add(&yard->hand, placed);
    }
}

/* Twins that are moved onto the middle become one. */
static void add_moved(Yard *yard, const PlacedPart *posed, size_t source) {
    const Holding *holding = &yard->holding;
    const PlacedPart *placed = &posed[holding->slots[source]];
    if (holding->slots[source] < holding->own_count) {
        add_to_trial(yard, *placed, source);
    } else if (!part_is_on_middle(placed) || !has_one_like(posed, holding->own_count, placed)) {
        add_to_trial(yard, pose_reflect(placed), source);
    }
}

static void add_new(Yard *yard, const PlacedPart *posed, size_t count, bool with_twins) {
    for (size_t i = 0; i < count; i++) {
        add_to_trial(yard, posed[i], NO_PART);
    }
    for (size_t i = 0; with_twins && i < count; i++) {
        PlacedPart twin = pose_reflect(&posed[i]);
        if (!part_is_on_middle(&twin) &&
            !has_one_like(yard->trial.parts.items, yard->trial.parts.count, &twin)) {
            add_to_trial(yard, twin, NO_PART);
        }
    }
}

static void make_trial(Yard *yard, Pose pose) {
    Holding *holding = &yard->holding;
    size_t count = holding->parts.parts.count;
    PlacedPart *posed = memory_new(count, sizeof *posed);
    for (size_t i = 0; i < count; i++) {
        posed[i] = pose_apply(pose, &holding->parts.parts.items[i]);
    }
    blueprint_free(&yard->hand);
    blueprint_free(&yard->trial);
    yard->trial = yard->ship;
    memset(&yard->trial.parts, 0, sizeof yard->trial.parts);
    holding->sources.count = 0;
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        if (holding->lifted[i]) {
            add_moved(yard, posed, i);
        } else {
            add_to_trial(yard, yard->ship.parts.items[i], i);
        }
    }
    if (!holding->is_move) {
        bool is_first = yard->ship.parts.count == 0;
        add_new(yard, posed, count, !yard->is_lopsided && !holding->is_adrift && !is_first);
    }
    free(posed);
}

void hand_hold_at(Yard *yard, Pose pose) {
    make_trial(yard, pose);
    yard->hand_fits = !objection_find(yard);
    yard->hand_revision++;
}

static bool same_pose(Pose a, Pose b) {
    double apart = vec3_distance(a.shift, b.shift);
    for (int i = 0; i < 3; i++) {
        apart += vec3_distance(a.basis.row[i], b.basis.row[i]);
    }
    return apart < 1e-9;
}

static Snapped snap_hand(const Holding *holding, const FaceHit *hit, Snap snap) {
    const PlacedPart *parts = holding->parts.parts.items;
    Mat3 stance = holding->stands ? stance_on(parts[0].part, hit->face->normal) : BASIS_UPRIGHT;
    return snap_to_face(parts, holding->own_count, basis_then(holding->basis, stance),
                        holding->spin, hit, snap);
}

/* A pull must not draw a part into its neighbour when the grid has room for it. */
static void aim_at_face(Yard *yard, const FaceHit *hit) {
    Holding *holding = &yard->holding;
    Snapped snapped = snap_hand(holding, hit, holding->is_fine ? SNAP_FINE : SNAP_PULLED);
    if (!holding->is_stale && yard->hand_fits && same_pose(snapped.pose, holding->pose)) {
        return;
    }
    holding->is_adrift = false;
    holding->untilted = snapped.untilted;
    holding->pose = snapped.pose;
    hand_hold_at(yard, holding->pose);
    Pose on_grid = snap_hand(holding, hit, SNAP_GRID).pose;
    if (!yard->hand_fits && !holding->is_fine && !same_pose(on_grid, snapped.pose)) {
        hand_hold_at(yard, on_grid);
        if (yard->hand_fits) {
            holding->pose = on_grid;
        } else {
            hand_hold_at(yard, snapped.pose);
        }
    }
}

/* With nothing to join, the parts stay where they were taken. Otherwise they follow the ray, as
 * far off as the middle of the view. */
static void aim_at_nothing(Yard *yard) {
    Holding *holding = &yard->holding;
    size_t resting = yard->ship.parts.count - (holding->is_move ? holding->parts.parts.count : 0);
    Mat3 basis = holding->stands ? BASIS_UPRIGHT : holding->basis;
    holding->untilted = basis_then(basis, basis_turn(VEC3_UP, holding->spin));
    holding->is_adrift = resting > 0;
    Vec3 center = holding->parts.parts.items[0].center;
    Pose pose = {holding->untilted, VEC3_ZERO};
    if (holding->is_adrift) {
        Vec3 place =
            vec3_add_scaled(holding->ray.origin, holding->ray.direction, yard->orbit.distance);
        pose.shift = vec3_sub(place, mat3_apply(&pose.basis, center));
    }
    if (holding->is_stale || !same_pose(pose, holding->pose)) {
        holding->pose = pose;
        hand_hold_at(yard, pose);
    }
}

void hand_aim(Yard *yard, Ray ray, bool is_fine) {
    Holding *holding = &yard->holding;
    bool is_same = vec3_distance(ray.origin, holding->ray.origin) == 0 &&
                   vec3_distance(ray.direction, holding->ray.direction) == 0 &&
                   is_fine == holding->is_fine;
    holding->ray = ray;
    holding->is_fine = is_fine;
    if (!hand_is_full(yard) || (is_same && !holding->is_stale)) {
        return;
    }
    FaceHit hit = vec3_is_zero(ray.direction) ? (FaceHit){.part = NO_PART}
                                              : pick_face(&yard->fit, holding->lifted, ray);
    if (hit.face) {
        aim_at_face(yard, &hit);
    } else {
        aim_at_nothing(yard);
    }
    holding->is_stale = false;
}

bool hand_put_down(Yard *yard, const char *verb) {
    Holding *holding = &yard->holding;
    if (!yard->hand_fits) {
        return false;
    }
    bool selected[MAX_PARTS] = {0};
    for (size_t i = 0; holding->is_move && i < holding->sources.count; i++) {
        selected[i] = yard->selected[holding->sources.items[i]];
    }
    const Part *first = holding->parts.parts.items[0].part;
    char what[STEP_NAME_SIZE];
    verb = verb ? verb : (holding->is_move ? "Move" : "Place");
    edit_name(what, verb, first, holding->own_count);
    bool is_done = holding->is_move || first->cockpit;
    Blueprint changed = blueprint_copy(&yard->trial);
    if (is_done) {
        hand_drop(yard);
    }
    yard_edit(yard, changed, what);
    memcpy(yard->selected, selected, sizeof selected);
    return true;
}

void hand_spin(Yard *yard, double angle_in_degrees) {
    yard->holding.spin = remainder(yard->holding.spin + angle_in_degrees, 360);
    hand_refresh(yard);
}

void hand_turn(Yard *yard, Mat3 turn) {
    Holding *holding = &yard->holding;
    holding->basis = basis_then(holding->untilted, turn);
    holding->stands = false;
    holding->spin = 0;
    hand_refresh(yard);
}

/* A part that stands is flipped along the face, so that it stays on its foot. */
void hand_flip(Yard *yard) {
    static const Mat3 top_to_bottom = {{{1, 0, 0}, {0, -1, 0}, {0, 0, 1}}};
    Holding *holding = &yard->holding;
    if (!holding->stands || yard->ship.parts.count == 0) {
        hand_turn(yard, BASIS_MIRROR);
        return;
    }
    bool is_on_flank = fabs(stance_foot(holding->parts.parts.items[0].part).x) > 0.5;
    holding->basis = basis_then(holding->basis, is_on_flank ? top_to_bottom : BASIS_MIRROR);
    hand_refresh(yard);
}

void hand_refresh(Yard *yard) {
    yard->holding.is_stale = true;
    hand_aim(yard, yard->holding.ray, yard->holding.is_fine);
}
