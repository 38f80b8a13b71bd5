/* The governments: what each is like, whom it fights, and what it thinks of the player. */
#include <stdio.h>

#include "client/career/page.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

static const char *const GOVERNMENTS = "standings.governments";
static const double LIST_WIDTH = 340, GAP = 28, TALLEST_ROW = 62, GAUGE_HEIGHT = 58;

typedef struct {
    bool has_begun;
    size_t current;
} StandingPage;

typedef struct {
    const char *name;
    double from; /* points */
} RankBand;

static const RankBand RANKS[] = {{"Hunted", -100}, {"Barred", -50}, {"Suspect", -30},
                                 {"Neutral", -10}, {"Trusted", 20}, {"Honoured", 60}};

enum { FIRST_WELCOME = 2, NEUTRAL = 3 };

static size_t rank_of(const ReplicaEntity *dossier) {
    for (size_t rank = 0; rank < COUNT_OF(RANKS); rank++) {
        if (text_equal(RANKS[rank].name, replica_text(dossier, "rank"))) {
            return rank;
        }
    }
    return NEUTRAL;
}

static Color rank_color(size_t rank) {
    if (rank < NEUTRAL) {
        return rank < FIRST_WELCOME ? COLOR_DANGER : COLOR_TARGET;
    }
    return rank > NEUTRAL ? COLOR_GOOD : COLOR_QUIET;
}

static Color color_of(const ReplicaEntity *dossier) {
    Vec3 color = replica_vector(dossier, "color", vec3_of(1, 1, 1));
    return (Color){color.x, color.y, color.z, 1};
}

static void draw_row(Ui *ui, Box row, const ReplicaEntity *dossier) {
    bool has_two_lines = row.height >= 44;
    double middle = row.y + row.height / 2;
    double right = row.x + row.width - 12;
    double top = has_two_lines ? middle - 9 : middle;
    size_t rank = rank_of(dossier);
    canvas_circle(ui->canvas, (Point){row.x + 22, middle}, 7, 0, color_of(dossier));
    ui_text_within(ui, (Point){row.x + 40, top}, row.width - 130, STYLE_ROW,
                   replica_text(dossier, "name"));
    canvas_text(ui->canvas, (Point){right, top},
                style_aligned(style_colored(STYLE_BODY, rank_color(rank)), ALIGN_RIGHT),
                RANKS[rank].name);
    if (has_two_lines) {
        char text[CANVAS_TEXT_SIZE];
        double systems = replica_number(dossier, "systems", 0);
        snprintf(text, sizeof text, "%.0f system%s%s%s", systems, systems == 1 ? "" : "s",
                 replica_text(dossier, "wars")[0] ? "  ·  At war" : "",
                 replica_number(dossier, "is_here", 0) != 0 ? "  ·  You are here" : "");
        ui_text_within(ui, (Point){row.x + 40, middle + 11}, row.width - 52, STYLE_NOTE, text);
    }
}

/* The fine's button is the widget after the rows, and Enter or Right on a row goes to it. */
static void present_list(StandingPage *page, const Folio *folio, Ui *ui, size_t count) {
    ui->column.width = LIST_WIDTH;
    double height = fmin(TALLEST_ROW, floor(folio->box.height / (double)count));
    for (size_t i = 0; i < count; i++) {
        const ReplicaEntity *dossier = replica_row(folio->player, GOVERNMENTS, i);
        Box row = ui_next_row(ui, height);
        Touch touch = ui_touch(ui, row, false);
        page->current = touch.focused ? i : page->current;
        if (touch.focused && replica_number(dossier, "fine", 0) > 0 &&
            (ui_take(ui, GESTURE_ACCEPT) || ui_take(ui, GESTURE_RIGHT))) {
            ui_focus(ui, (int)count);
        }
        if (i == page->current) {
            ui_draw_highlight(ui, row);
        }
        draw_row(ui, row, dossier);
    }
}

static double reach_of_galaxy(const Replica *replica) {
    double reach = 1;
    for (size_t i = 0; i < replica_count(replica); i++) {
        reach = fmax(
            reach, vec3_length(replica_vector(replica_at(replica, i), "system.place", VEC3_ZERO)));
    }
    return reach;
}

/* The galaxy in small, with this government's systems lit and a ring round the player's. */
static void draw_territory(const Folio *folio, Ui *ui, Box box, size_t government) {
    Network *network = folio->app->services.network;
    network->consult(network);
    double scale = (box.width / 2 - 6) / reach_of_galaxy(folio->replica);
    double here = replica_number(folio->player, "status.system", -1);
    for (size_t i = 0; i < replica_count(folio->replica); i++) {
        const ReplicaEntity *system = replica_at(folio->replica, i);
        double holder = replica_number(system, "system.government", -1);
        if (holder < 0 || holder >= (double)replica_rows(folio->player, GOVERNMENTS)) {
            continue;
        }
        Vec3 place = replica_vector(system, "system.place", VEC3_ZERO);
        Point at = {box.x + box.width / 2 + scale * place.x,
                    box.y + box.height / 2 + scale * place.z};
        Color color = color_of(replica_row(folio->player, GOVERNMENTS, (size_t)holder));
        bool is_lit = (size_t)holder == government;
        if (is_lit) {
            canvas_circle(ui->canvas, at, 7, 0, color_faded(color, 0.12));
        }
        canvas_circle(ui->canvas, at, is_lit ? 2.6 : 1.7, 0,
                      is_lit ? color : color_faded(color, 0.35));
        if (replica_number(system, "system.number", -1) == here) {
            canvas_circle(ui->canvas, at, 7, 1.5, COLOR_TEXT);
        }
    }
}

static void draw_fact(Ui *ui, const char *name, const char *value, Color color) {
    const double NAME_WIDTH = 96;
    Box row = ui_next_row(ui, 25);
    canvas_text(ui->canvas, row_start(row, 0), STYLE_NOTE, name);
    ui_text_within(ui, row_start(row, NAME_WIDTH), row.width - NAME_WIDTH,
                   style_colored(STYLE_BODY, value[0] ? color : COLOR_QUIET),
                   value[0] ? value : "None");
}

static void draw_character(Ui *ui, const ReplicaEntity *dossier) {
    char text[CANVAS_TEXT_SIZE];
    ui_text_within(ui, row_start(ui_next_row(ui, 40), 0), ui->column.width, STYLE_FIGURE,
                   replica_text(dossier, "name"));
    canvas_text(ui->canvas, row_start(ui_next_row(ui, 26), 0),
                style_colored(STYLE_ROW, color_of(dossier)), replica_text(dossier, "character"));
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET), replica_text(dossier, "description"));
    ui_space(ui, 8);
    draw_fact(ui, "Capital", replica_text(dossier, "capital"), COLOR_TEXT);
    snprintf(text, sizeof text, "%.0f", replica_number(dossier, "systems", 0));
    draw_fact(ui, "Systems", text, COLOR_TEXT);
    snprintf(text, sizeof text, "%.0f", replica_number(dossier, "ships", 0));
    draw_fact(ui, "Warships", text, COLOR_TEXT);
    snprintf(text, sizeof text, "%.3g%% of each trade", 100 * replica_number(dossier, "tax", 0));
    draw_fact(ui, "Tax", text, COLOR_TEXT);
    draw_fact(ui, "At war with", replica_text(dossier, "wars"), COLOR_DANGER);
    draw_fact(ui, "Allies", replica_text(dossier, "allies"), COLOR_GOOD);
    draw_fact(ui, "Embargoes", replica_text(dossier, "embargoes"), COLOR_TARGET);
}

static double place_on(Box gauge, double points) {
    return gauge.x + gauge.width * (clamp(points, -100, 100) + 100) / 200;
}

static void draw_gauge(Ui *ui, const ReplicaEntity *dossier) {
    Box gauge = ui_next_row(ui, GAUGE_HEIGHT);
    double top = gauge.y + 16;
    for (size_t rank = 0; rank < COUNT_OF(RANKS); rank++) {
        double left = place_on(gauge, RANKS[rank].from);
        double right = place_on(gauge, rank + 1 < COUNT_OF(RANKS) ? RANKS[rank + 1].from : 100);
        bool is_ours = rank == rank_of(dossier);
        canvas_fill(ui->canvas, (Box){left + 1, top, right - left - 2, 8}, 3,
                    color_faded(rank_color(rank), is_ours ? 1 : 0.28));
        canvas_text(ui->canvas, (Point){(left + right) / 2, top + 24},
                    style_aligned(style_colored(STYLE_NOTE, is_ours ? COLOR_TEXT : COLOR_QUIET),
                                  ALIGN_CENTER),
                    RANKS[rank].name);
    }
    Point mark = {place_on(gauge, replica_number(dossier, "points", 0)), top + 4};
    canvas_circle(ui->canvas, mark, 10, 0, COLOR_SHADE);
    canvas_circle(ui->canvas, mark, 7, 0, COLOR_TEXT);
}

static void draw_standing(Ui *ui, const ReplicaEntity *dossier) {
    char text[CANVAS_TEXT_SIZE];
    double points = replica_number(dossier, "points", 0);
    Box head = ui_next_row(ui, 30);
    snprintf(text, sizeof text, "Your standing: %s (%s%.0f)", RANKS[rank_of(dossier)].name,
             points < 0   ? "−"
             : points > 0 ? "+"
                          : "",
             fabs(points));
    canvas_text(ui->canvas, row_start(head, 0), STYLE_ITEM, text);
    ui_text_within(ui, row_start(head, head.width),
                   head.width - ui_text_width(ui, STYLE_ITEM, text) - GAP,
                   style_aligned(STYLE_NOTE, ALIGN_RIGHT), replica_text(dossier, "last_change"));
    draw_gauge(ui, dossier);
    ui_paragraph(ui, STYLE_BODY, replica_text(dossier, "meaning"));
}

static void present_fine(const StandingPage *page, Folio *folio, Ui *ui,
                         const ReplicaEntity *dossier) {
    double fine = replica_number(dossier, "fine", 0);
    if (fine <= 0) {
        ui_paragraph(
            ui, STYLE_NOTE,
            "Its missions, trade at its stations and pirates destroyed in its systems raise your "
            "standing. Its allies and enemies take note of what you do for it, or to it.");
        return;
    }
    char credits[48];
    char text[CANVAS_TEXT_SIZE];
    snprintf(text, sizeof text,
             "Left alone, it forgives you in about %.0f minutes of play. A fine clears your name "
             "at once, from anywhere.",
             replica_number(dossier, "minutes_to_heal", 0));
    ui_paragraph(ui, STYLE_NOTE, text);
    ui_space(ui, 6);
    credits_format(credits, sizeof credits, fine);
    snprintf(text, sizeof text, "Pay the fine: %s", credits);
    Box button = ui_next_row(ui, UI_FIELD_HEIGHT);
    button.width = 260;
    Touch touch = ui_touch(ui, button, true);
    ui_draw_key(ui, button, text, touch.focused);
    bool pays = ui_is_chosen(ui, touch);
    if (pays) {
        career_deal(folio->app, "pay_fine",
                    (Particulars){.amount = replica_number(dossier, "number", 0)});
    }
    if (pays || (touch.focused && (ui_take(ui, GESTURE_LEFT) || ui_take(ui, GESTURE_UP)))) {
        ui_focus(ui, (int)page->current);
    }
}

static void present_dossier(const StandingPage *page, Folio *folio, Ui *ui) {
    const ReplicaEntity *dossier = replica_row(folio->player, GOVERNMENTS, page->current);
    Box panel = {folio->box.x + LIST_WIDTH + GAP, folio->box.y, folio->box.width - LIST_WIDTH - GAP,
                 folio->box.height};
    canvas_fill(ui->canvas, panel, 8, color_faded(COLOR_QUIET, 0.06));
    canvas_fill(ui->canvas, (Box){panel.x, panel.y, panel.width, 3}, 1, color_of(dossier));
    Box inner = {panel.x + UI_PANEL_PADDING, panel.y + UI_PANEL_PADDING,
                 panel.width - 2 * UI_PANEL_PADDING, 0};
    double side = fmin(0.45 * inner.width, 0.55 * panel.height);
    draw_territory(folio, ui, (Box){inner.x + inner.width - side, inner.y, side, side},
                   page->current);
    ui->column = (Box){inner.x, inner.y, inner.width - side - UI_INSET, panel.height};
    draw_character(ui, dossier);
    ui->column = (Box){inner.x, fmax(ui->column.y, inner.y + side) + 10, inner.width, panel.height};
    canvas_fill(ui->canvas, ui_next_row(ui, 1), 0, color_faded(COLOR_QUIET, 0.22));
    ui_space(ui, 10);
    draw_standing(ui, dossier);
    present_fine(page, folio, ui, dossier);
}

/* It opens on the government whose system the player is in. */
static void begin(StandingPage *page, const Folio *folio, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (replica_number(replica_row(folio->player, GOVERNMENTS, i), "is_here", 0) != 0) {
            page->current = i;
        }
    }
    page->has_begun = true;
}

static void present(void *memory, Folio *folio, Ui *ui) {
    StandingPage *page = memory;
    size_t count = replica_rows(folio->player, GOVERNMENTS);
    if (count == 0) {
        ui_paragraph(ui, STYLE_NOTE, "No word from any government yet.");
        return;
    }
    if (!page->has_begun) {
        begin(page, folio, count);
        ui_focus(ui, (int)page->current);
    }
    page->current = page->current < count ? page->current : 0;
    present_list(page, folio, ui, count);
    present_dossier(page, folio, ui);
}

const Page standing_page = {.name = "Standing", .size = sizeof(StandingPage), .present = present};
