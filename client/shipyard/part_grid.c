#include "client/shipyard/part_grid.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

enum { COLUMNS = 3 };

static const double ROW_HEIGHT = 100, HEADING_HEIGHT = 26, GAP = 4;
static const double PICTURE_SIZE = 60, LINE_HEIGHT = 13;
static const double BAR_ROOM = 4;

void part_grid_clear(PartGrid *grid) {
    grid->tiles.count = 0;
}

void part_grid_add(PartGrid *grid, const Part *part, const char *heading) {
    Tile tile = {.part = part, .heading = heading, .top = heading ? HEADING_HEIGHT : 0};
    if (grid->tiles.count > 0) {
        const Tile *last = &grid->tiles.items[grid->tiles.count - 1];
        tile.column = heading ? 0 : (last->column + 1) % COLUMNS;
        tile.top += last->top + (tile.column == 0 ? ROW_HEIGHT : 0);
    }
    ARRAY_PUSH(grid->tiles, tile);
}

static Box box_of(const PartGrid *grid, const Tile *tile, Box view) {
    double pitch = (view.width + GAP) / COLUMNS;
    return (Box){view.x + tile->column * pitch, view.y + tile->top - grid->scroll, pitch - GAP,
                 ROW_HEIGHT - GAP};
}

/* The tile nearest to `column` in the row that starts at `first`. */
static size_t tile_in_row(const PartGrid *grid, size_t first, int column) {
    const Tile *tiles = grid->tiles.items;
    while (tiles[first].column < column && first + 1 < grid->tiles.count &&
           tiles[first + 1].column > 0) {
        first++;
    }
    return first;
}

/* The tile above or below, or the same one at an end. */
static size_t row_step(const PartGrid *grid, size_t from, int step) {
    const Tile *tiles = grid->tiles.items;
    int column = tiles[from].column;
    size_t first = from - (size_t)column;
    if (step < 0 && first > 0) {
        return tile_in_row(grid, first - 1 - (size_t)tiles[first - 1].column, column);
    }
    size_t next = tile_in_row(grid, first, COLUMNS) + 1;
    return step > 0 && next < grid->tiles.count ? tile_in_row(grid, next, column) : from;
}

/* Steps past the top and the foot are left to move the focus out of the grid. */
static size_t cursor_after_keys(const PartGrid *grid, Ui *ui, Touch touch, Box view) {
    size_t cursor = grid->cursor;
    double last = (double)grid->tiles.count - 1;
    int step = (ui->gesture == GESTURE_DOWN) - (ui->gesture == GESTURE_UP);
    if (row_step(grid, cursor, step) != cursor) {
        ui_take(ui, ui->gesture);
        return row_step(grid, cursor, step);
    }
    int pages = (int)ui_take(ui, GESTURE_PAGE_DOWN) - (int)ui_take(ui, GESTURE_PAGE_UP);
    for (int row = 0; row < (int)(view.height / ROW_HEIGHT); row++) {
        cursor = row_step(grid, cursor, pages);
    }
    int ends = (int)ui_take(ui, GESTURE_END) - (int)ui_take(ui, GESTURE_HOME);
    return (size_t)clamp((double)cursor + ui_take_side_step(ui, touch) + ends * last, 0, last);
}

static void scroll_grid(PartGrid *grid, Ui *ui, Box view, bool follows_cursor) {
    double total = grid->tiles.items[grid->tiles.count - 1].top + ROW_HEIGHT;
    if (follows_cursor) {
        double top = grid->tiles.items[grid->cursor].top;
        grid->scroll = clamp(grid->scroll, top + ROW_HEIGHT - view.height, top - HEADING_HEIGHT);
    }
    grid->scroll -= ui->input->wheel * ROW_HEIGHT;
    grid->scroll = total > view.height ? ui_scroll_bar(ui, view, total, grid->scroll) : 0;
}

/* On one line or two. */
static void draw_name(Ui *ui, Box box, const char *name, Color color) {
    TextStyle style = {11, FONT_REGULAR, color, ALIGN_CENTER};
    double width = box.width - 2;
    size_t length = ui_line_length(ui, style, width, name);
    const char *rest = name + length + strspn(name + length, " ");
    char first[CANVAS_TEXT_SIZE];
    snprintf(first, sizeof first, "%.*s", (int)length, name);
    Point at = {box.x + box.width / 2, box.y + box.height - LINE_HEIGHT * (rest[0] ? 1.75 : 1.25)};
    canvas_text(ui->canvas, at, style, first);
    ui_text_within(ui, (Point){at.x, at.y + LINE_HEIGHT}, width, style, rest);
}

static void draw_tile(Ui *ui, Portraits *portraits, const Tile *tile, Box box, bool is_lit) {
    if (tile->heading) {
        ui_text_within(ui, (Point){box.x, box.y - HEADING_HEIGHT / 2}, ui->column.width,
                       style_colored(STYLE_CAPTION, COLOR_ACCENT), tile->heading);
    }
    canvas_fill(ui->canvas, box, 2,
                is_lit ? color_faded(COLOR_ACCENT, 0.22) : color_faded(COLOR_QUIET, 0.08));
    if (is_lit) {
        canvas_outline(ui->canvas, box, 2, COLOR_ACCENT);
    }
    portraits_draw(portraits, ui->canvas, tile->part,
                   (Point){box.x + box.width / 2, box.y + GAP + PICTURE_SIZE / 2}, PICTURE_SIZE);
    draw_name(ui, box, tile->part->name, is_lit ? COLOR_TEXT : COLOR_QUIET);
}

static void draw_tiles(const PartGrid *grid, Ui *ui, Portraits *portraits, Box view,
                       const Tile *lit) {
    Canvas before = *ui->canvas;
    for (size_t i = 0; i < grid->tiles.count; i++) {
        const Tile *tile = &grid->tiles.items[i];
        Box box = box_of(grid, tile, view);
        if (box.y + box.height > view.y && box.y - HEADING_HEIGHT < view.y + view.height) {
            draw_tile(ui, portraits, tile, box, tile == lit);
        }
    }
    canvas_clip(ui->canvas, before.plates.count, before.facets.count, before.labels.count, view);
}

/* NULL if there is none. */
static const Tile *tile_under_pointer(const PartGrid *grid, const Ui *ui, Box view) {
    if (!box_contains(view, ui_pointer(ui)) || ui->memory->holds_bar) {
        return NULL;
    }
    for (size_t i = 0; i < grid->tiles.count; i++) {
        if (box_contains(box_of(grid, &grid->tiles.items[i], view), ui_pointer(ui))) {
            return &grid->tiles.items[i];
        }
    }
    return NULL;
}

GridTouch part_grid_present(PartGrid *grid, Ui *ui, Portraits *portraits, double height,
                            bool shows_cursor) {
    Box view = ui_next_row(ui, height);
    view.width -= BAR_ROOM;
    Touch touch = ui_touch(ui, view, true);
    if (grid->tiles.count == 0) {
        return (GridTouch){0};
    }
    grid->cursor = grid->cursor < grid->tiles.count ? grid->cursor : grid->tiles.count - 1;
    if (touch.focused) {
        grid->cursor = cursor_after_keys(grid, ui, touch, view);
    }
    scroll_grid(grid, ui, view, shows_cursor && touch.focused);

    const Tile *lit = touch.focused ? &grid->tiles.items[grid->cursor] : NULL;
    if (!shows_cursor) {
        lit = tile_under_pointer(grid, ui, view);
        grid->cursor = lit ? (size_t)(lit - grid->tiles.items) : grid->cursor;
    }
    draw_tiles(grid, ui, portraits, view, lit);
    if (!lit) {
        return (GridTouch){0};
    }
    return (GridTouch){.chosen = ui_is_chosen(ui, touch) ? lit->part : NULL,
                       .regarded = lit->part,
                       .regarded_top = box_of(grid, lit, view).y};
}
