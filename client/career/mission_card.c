#include "client/career/mission_card.h"

#include <ctype.h>
#include <stdio.h>

#include "client/ui/objectives.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

static const double HURRY_SECONDS = 60;

typedef struct {
    const char *name;
    char text[CANVAS_TEXT_SIZE];
    Color color;
} Fact;

static double number_in(Mission mission, const char *field) {
    return replica_number(mission.row, field, 0);
}

static Fact danger_of(Mission mission) {
    const char *danger = replica_text(mission.row, "danger");
    if (text_equal(danger, "combat")) {
        return (Fact){"DANGER", "Combat", COLOR_DANGER};
    }
    if (text_equal(danger, "high")) {
        return (Fact){"DANGER", "Dangerous", COLOR_DANGER};
    }
    return text_equal(danger, "low") ? (Fact){"DANGER", "Some risk", COLOR_TARGET}
                                     : (Fact){"DANGER", "Safe", COLOR_GOOD};
}

static Fact distance_of(Mission mission) {
    Fact fact = {"DISTANCE", "This system", COLOR_TEXT};
    double gates = number_in(mission, "gates");
    if (gates > 0) {
        snprintf(fact.text, sizeof fact.text, "%.0f gate%s", gates, gates > 1 ? "s" : "");
    }
    return fact;
}

static Fact cargo_of(Mission mission) {
    bool fits = number_in(mission, "fits") != 0;
    Fact fact = {"CARGO", "None", fits ? COLOR_TEXT : COLOR_DANGER};
    double units = number_in(mission, "units");
    if (units > 0) {
        snprintf(fact.text, sizeof fact.text, "%.0f unit%s, %s", units, units > 1 ? "s" : "",
                 fits ? "fits" : "will not fit");
    }
    return fact;
}

static Fact time_of(const Folio *folio, Mission mission) {
    Fact fact = {"TIME ALLOWED", "", COLOR_TEXT};
    double due = number_in(mission, "due");
    if (due > 0) {
        double left = due - replica_time(folio->replica);
        fact = (Fact){"TIME LEFT", "", left < HURRY_SECONDS ? COLOR_DANGER : COLOR_TEXT};
        format_clock(fact.text, sizeof fact.text, ceil(left));
    } else {
        snprintf(fact.text, sizeof fact.text, "%.0f min", number_in(mission, "seconds") / 60);
    }
    return fact;
}

static Fact money_of(Mission mission, const char *name, const char *field, Color color) {
    Fact fact = {name, "", color};
    credits_format(fact.text, sizeof fact.text, number_in(mission, field));
    return fact;
}

static void name_kind(char *out, size_t size, Mission mission) {
    const char *shared = replica_text(mission.row, "crew")[0] ? " · shared" : "";
    snprintf(out, size, "%s%s%s", mission.is_own ? "Your " : "", replica_text(mission.row, "kind"),
             shared);
    for (char *letter = out; *letter; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
}

/* Returns where the next may begin. */
static double draw_note(Ui *ui, Point at, TextStyle style, const char *text) {
    canvas_text(ui->canvas, at, style, text);
    return at.x + ui_text_width(ui, style, text) + 14;
}

void mission_draw_row(Ui *ui, Box box, const Folio *folio, Mission mission, bool is_chosen) {
    if (is_chosen) {
        ui_draw_highlight(ui, box);
    }
    bool is_open = !replica_text(mission.row, "refusal")[0];
    TextStyle title = style_colored(STYLE_ROW, is_open ? COLOR_TEXT : COLOR_QUIET);
    Fact pay = money_of(mission, "", "share", COLOR_TEXT);
    Point at = {box.x + UI_INSET, box.y + 17};
    canvas_text(ui->canvas, (Point){box.x + box.width - 8, at.y}, style_aligned(title, ALIGN_RIGHT),
                pay.text);
    ui_text_within(ui, at, box.width - UI_INSET - 22 - ui_text_width(ui, title, pay.text), title,
                   replica_text(mission.row, "title"));
    char kind[64];
    name_kind(kind, sizeof kind, mission);
    at.y += 20;
    at.x = draw_note(
        ui, at, style_colored(STYLE_CAPTION, mission.is_own ? COLOR_GOOD : COLOR_ACCENT), kind);
    at.x = draw_note(ui, at, STYLE_NOTE, distance_of(mission).text);
    Fact danger = danger_of(mission);
    at.x = draw_note(ui, at, style_colored(STYLE_NOTE, danger.color), danger.text);
    if (mission.is_own) {
        Fact time = time_of(folio, mission);
        draw_note(ui, at, style_colored(STYLE_NOTE, time.color), time.text);
    } else if (number_in(mission, "units") > 0) {
        bool fits = number_in(mission, "fits") != 0;
        char units[64];
        snprintf(units, sizeof units, "%.0f units%s", number_in(mission, "units"),
                 fits ? "" : ": will not fit");
        draw_note(ui, at, style_colored(STYLE_NOTE, fits ? COLOR_QUIET : COLOR_DANGER), units);
    }
}

static void draw_facts(Ui *ui, const Fact *facts, size_t count) {
    enum { ACROSS = 3 };
    double pitch = ui->column.width / ACROSS;
    Box row = {0};
    for (size_t i = 0; i < count; i++) {
        row = i % ACROSS ? row : ui_next_row(ui, 48);
        Point at = {row.x + (double)(i % ACROSS) * pitch, row.y + 9};
        canvas_text(ui->canvas, at, STYLE_CAPTION, facts[i].name);
        at.y += 19;
        ui_text_within(ui, at, pitch - 6, style_colored(STYLE_ROW, facts[i].color), facts[i].text);
    }
}

static void draw_line(Ui *ui, const char *name, const char *text, Color color) {
    static const double indent = 84;
    if (!text[0]) {
        return;
    }
    canvas_text(ui->canvas, (Point){ui->column.x, ui->column.y + 11}, STYLE_CAPTION, name);
    ui->column.x += indent;
    ui->column.width -= indent;
    ui_paragraph(ui, style_colored(STYLE_BODY, color), text);
    ui->column.x -= indent;
    ui->column.width += indent;
    ui_space(ui, 2);
}

static void draw_rule(Ui *ui) {
    Box row = ui_next_row(ui, 17);
    canvas_fill(ui->canvas, (Box){row.x, row.y + 8, row.width, 1}, 0,
                color_faded(COLOR_QUIET, 0.2));
}

void mission_draw_card(Ui *ui, const Folio *folio, Mission mission) {
    const ReplicaEntity *row = mission.row;
    ui_paragraph(ui, (TextStyle){20, FONT_BOLD, COLOR_TEXT, ALIGN_LEFT},
                 replica_text(row, "title"));
    ui_space(ui, 4);
    ui_paragraph(ui, style_colored(STYLE_BODY, COLOR_QUIET), replica_text(row, "text"));
    draw_rule(ui);
    bool is_split = number_in(mission, "share") != number_in(mission, "reward");
    Fact facts[] = {money_of(mission, is_split ? "EVEN SHARE" : "REWARD", "share", COLOR_GOOD),
                    distance_of(mission),
                    time_of(folio, mission),
                    danger_of(mission),
                    cargo_of(mission),
                    money_of(mission, "YOU LAY OUT", "outlay", COLOR_TEXT)};
    draw_facts(ui, facts, COUNT_OF(facts) - (number_in(mission, "outlay") == 0));
    draw_rule(ui);
    draw_line(ui, "PAID BY", replica_text(row, "payer"), COLOR_TEXT);
    draw_line(ui, "WHERE", replica_text(row, "place"), COLOR_TEXT);
    draw_line(ui, "WITH", replica_text(row, "crew"), COLOR_TEXT);
    if (replica_text(row, "refusal")[0]) {
        draw_line(ui, "NOT NOW", replica_text(row, "refusal"), COLOR_DANGER);
    } else {
        draw_line(ui, mission.is_own ? "NEXT" : "FIRST", replica_text(row, "step"), COLOR_ACCENT);
    }
}
