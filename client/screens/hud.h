/* All that is drawn over the flight, and what it keeps between frames. */
#pragma once

#include "client/app/app.h"
#include "client/screens/bulletin.h"
#include "client/ui/diagram.h"
#include "client/ui/feed.h"
#include "client/ui/link_graph.h"
#include "client/ui/markers.h"

/* All zeros is a fresh one. */
typedef struct {
    Feed feed;
    Bulletin bulletin;
    LinkGraph graph;
    Diagram own, target;
    char aimed[PART_TITLE_SIZE]; /* as it was last logged */
    double age;                  /* seconds */
    char notice[CANVAS_TEXT_SIZE];
    double notice_left; /* seconds */
    bool shows_keys, is_hidden, shows_graph, shows_scores;
} Hud;

void hud_take_input(Hud *hud, const Bindings *bindings, const InputFrame *input);
void hud_listen(Hud *hud, const App *app);
/* A few words in the middle, for a moment. */
void hud_show_notice(Hud *hud, const char *text);
/* These need a replica. */
void hud_draw_scores(const App *app, Ui *ui);
void hud_draw(const Hud *hud, const MarkerView *view, const App *app, Ui *ui);
