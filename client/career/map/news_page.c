/* The latest events, each with the chain of events behind it and its place on the map. Up and down
 * choose one, and left and right which are listed. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/career/map/starmap.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/text.h"

enum { MOST_ITEMS = 64 };
enum { SCOPE_ALL, SCOPE_NEAR, SCOPE_GREAT, SCOPE_COUNT };

static const double GUTTER = 30, ITEM_HEIGHT = 68, SCOPE_HEIGHT = 32, LEAST_MAP_HEIGHT = 190;
static const double SECONDS_BETWEEN_READINGS = 3, NEAR_GATES = 3;

typedef struct {
    Starmap map;
    int scope;
    double chosen; /* an event's id, since new ones push the rows down */
    double first_row;
    double reading_due;
} Memory;

typedef struct {
    const ReplicaEntity *items[MOST_ITEMS];
    size_t count;
} Edition;

static bool is_great(const ReplicaEntity *item) {
    return replica_number(item, "weight", 1) >= 3;
}

static Edition edition_of(const ReplicaEntity *player, int scope) {
    Edition edition = {0};
    for (size_t i = 0; i < replica_rows(player, "news.rows") && i < MOST_ITEMS; i++) {
        const ReplicaEntity *item = replica_row(player, "news.rows", i);
        bool is_near = replica_number(item, "system", -1) >= 0 &&
                       replica_number(item, "gates", 0) <= NEAR_GATES;
        if (scope == SCOPE_ALL || (scope == SCOPE_NEAR ? is_near : is_great(item))) {
            edition.items[edition.count++] = item;
        }
    }
    return edition;
}

static void present_scopes(Memory *memory, Ui *ui, Box row) {
    static const char *const names[SCOPE_COUNT] = {"All", "Nearby", "Great events"};
    int scope = memory->scope + (int)ui_take(ui, GESTURE_RIGHT) - (int)ui_take(ui, GESTURE_LEFT);
    double pitch = (row.width + 8) / SCOPE_COUNT;
    for (int i = 0; i < SCOPE_COUNT; i++) {
        Box key = {row.x + i * pitch, row.y, pitch - 8, row.height};
        scope = ui_is_pointed_at(ui, key) && ui_take(ui, GESTURE_PRESS) ? i : scope;
        ui_draw_key(ui, key, names[i], i == memory->scope);
    }
    memory->scope = (scope + SCOPE_COUNT) % SCOPE_COUNT;
}

static void draw_dateline(Ui *ui, Box row, const ReplicaEntity *item) {
    char kind[MAP_NAME_SIZE];
    text_copy_printable(kind, sizeof kind, replica_text(item, "kind"));
    for (char *letter = kind; *letter; letter++) {
        *letter = (char)(*letter == '_' ? ' ' : toupper((unsigned char)*letter));
    }
    TextStyle style = style_colored(STYLE_CAPTION, is_great(item) ? COLOR_TARGET : COLOR_ACCENT);
    canvas_text(ui->canvas, row_start(row, 0), style, kind);

    const char *system = replica_text(item, "system_name");
    double gates = replica_number(item, "gates", 0);
    char place[CANVAS_TEXT_SIZE / 2] = "";
    if (system[0]) {
        snprintf(place, sizeof place, gates > 0 ? "%s, %.0f gate%s  ·  " : "%s, here  ·  ", system,
                 gates, gates == 1 ? "" : "s");
    }
    char text[CANVAS_TEXT_SIZE];
    snprintf(text, sizeof text, "%sDay %.0f", place, floor(replica_number(item, "day", 0)));
    ui_text_within(ui, row_start(row, row.width), row.width - ui_text_width(ui, style, kind) - 12,
                   style_aligned(STYLE_NOTE, ALIGN_RIGHT), text);
}

static void draw_item(Ui *ui, Box row, const ReplicaEntity *item, bool is_chosen) {
    if (is_chosen) {
        ui_draw_highlight(ui, row);
    }
    Box line = {row.x + UI_INSET, row.y + 6, row.width - UI_INSET - 8, 19};
    draw_dateline(ui, line, item);
    TextStyle style = {14, FONT_REGULAR, is_chosen ? COLOR_TEXT : COLOR_QUIET, ALIGN_LEFT};
    const char *text = replica_text(item, "text");
    size_t length = ui_line_length(ui, style, line.width, text);
    char first[CANVAS_TEXT_SIZE];
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    canvas_text(ui->canvas, (Point){line.x, row.y + 34}, style, first);
    ui_text_within(ui, (Point){line.x, row.y + 52}, line.width, style,
                   text + length + strspn(text + length, " "));
}

static double step_through(const Memory *memory, Ui *ui, const Edition *edition) {
    double count = (double)edition->count;
    double row = 0;
    for (size_t i = 0; i < edition->count; i++) {
        row = replica_number(edition->items[i], "id", 0) == memory->chosen ? (double)i : row;
    }
    row += (int)ui_take(ui, GESTURE_DOWN) - (int)ui_take(ui, GESTURE_UP);
    row += count * ((int)ui_take(ui, GESTURE_END) - (int)ui_take(ui, GESTURE_HOME));
    return clamp(row, 0, count - 1);
}

/* Returns the chosen item, which the wheel and the bar carry along. */
static const ReplicaEntity *present_list(Memory *memory, Ui *ui, Box box, const Edition *edition) {
    double count = (double)edition->count;
    double rows = fmin(floor(box.height / ITEM_HEIGHT), count);
    double row = step_through(memory, ui, edition);
    double first = clamp(memory->first_row, row - rows + 1, row) - ui->input->wheel;
    box.height = rows * ITEM_HEIGHT;
    if (rows < count) {
        first =
            round(ui_scroll_bar(ui, box, count * ITEM_HEIGHT, first * ITEM_HEIGHT) / ITEM_HEIGHT);
    }
    memory->first_row = clamp(first, 0, count - rows);
    row = clamp(row, memory->first_row, memory->first_row + rows - 1);
    if (ui_is_pointed_at(ui, box) && ui_take(ui, GESTURE_PRESS)) {
        row = memory->first_row + floor((ui_pointer(ui).y - box.y) / ITEM_HEIGHT);
    }
    for (size_t i = 0; i < (size_t)rows; i++) {
        size_t index = (size_t)memory->first_row + i;
        draw_item(ui, (Box){box.x, box.y + (double)i * ITEM_HEIGHT, box.width, ITEM_HEIGHT},
                  edition->items[index], index == (size_t)row);
    }
    return edition->items[(size_t)row];
}

/* A thread runs down through the causes, as many as fit above `foot`. */
static void draw_causes(Ui *ui, const ReplicaEntity *player, double id, double foot) {
    Box column = ui->column;
    Point knot = {column.x + 5, column.y - 4};
    TextStyle style = {14, FONT_REGULAR, COLOR_QUIET, ALIGN_LEFT};
    ui->column.x += 22;
    ui->column.width -= 22;
    for (size_t i = 0, drawn = 0; i < replica_rows(player, "news.causes"); i++) {
        const ReplicaEntity *cause = replica_row(player, "news.causes", i);
        if (replica_number(cause, "of", 0) != id) {
            continue;
        }
        const char *text = replica_text(cause, "text");
        if (ui->column.y + 24 + ui_paragraph_height(ui, style, ui->column.width, text) > foot) {
            break;
        }
        char heading[CANVAS_TEXT_SIZE];
        snprintf(heading, sizeof heading, "%s DAY %.0f",
                 drawn++ ? "WHICH FOLLOWED FROM" : "FOLLOWS FROM",
                 floor(replica_number(cause, "day", 0)));
        Point next = {knot.x, ui->column.y + 9};
        canvas_line(ui->canvas, knot, next, 1.2, color_faded(COLOR_ACCENT, 0.5));
        canvas_circle(ui->canvas, next, 3.5, 0, COLOR_ACCENT);
        knot = next;
        ui_paragraph(ui, STYLE_CAPTION, heading);
        ui_paragraph(ui, style, text);
        ui_space(ui, 6);
    }
    ui->column = (Box){column.x, ui->column.y, column.width, 0};
}

static void present_place(Starmap *map, Folio *folio, Ui *ui, Box box, int star) {
    map_glide(map, box, folio->app->seconds);
    map->chosen = star;
    map->wanted.center = map->stars[star == NOWHERE ? map->here : star].place;
    map_draw(map, ui);
    if (star == NOWHERE) {
        return;
    }
    Box key = {box.x + box.width - 180, box.y + box.height - 44, 170, 34};
    ui_hide_labels(ui, key);
    canvas_fill(ui->canvas, key, 4, COLOR_SHADE);
    ui_draw_key(ui, key, "Show on the map", true);
    if (ui_take(ui, GESTURE_ACCEPT) || (ui_is_pointed_at(ui, box) && ui_take(ui, GESTURE_PRESS))) {
        folio->app->career.shown_star = star + 1;
        folio->turn_to = "Map";
    }
}

static void present_story(Memory *memory, Folio *folio, Ui *ui, Box box,
                          const ReplicaEntity *item) {
    double foot = box.y + box.height;
    ui->column = box;
    draw_dateline(ui, ui_next_row(ui, 24), item);
    ui_paragraph(ui, (TextStyle){18, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT},
                 replica_text(item, "text"));
    ui_space(ui, 10);
    draw_causes(ui, folio->player, memory->chosen, foot - LEAST_MAP_HEIGHT);
    double top = fmax(ui->column.y + 4, box.y + 0.22 * box.height);
    present_place(&memory->map, folio, ui, (Box){box.x, top, box.width, foot - top},
                  starmap_star(&memory->map, item, "system"));
}

static void ask_server(Memory *memory, const App *app) {
    Network *network = app->services.network;
    if (app->now >= memory->reading_due) {
        network->request(network, "read_news", NULL);
        network->ask(network, "survey", (Particulars){.amount = NOWHERE});
        memory->reading_due = app->now + SECONDS_BETWEEN_READINGS;
    }
}

static void present(void *kept, Folio *folio, Ui *ui) {
    Memory *memory = kept;
    Box box = folio->box;
    Box list = {box.x, box.y + SCOPE_HEIGHT + 10, 0.45 * box.width, box.height - SCOPE_HEIGHT - 10};
    ask_server(memory, folio->app);
    present_scopes(memory, ui, (Box){box.x, box.y, list.width, SCOPE_HEIGHT});
    Edition edition = edition_of(folio->player, memory->scope);
    bool has_come = starmap_read(&memory->map, folio) && replica_has(folio->player, "news");
    if (!has_come || !edition.count) {
        ui->column = list;
        ui_paragraph(ui, STYLE_BODY,
                     has_come ? "Nothing of the kind has happened lately."
                              : "The news is on its way.");
        return;
    }
    const ReplicaEntity *item = present_list(memory, ui, list, &edition);
    memory->chosen = replica_number(item, "id", 0);
    double left = list.width + GUTTER;
    present_story(memory, folio, ui, (Box){box.x + left, box.y, box.width - left, box.height},
                  item);
}

static void close_page(void *kept) {
    starmap_free(&((Memory *)kept)->map);
}

const Page news_page = {
    .name = "News", .size = sizeof(Memory), .present = present, .close = close_page};
