/* The frame round the career's pages: their tabs, the purse, the server's answers and the ways out.
 */
#include "client/career/career_screen.h"

#include <stdio.h>
#include <string.h>

#include "client/career/page.h"
#include "client/screens/screens.h"
#include "client/ui/key_list.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/log.h"
#include "common/text.h"

/* In the order of their tabs: Missions, Market, Hangar, Map, News, Standing, Journal. */
static const Page *const pages[] = {
    &missions_page, &market_page,   &hangar_page,  &map_page,
    &news_page,     &standing_page, &journal_page, NULL,
};

enum { PAGE_COUNT = COUNT_OF(pages) - 1 };

static const double HEAD_HEIGHT = 52, FOOT_HEIGHT = 48, MARGIN = 20, WIDEST = 1500;
static const double ANSWER_SECONDS = 8;
static const double HULL_TO_MENTION = 0.75;

typedef struct {
    Screen screen;
    size_t page;
    void *memories[PAGE_COUNT + 1];
    bool *wants_shipyard;
    bool was_docked;
    char answer[2 * CANVAS_TEXT_SIZE]; /* the server's last */
    bool is_refusal;
    double answered_at;
} CareerScreen;

bool career_is_played(const App *app) {
    return app->link.replica && replica_has(replica_player(app->link.replica), "status");
}

static bool is_open(size_t page, bool is_docked) {
    return pages[page] && (is_docked || !pages[page]->needs_dock);
}

static void turn_to(CareerScreen *career, App *app, size_t page) {
    career->page = page;
    career->screen.widgets = (UiMemory){0};
    app->career.page = page;
    log_info("page: %s", pages[page]->name);
}

/* To the nearest open page that way round, which is this one if `step` is 0 and it is open. */
static void step_page(CareerScreen *career, App *app, int step, bool is_docked) {
    size_t stride = step < 0 ? COUNT_OF(pages) - 1 : 1;
    size_t page = (career->page + (step ? stride : 0)) % COUNT_OF(pages);
    for (size_t tried = 0; tried < COUNT_OF(pages) && !is_open(page, is_docked); tried++) {
        page = (page + stride) % COUNT_OF(pages);
    }
    if (page != career->page && pages[page]) {
        turn_to(career, app, page);
    }
}

static bool is_pressed(const Ui *ui, const char *key) {
    return ui->input->pressed[desk_key_named(key)];
}

/* Tab, or a pad's shoulders. */
static int take_page_step(Ui *ui) {
    if (ui->input->from_pad) {
        return (int)ui_take(ui, GESTURE_PAGE_DOWN) - (int)ui_take(ui, GESTURE_PAGE_UP);
    }
    if (!is_pressed(ui, "Tab")) {
        return 0;
    }
    bool goes_back = ui_take(ui, GESTURE_UP);
    ui_take(ui, GESTURE_DOWN);
    return goes_back ? -1 : 1;
}

static bool is_clicked(Ui *ui, Box box) {
    return box_contains(box, ui_pointer(ui)) && ui_take(ui, GESTURE_PRESS);
}

/* Returns where they end. */
static double present_tabs(CareerScreen *career, const Folio *folio, Ui *ui) {
    double x = folio->box.x;
    for (size_t i = 0; pages[i]; i++) {
        Box tab = {x, 0, ui_text_width(ui, STYLE_ROW, pages[i]->name) + 26, HEAD_HEIGHT};
        bool is_lit = i == career->page || box_contains(tab, ui_pointer(ui));
        Color color = is_lit ? COLOR_TEXT : COLOR_QUIET;
        color = is_open(i, folio->is_docked) ? color : color_faded(COLOR_QUIET, 0.45);
        canvas_text(ui->canvas, row_start(tab, 13), style_colored(STYLE_ROW, color),
                    pages[i]->name);
        if (i == career->page) {
            canvas_fill(ui->canvas, (Box){x, HEAD_HEIGHT - 3, tab.width, 3}, 0, COLOR_ACCENT);
        }
        if (is_open(i, folio->is_docked) && is_clicked(ui, tab)) {
            turn_to(career, folio->app, i);
            ui->cue = "focus";
        }
        x += tab.width;
    }
    return x;
}

static void draw_status(const Folio *folio, Ui *ui, double left) {
    const ReplicaEntity *player = folio->player;
    char text[CANVAS_TEXT_SIZE];
    double right = folio->box.x + folio->box.width;
    credits_format(text, sizeof text, replica_number(player, "status.credits", 0));
    canvas_text(ui->canvas, (Point){right, 18}, style_aligned(STYLE_ITEM, ALIGN_RIGHT), text);
    snprintf(text, sizeof text, "%s  ·  Day %.0f",
             replica_text(player, folio->is_docked ? "status.station_name" : "status.system_name"),
             floor(replica_number(player, "status.day", 0)));
    ui_text_within(ui, (Point){right, 39}, right - left - MARGIN,
                   style_aligned(STYLE_NOTE, ALIGN_RIGHT), text);
}

static void take_answer(CareerScreen *career, const App *app, const char *text, bool is_refusal) {
    text_copy_printable(career->answer, sizeof career->answer, text);
    career->is_refusal = is_refusal;
    career->answered_at = app->now;
}

static void hear_notice(CareerScreen *career, const App *app, const SessionNotice *notice) {
    char line[2 * CANVAS_TEXT_SIZE];
    snprintf(line, sizeof line, "%s%s%s", notice->from, notice->from[0] ? ": " : "", notice->text);
    take_answer(career, app, line, false);
}

/* The flight's feed is hidden behind the pages. */
static void hear_answers(CareerScreen *career, const App *app) {
    for (size_t i = 0; i < app->link.notice_count; i++) {
        hear_notice(career, app, &app->link.notices[i]);
    }
    if (app->link.refusal) {
        take_answer(career, app, app->link.refusal, true);
    }
}

/* A key's cap and what it does, ending at `*right`, which moves past it. True if it is clicked. */
static bool present_exit(Ui *ui, double *right, const char *key, const char *words) {
    double cap = key_cap_width(ui, key);
    double width = cap + ui_text_width(ui, STYLE_BODY, words) + 28;
    Box box = {*right - width, ui->canvas->height - FOOT_HEIGHT + 8, width, FOOT_HEIGHT - 16};
    *right = box.x - 8;
    ui_draw_frame(ui, box, box_contains(box, ui_pointer(ui)));
    key_cap_draw(ui, row_start(box, 10), key, 1);
    canvas_text(ui->canvas, row_start(box, cap + 18), STYLE_BODY, words);
    return is_clicked(ui, box);
}

typedef struct {
    const char *key;
    const char *pad_name;
    int pad_button;
} Keys;

static const Keys LAUNCH_KEYS = {"F6", "Pad Y", PAD_NORTH};
static const Keys SHIPYARD_KEYS = {"F5", "Pad X", PAD_WEST};

static bool present_choice(const App *app, Ui *ui, double *right, Keys keys, const char *words) {
    const char *label = app->uses_pad ? menu_pad_label(app, keys.pad_name) : keys.key;
    return present_exit(ui, right, label, words) || is_pressed(ui, keys.key) ||
           input_frame_pad_pressed(ui->input, keys.pad_button);
}

/* Returns where they begin. */
static double present_exits(CareerScreen *career, Folio *folio, Ui *ui) {
    App *app = folio->app;
    Network *network = app->services.network;
    double right = folio->box.x + folio->box.width;
    bool has_course = replica_number(folio->player, "course.goal", -1) >= 0;
    bool leaves = false;
    if ((has_course || folio->is_docked) &&
        present_choice(app, ui, &right, LAUNCH_KEYS, has_course ? "Fly the course" : "Launch")) {
        network->request(network, has_course ? "travel" : "undock", NULL);
        leaves = true;
    }
    if (folio->is_docked && present_choice(app, ui, &right, SHIPYARD_KEYS, "Shipyard")) {
        *career->wants_shipyard = true;
        leaves = true;
    }
    leaves |=
        present_exit(ui, &right, app->uses_pad ? menu_pad_label(app, "Pad B") : "Esc", "Close");
    if (leaves) {
        folio->next = (Transition){SCREEN_POP, NULL};
    }
    return right;
}

/* On two smaller lines if one will not hold it. */
static void draw_foot_text(Ui *ui, Box box, TextStyle style, const char *text) {
    Point at = row_start(box, 0);
    if (ui_text_width(ui, style, text) > box.width) {
        style = style_colored(STYLE_NOTE, style.color);
        size_t length = ui_line_length(ui, style, box.width, text);
        char line[CANVAS_TEXT_SIZE];
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        canvas_text(ui->canvas, (Point){at.x, at.y - 9}, style, line);
        text += length + strspn(text + length, " ");
        at.y += 9;
    }
    ui_text_within(ui, at, box.width, style, text);
}

static void draw_foot(const CareerScreen *career, const Folio *folio, Ui *ui, double right) {
    const App *app = folio->app;
    const ReplicaEntity *ship = replica_avatar(folio->replica);
    double hull = replica_number(ship, "health.points", 1) / replica_number(ship, "health.max", 1);
    Box box = {folio->box.x, ui->canvas->height - FOOT_HEIGHT, right - folio->box.x, FOOT_HEIGHT};
    if (app->link.status == SESSION_RECONNECTING) {
        draw_foot_text(ui, box, STYLE_NOTE, RECONNECTING_TEXT);
    } else if (career->answer[0] && app->now - career->answered_at < ANSWER_SECONDS) {
        Color color = career->is_refusal ? COLOR_DANGER : COLOR_GOOD;
        draw_foot_text(ui, box, style_colored(STYLE_BODY, color), career->answer);
    } else if (folio->is_docked && hull < HULL_TO_MENTION) {
        char text[CANVAS_TEXT_SIZE];
        snprintf(text, sizeof text, "Your hull is down to %.0f%%. The Hangar repairs it.",
                 100 * hull);
        draw_foot_text(ui, box, style_colored(STYLE_BODY, COLOR_TARGET), text);
    } else {
        draw_foot_text(ui, box, STYLE_NOTE,
                       app->uses_pad ? "The shoulder buttons turn the page" : "Tab turns the page");
    }
}

static Box draw_backdrop(Canvas *canvas) {
    double foot = canvas->height - FOOT_HEIGHT;
    Color rule = color_faded(COLOR_QUIET, 0.22);
    canvas_fill(canvas, (Box){0, 0, canvas->width, canvas->height}, 0,
                color_faded(COLOR_SHADE, 0.93));
    canvas_fill(canvas, (Box){0, HEAD_HEIGHT - 1, canvas->width, 1}, 0, rule);
    canvas_fill(canvas, (Box){0, foot, canvas->width, 1}, 0, rule);
    double width = fmin(canvas->width - 2 * MARGIN, WIDEST);
    return (Box){(canvas->width - width) / 2, HEAD_HEIGHT + 16, width, foot - HEAD_HEIGHT - 28};
}

static void present_page(CareerScreen *career, Folio *folio, Ui *ui) {
    const Page *page = pages[career->page];
    if (!page) {
        return;
    }
    void **memory = &career->memories[career->page];
    *memory = *memory ? *memory : memory_new(1, page->size);
    ui->page = folio->box;
    ui->column = folio->box;
    page->present(*memory, folio, ui);
    for (size_t i = 0; folio->turn_to && pages[i]; i++) {
        if (text_equal(pages[i]->name, folio->turn_to)) {
            turn_to(career, folio->app, i);
        }
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    CareerScreen *career = (CareerScreen *)screen;
    if (!career_is_played(app)) {
        screen->chosen = (Transition){ui->gesture == GESTURE_BACK ? SCREEN_POP : SCREEN_STAY, NULL};
        return;
    }
    canvas_limit_zoom(ui->canvas);
    const ReplicaEntity *player = replica_player(app->link.replica);
    Folio folio = {.app = app,
                   .replica = app->link.replica,
                   .player = player,
                   .box = draw_backdrop(ui->canvas),
                   .is_docked = replica_number(player, "status.station", -1) >= 0};
    hear_answers(career, app);
    step_page(career, app, take_page_step(ui), folio.is_docked);
    draw_status(&folio, ui, present_tabs(career, &folio, ui));
    draw_foot(career, &folio, ui, present_exits(career, &folio, ui));
    present_page(career, &folio, ui);
    bool has_launched = career->was_docked && !folio.is_docked;
    career->was_docked = folio.is_docked;
    if (folio.next.kind == SCREEN_STAY && (has_launched || ui_take(ui, GESTURE_BACK))) {
        folio.next = (Transition){SCREEN_POP, NULL};
    }
    if (folio.next.kind == SCREEN_STAY && console_key_is_pressed(app)) {
        folio.next = (Transition){SCREEN_PUSH, console_screen()};
    }
    screen->chosen = folio.next;
}

static void close_screen(Screen *screen, App *app) {
    CareerScreen *career = (CareerScreen *)screen;
    (void)app;
    for (size_t i = 0; pages[i]; i++) {
        if (career->memories[i] && pages[i]->close) {
            pages[i]->close(career->memories[i]);
        }
        free(career->memories[i]);
    }
}

Screen *career_screen(App *app, const Feed *feed, bool has_just_docked, bool *wants_shipyard) {
    static const ScreenKind kind = {
        .name = "career", .plan = overlay_plan, .present = present, .close = close_screen};
    CareerScreen *career = screen_new(&kind, sizeof *career);
    career->page = has_just_docked ? 0 : app->career.page;
    career->wants_shipyard = wants_shipyard;
    const FeedEntry *latest = &feed->talk.items[0];
    if (feed->talk.count > 0 && app->now - latest->time < ANSWER_SECONDS) {
        hear_notice(career, app, &latest->notice);
    }
    hear_answers(career, app);
    return &career->screen;
}
