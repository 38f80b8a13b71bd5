/* What the menus say of a listed ship. */
#include <string.h>
#include <time.h>

#include "client/screens/ship_list.h"

enum { LINES = 3 };

typedef struct {
    TextStyle style;
    char text[sizeof(Error)];
} Line;

static void write_history(const ListedShip *ship, Line *line) {
    char day[64] = "";
    if (ship->log.built > 0) {
        time_t built = (time_t)ship->log.built;
        strftime(day, sizeof day, ship->file ? "Built %Y-%m-%d" : "First flown %Y-%m-%d",
                 localtime(&built));
    }
    const char *maker = ship->blueprint.maker;
    snprintf(line->text, sizeof line->text, "%s%s%s%s", maker[0] ? "Made by " : "", maker,
             maker[0] && day[0] ? "  ·  " : "", day);
}

static void write_lines(const ListedShip *ship, Line lines[LINES]) {
    lines[0] = lines[1] = (Line){.style = STYLE_NOTE};
    lines[2] = (Line){.style = style_colored(STYLE_BODY, COLOR_DANGER)};
    write_history(ship, &lines[0]);
    if (ship->log.built > 0) {
        char distance[32];
        format_distance(distance, sizeof distance, ship->log.distance);
        snprintf(lines[1].text, sizeof lines[1].text, "Flown %s  ·  Kills %.0f  ·  Parts lost %.0f",
                 distance, ship->log.kills, ship->log.parts_lost);
    }
    memcpy(lines[2].text, ship->trouble.message, sizeof lines[2].text);
}

void listed_ship_describe(const ListedShip *ship, Ui *ui) {
    Line lines[LINES];
    write_lines(ship, lines);
    for (int i = 0; i < LINES; i++) {
        ui_paragraph(ui, lines[i].style, lines[i].text);
    }
}

double listed_ship_height(const ListedShip *ship, const Ui *ui, double width) {
    Line lines[LINES];
    write_lines(ship, lines);
    double height = 0;
    for (int i = 0; i < LINES; i++) {
        height += ui_paragraph_height(ui, lines[i].style, width, lines[i].text);
    }
    return height;
}
