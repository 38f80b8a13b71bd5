/* A server's content is in use for as long as the visit lasts, and no longer. */
#pragma once

#include "client/app/screen.h"

/* All zeros while the player's own content is in use. */
typedef struct {
    Content *home;          /* the player's own, to go back to */
    Content *offered;       /* the server's latest, whether or not it could be taken up */
    double downloading_for; /* seconds */
} Visiting;

/* At the end of each frame: takes up the link's content, or goes back to the player's own. */
void visiting_follow(App *app);
void visiting_free(Visiting *visiting);

/* Whether a download in flight has gone on long enough to be worth a bar. */
bool visiting_shows_download(const App *app);
void visiting_draw_download(const App *app, Ui *ui);

/* Puts the step in words, and returns the share that is done. */
double fetch_describe(const FetchProgress *progress, char *text, size_t size);
