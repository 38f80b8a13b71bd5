#include "client/theatre/timeline.h"

#include <stdio.h>

#include "client/ui/key_list.h"
#include "client/ui/objectives.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/log.h"

enum { SKIP_TICKS = 10 * TICKS_PER_SECOND };

static const double speeds[] = {0.1, 0.25, 0.5, 1, 2, 4, 8};
static const double WARNING_SECONDS = 12;
static const double PADDING = 14;
static const double TIME_WIDTH = 124, STATE_WIDTH = 112;
static const double BUTTON_HEIGHT = 24, BUTTON_PADDING = 5;

static void order(App *app, ReplayOrder kind, double amount) {
    app->services.network->order_replay(app->services.network, kind, amount);
}

static void seek(App *app, double tick) {
    const ReplayStatus *replay = app->link.replay;
    order(app, REPLAY_SEEK, clamp(round(tick), (double)replay->first, (double)replay->last));
}

static void change_speed(App *app, bool is_faster) {
    double speed = app->link.replay->speed;
    double next = speed;
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        bool is_nearer = is_faster ? speeds[i] > speed && next == speed : speeds[i] < speed;
        next = is_nearer ? speeds[i] : next;
    }
    order(app, REPLAY_SET_SPEED, next);
    log_info("replay: speed %g", next);
}

/* At the end, playing starts again from the top. */
static void toggle_pause(App *app) {
    const ReplayStatus *replay = app->link.replay;
    bool plays = !replay->is_playing;
    if (plays && replay->wanted == replay->last) {
        seek(app, (double)replay->first);
    }
    order(app, plays ? REPLAY_PLAY : REPLAY_PAUSE, 0);
    log_info("replay: %s", plays ? "playing" : "paused");
}

static bool is_given(const App *app, ClientCommand command) {
    return bindings_command_given(&app->bindings, &app->input, command);
}

void timeline_take_input(Timeline *timeline, App *app) {
    const Binding *clicked = bindings_find(&app->bindings, timeline->clicked);
    if (clicked) {
        app->input.reactions[clicked - app->bindings.items].given = true;
    }
    timeline->clicked[0] = '\0';
    if (!app->link.replay) {
        return;
    }
    double tick = (double)app->link.replay->wanted;
    if (is_given(app, COMMAND_PAUSE)) {
        toggle_pause(app);
    }
    if (is_given(app, COMMAND_SLOWER) || is_given(app, COMMAND_FASTER)) {
        change_speed(app, is_given(app, COMMAND_FASTER));
    }
    if (is_given(app, COMMAND_SKIP_BACK) || is_given(app, COMMAND_SKIP_ON)) {
        seek(app, tick + (is_given(app, COMMAND_SKIP_ON) ? SKIP_TICKS : -SKIP_TICKS));
    }
    if (is_given(app, COMMAND_STEP_BACK)) {
        order(app, REPLAY_PAUSE, 0);
        seek(app, tick - 1);
    }
    if (is_given(app, COMMAND_STEP_ON)) {
        order(app, REPLAY_STEP, 0);
    }
}

static double seconds_into(const ReplayStatus *replay, double tick) {
    return (tick - (double)replay->first) / TICKS_PER_SECOND;
}

static double tick_at(const ReplayStatus *replay, Box track, double x) {
    double share = clamp((x - track.x) / track.width, 0, 1);
    return (double)replay->first + share * (double)(replay->last - replay->first);
}

static double place_of(const ReplayStatus *replay, Box track, int64_t tick) {
    double length = fmax((double)(replay->last - replay->first), 1);
    return track.x + track.width * (double)(tick - replay->first) / length;
}

/* The replay stands still under a drag, and goes on when it is let go. */
static void drag(Timeline *timeline, App *app, Box track, bool is_pointed, Ui *ui) {
    const ReplayStatus *replay = app->link.replay;
    bool begins = is_pointed && ui->gesture == GESTURE_PRESS;
    if (begins) {
        timeline->is_dragged = true;
        timeline->was_playing = replay->is_playing;
        order(app, REPLAY_PAUSE, 0);
    }
    if (timeline->is_dragged && (begins || ui->input->pointer_moved)) {
        seek(app, tick_at(replay, track, ui_pointer(ui).x));
    }
    if (timeline->is_dragged && (ui->gesture == GESTURE_RELEASE || ui->input->is_unfocused)) {
        timeline->is_dragged = false;
        order(app, timeline->was_playing ? REPLAY_PLAY : REPLAY_PAUSE, 0);
    }
}

static void draw_pointed_time(const ReplayStatus *replay, Box track, Ui *ui) {
    Point at = {clamp(ui_pointer(ui).x, track.x, track.x + track.width), track.y - 30};
    char time[32];
    format_clock(time, sizeof time, floor(seconds_into(replay, tick_at(replay, track, at.x))));
    canvas_fill(ui->canvas, (Box){at.x - 30, at.y - 10, 60, 20}, 4, COLOR_BACKING);
    canvas_text(ui->canvas, at, (TextStyle){13, FONT_BOLD, COLOR_TEXT, ALIGN_CENTER}, time);
}

static void present_track(Timeline *timeline, App *app, Box track, Ui *ui) {
    const ReplayStatus *replay = app->link.replay;
    Box reach = {track.x - 8, track.y - 12, track.width + 16, track.height + 24};
    bool is_pointed = box_contains(reach, ui_pointer(ui));
    drag(timeline, app, track, is_pointed, ui);
    Box played = track;
    played.width = place_of(replay, track, replay->tick) - track.x;
    canvas_fill(ui->canvas, track, 3, color_faded(COLOR_QUIET, 0.3));
    canvas_fill(ui->canvas, played, 3, COLOR_ACCENT);
    Point knob = {place_of(replay, track, replay->wanted), track.y + track.height / 2};
    canvas_circle(ui->canvas, knob, is_pointed || timeline->is_dragged ? 9 : 7, 0, COLOR_TEXT);
    if (is_pointed || timeline->is_dragged) {
        draw_pointed_time(replay, track, ui);
    }
}

static void draw_time(const ReplayStatus *replay, Point at, Ui *ui) {
    char now[32];
    char length[32];
    char text[72];
    format_clock(now, sizeof now, floor(seconds_into(replay, (double)replay->wanted)));
    format_clock(length, sizeof length, floor(seconds_into(replay, (double)replay->last)));
    snprintf(text, sizeof text, "%s / %s", now, length);
    ui_text_within(ui, at, TIME_WIDTH - 10, (TextStyle){15, FONT_BOLD, COLOR_TEXT, ALIGN_LEFT},
                   text);
}

static const char *state_of(const ReplayStatus *replay) {
    if (llabs(replay->wanted - replay->tick) > TICKS_PER_SECOND) {
        return "Seeking";
    }
    if (replay->is_playing) {
        return "Playing";
    }
    return replay->tick == replay->last ? "The end" : "Paused";
}

static void draw_state(const ReplayStatus *replay, Point at, Ui *ui) {
    char text[48];
    snprintf(text, sizeof text, "%s  %g×", state_of(replay), replay->speed);
    Color color = replay->is_playing ? COLOR_TEXT : COLOR_TARGET;
    canvas_text(ui->canvas, at, (TextStyle){14, FONT_BOLD, color, ALIGN_RIGHT}, text);
}

/* A control's key and hint. Returns its width; with no timeline it only measures. */
static double present_button(Timeline *timeline, const App *app, const Binding *binding, Point at,
                             Ui *ui) {
    Input *input = app->services.input;
    Key key = binding_shown_key(&app->bindings, binding, false, 0);
    const char *cap = key == KEY_NONE ? "" : input->key_label(input, key);
    double indent = BUTTON_PADDING + (cap[0] ? key_cap_width(ui, cap) + 4 : 0);
    TextStyle style = {12, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT};
    Box box = {at.x, at.y - BUTTON_HEIGHT / 2,
               indent + ui_text_width(ui, style, binding->hint) + BUTTON_PADDING, BUTTON_HEIGHT};
    if (!timeline) {
        return box.width;
    }
    if (box_contains(box, ui_pointer(ui))) {
        canvas_fill(ui->canvas, box, 4, color_faded(COLOR_ACCENT, 0.22));
        snprintf(timeline->clicked, sizeof timeline->clicked, "%s",
                 ui->gesture == GESTURE_PRESS ? binding->id : "");
    }
    if (cap[0]) {
        key_cap_draw(ui, (Point){at.x + BUTTON_PADDING, at.y}, cap, 1);
    }
    canvas_text(ui->canvas, (Point){at.x + indent, at.y}, style, binding->hint);
    return box.width;
}

/* The page of keys comes first, so that it is there however few of the rest have room. */
static void present_buttons(Timeline *timeline, const App *app, Box row, Ui *ui) {
    const Binding *help = bindings_find(&app->bindings, "command/toggle-keys");
    double end = row.x + row.width;
    if (help) {
        end -= present_button(NULL, app, help, (Point){0}, ui);
        present_button(timeline, app, help, (Point){end, row.y}, ui);
    }
    Point at = {row.x, row.y};
    for (size_t i = 0; i < app->bindings.count; i++) {
        const Binding *binding = &app->bindings.items[i];
        if (binding_scope(binding) == SCOPE_WATCHING && binding->hint[0] &&
            at.x + present_button(NULL, app, binding, at, ui) <= end) {
            at.x += present_button(timeline, app, binding, at, ui) + 2;
        }
    }
}

static void draw_warning(const char *warning, Box bar, Ui *ui) {
    TextStyle style = style_colored(STYLE_NOTE, COLOR_TARGET);
    double width = bar.width - 2 * (HUD_PANEL_WIDTH + 60);
    double height = ui_paragraph_height(ui, style, width, warning);
    Box column = ui->column;
    ui->column = (Box){bar.x + (bar.width - width) / 2, bar.y - height - 34, width, height};
    ui_backing(ui, ui->column);
    ui_paragraph(ui, style, warning);
    ui->column = column;
}

/* It shows in full while it is news, and then whenever its tag is pointed at, or a pad pauses. */
static void present_warning(Timeline *timeline, const App *app, Box bar, Ui *ui) {
    const char *warning = app->link.replay->warning;
    if (warning != timeline->warning) {
        timeline->warning = warning;
        timeline->warned_at = app->now;
    }
    if (!warning[0]) {
        return;
    }
    Box tag = {bar.x + bar.width - 200, bar.y - 28, 200, 22};
    canvas_fill(ui->canvas, tag, 4, COLOR_BACKING);
    canvas_text(ui->canvas, (Point){tag.x + tag.width / 2, tag.y + tag.height / 2},
                (TextStyle){12, FONT_BOLD, COLOR_TARGET, ALIGN_CENTER},
                "This replay has a problem");
    bool is_asked_for =
        box_contains(tag, ui_pointer(ui)) ||
        (app->bindings.hardware.last_used == FAMILY_PAD && !app->link.replay->is_playing);
    if (is_asked_for || app->now < timeline->warned_at + WARNING_SECONDS) {
        draw_warning(warning, bar, ui);
    }
}

void timeline_present(Timeline *timeline, App *app, Ui *ui) {
    const ReplayStatus *replay = app->link.replay;
    Canvas *canvas = ui->canvas;
    double width = fmin(canvas->width - 2 * (HUD_MARGIN - 12), 1400);
    Box bar = {(canvas->width - width) / 2, canvas->height - TIMELINE_HEIGHT, width,
               TIMELINE_HEIGHT - 12};
    canvas_fill(canvas, bar, 8, COLOR_BACKING);
    Box inner = {bar.x + PADDING, bar.y + 20, bar.width - 2 * PADDING, 0};
    draw_time(replay, (Point){inner.x, inner.y}, ui);
    draw_state(replay, (Point){inner.x + inner.width, inner.y}, ui);
    Box track = {inner.x + TIME_WIDTH, inner.y - 3, inner.width - TIME_WIDTH - STATE_WIDTH - 8, 6};
    present_track(timeline, app, track, ui);
    Box row = {inner.x - BUTTON_PADDING, inner.y + 29, inner.width + 2 * BUTTON_PADDING, 0};
    present_buttons(timeline, app, row, ui);
    present_warning(timeline, app, bar, ui);
}
