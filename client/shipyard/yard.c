#include "client/shipyard/yard.h"

#include <stdarg.h>
#include <stdio.h>

#include "client/shipyard/hand.h"
#include "client/shipyard/selection.h"
#include "common/log.h"

static const double REMARK_SECONDS = 4;

/* The selection goes by the parts' numbers, so it cannot outlast a change in their count. */
static void follow_ship(Yard *yard) {
    if (yard->ship.parts.count != yard->fit.parts.count) {
        selection_clear(yard);
    }
    if (yard->holding.is_move) {
        hand_drop(yard);
    }
    yard->revision++;
    yard->remark_seconds = 0;
    blueprint_fit_follow(&yard->fit, &yard->ship);
    hand_refresh(yard);
}

static void log_step(const Yard *yard, const char *kind, const char *what) {
    log_info("%s: %s (parts: %zu)", kind, what, yard->ship.parts.count);
}

void yard_edit(Yard *yard, Blueprint changed, const char *what) {
    history_record(&yard->history, yard->ship, what);
    yard->ship = changed;
    log_step(yard, "edit", what);
    follow_ship(yard);
}

void yard_amend(Yard *yard, Blueprint changed) {
    blueprint_free(&yard->ship);
    yard->ship = changed;
    follow_ship(yard);
}

static bool finish_travel(Yard *yard, const char *kind, const char *what) {
    if (what) {
        log_step(yard, kind, what);
        follow_ship(yard);
        yard_say(yard, "%s: %s", kind, what);
    }
    return what != NULL;
}

bool yard_undo(Yard *yard) {
    return finish_travel(yard, "Undo", history_undo(&yard->history, &yard->ship));
}

bool yard_redo(Yard *yard) {
    return finish_travel(yard, "Redo", history_redo(&yard->history, &yard->ship));
}

void yard_open(Yard *yard, Blueprint ship) {
    history_free(&yard->history);
    hand_drop(yard);
    selection_clear(yard);
    yard_amend(yard, ship);
    yard->orbit = (Orbit){0};
    orbit_frame(&yard->orbit, &yard->fit);
    orbit_glide(&yard->orbit, INFINITY);
}

void yard_say(Yard *yard, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char text[sizeof yard->remark.message];
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    error_set(&yard->remark, "%s", text);
    yard->remark_seconds = REMARK_SECONDS;
}

void yard_free(Yard *yard) {
    hand_drop(yard);
    blueprint_fit_free(&yard->holding.fit);
    free(yard->holding.sources.items);
    blueprint_fit_free(&yard->fit);
    history_free(&yard->history);
    blueprint_free(&yard->clipboard);
    blueprint_free(&yard->ship);
}

bool yard_project(const Yard *yard, const Canvas *canvas, Vec3 point, Point *place) {
    Vec3 seen = camera_relative(&yard->camera, point);
    double scale = canvas->height / 2 / (yard->camera.slope * -seen.z);
    *place = (Point){canvas->width / 2 + seen.x * scale, canvas->height / 2 - seen.y * scale};
    return seen.z < -yard->camera.near;
}
