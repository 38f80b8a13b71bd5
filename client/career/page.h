/* The career's screen is a row of pages over the flight. Each shows reports from the server, and
 * asks it for things. */
#pragma once

#include "client/app/app.h"

/* What a page is shown with. The replica and the player are never NULL. */
typedef struct {
    App *app;
    const Replica *replica;
    const ReplicaEntity *player; /* which has the reports */
    Box box;                     /* all that the page may draw in */
    bool is_docked;
    /* A page may set these: */
    Transition next;
    const char *turn_to; /* the name of another page */
} Folio;

typedef struct {
    const char *name;
    bool needs_dock;
    size_t size; /* of what it keeps between frames, which starts as zeros */
    /* It may take the gesture of going back, which otherwise closes the screen. */
    void (*present)(void *memory, Folio *folio, Ui *ui);
    void (*close)(void *memory); /* may be NULL */
} Page;

/* Each page adds its line here, and its row to the table in career_screen.c. */
extern const Page missions_page;
extern const Page market_page;
extern const Page hangar_page;
extern const Page map_page;
extern const Page news_page;
extern const Page standing_page;
extern const Page journal_page;

/* A request that moves money or goods. It gets a ticket in `point.x`; `y` and `z` are the page's.
 * The screen shows the server's confirmation or refusal. */
void career_deal(App *app, const char *action, Particulars particulars);
/* Such as "12,500 cr". */
void credits_format(char *text, size_t size, double credits);
/* Such as "+1,200 cr". */
void profit_format(char *text, size_t size, double profit);

/* A field of a report's row; 0 if it has none. */
static inline double row_number(const ReplicaEntity *row, const char *field) {
    return replica_number(row, field, 0);
}
