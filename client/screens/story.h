/* What a mission adds to the flight: its briefing, its objectives and the radio. */
#pragma once

#include "client/app/app.h"
#include "client/ui/objectives.h"
#include "client/ui/radio.h"

/* All zeros is a fresh one. */
typedef struct {
    Radio radio;
    ARRAY(SessionNotice) other_notices;
    char briefed[CONTENT_ID_SIZE]; /* the scenario; a rematch needs no second briefing */
    bool is_briefing_due;
    char statuses[MAX_OBJECTIVES][16]; /* as they were last logged */
} Story;

void story_free(Story *story);
/* The rest need a replica. */
bool story_is_told(const Replica *replica);
/* The two paragraphs of a mission's briefing, or of any other game's. Either may be "". */
const char *story_briefing(const Replica *replica);
const char *story_advice(const Replica *replica);
/* Asks the server to hold the mission, if the player has yet to read its briefing. */
void story_prepare_briefing(Story *story, App *app);
/* Takes the radio's notices out of the link, so that the chat log does not repeat them. */
void story_listen(Story *story, App *app);
void story_draw(const Story *story, const MarkerView *view, const App *app, Ui *ui);

Keyboard keyboard_of(const App *app);
enum { STORY_GAP = 16 };
/* Starts a page of text beside a mission's objectives. The text scrolls until ui_scroll_end, and
 * leaves room for a gap and that many buttons. */
void story_open_page(Ui *ui, const Replica *replica, const char *title, int buttons);
Screen *briefing_screen(App *app);
