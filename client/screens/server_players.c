#include "client/screens/server_players.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

enum { MAX_PLAYERS = 255, COLUMNS = 2, ROWS = 5, ROW_HEIGHT = 24, SCORE_WIDTH = 44 };

static int by_score(const void *first, const void *second) {
    const SightedPlayer *a = first;
    const SightedPlayer *b = second;
    return a->score == b->score ? strcmp(a->name, b->name) : (a->score < b->score ? 1 : -1);
}

/* Shortened to end before the last `spare` of the box. */
static void write_in(Ui *ui, Box box, double spare, TextStyle style, const char *text) {
    ui_text_within(ui, row_start(box, UI_INSET), box.width - 2 * UI_INSET - spare, style, text);
}

static void present_player(Ui *ui, Box cell, const SightedPlayer *player) {
    char score[16];
    snprintf(score, sizeof score, "%d", player->score);
    write_in(ui, cell, SCORE_WIDTH, STYLE_BODY, player->name);
    canvas_text(ui->canvas, row_start(cell, cell.width - UI_INSET),
                style_aligned(style_colored(STYLE_BODY, COLOR_QUIET), ALIGN_RIGHT), score);
}

/* The best come first. If some are left out, the last cell says how many. */
static void present_grid(Ui *ui, const SightedPlayer *players, size_t count, size_t total) {
    size_t room = (size_t)COLUMNS * ROWS;
    size_t shown = total > room ? room - 1 : room;
    shown = count < shown ? count : shown;
    size_t cells = shown + (total > shown);
    size_t rows = (cells + COLUMNS - 1) / COLUMNS;
    Box grid = ui_next_row(ui, (double)rows * ROW_HEIGHT);
    for (size_t i = 0; i < cells; i++) {
        size_t column = i / rows;
        Box cell = {grid.x + (double)column * grid.width / COLUMNS,
                    grid.y + (double)(i % rows) * ROW_HEIGHT, grid.width / COLUMNS, ROW_HEIGHT};
        if (i < shown) {
            present_player(ui, cell, &players[i]);
        } else {
            char more[32];
            snprintf(more, sizeof more, "and %zu more", total - shown);
            write_in(ui, cell, 0, STYLE_NOTE, more);
        }
    }
}

static const char *why_nobody(const Sighting *server) {
    static const char *const reasons[] = {
        [REACH_ANSWERED] = "Nobody is playing.",
        [REACH_ASKING] = "Waiting for its answer…",
        [REACH_SILENT] = "It does not answer. It may be down, or behind a firewall.",
        [REACH_NO_SUCH_HOST] = "No address was found for this name.",
    };
    bool awaits_list = server->reach == REACH_ANSWERED && server->players;
    return reasons[awaits_list ? REACH_ASKING : server->reach];
}

static void present_heading(Ui *ui, const char *address, const char *name, bool has_players) {
    char title[CANVAS_TEXT_SIZE];
    snprintf(title, sizeof title, "%s%s%s", address, name[0] ? "  ·  " : "", name);
    ui_space(ui, 10);
    canvas_fill(ui->canvas, ui_next_row(ui, 1), 0, color_faded(COLOR_QUIET, 0.2));
    Box row = ui_next_row(ui, 36);
    write_in(ui, row, row.width / 3, style_colored(STYLE_NOTE, COLOR_ACCENT), title);
    if (has_players) {
        canvas_text(ui->canvas, row_start(row, row.width - UI_INSET),
                    style_aligned(STYLE_CAPTION, ALIGN_RIGHT), "PLAYERS AND SCORES");
    }
}

void server_players_present(Scout *scout, const char *address, const Sighting *server, Ui *ui) {
    SightedPlayer players[MAX_PLAYERS];
    size_t count =
        server->reach == REACH_ANSWERED ? scout->players(scout, server, players, MAX_PLAYERS) : 0;
    present_heading(ui, address, server->name, count > 0);
    if (count == 0) {
        write_in(ui, ui_next_row(ui, ROW_HEIGHT), 0, STYLE_NOTE, why_nobody(server));
        return;
    }
    qsort(players, count, sizeof *players, by_score);
    present_grid(ui, players, count, server->players > count ? server->players : count);
}
