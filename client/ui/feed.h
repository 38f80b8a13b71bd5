/* The chat log and the kill feed: the server's latest notices, which fade. */
#pragma once

#include "client/ui/widgets.h"

enum { FEED_LENGTH = 10 };

typedef struct {
    SessionNotice notice;
    double time;
} FeedEntry;

typedef struct {
    FeedEntry items[FEED_LENGTH]; /* the latest first */
    size_t count;
} FeedColumn;

/* All zeros is an empty one. */
typedef struct {
    FeedColumn talk, kills;
} Feed;

void feed_add(Feed *feed, const SessionNotice *notice, double now);
/* At the left, up from `foot` toward `top`. With `recall`, all the last lines show again. */
void feed_draw_talk(const Feed *feed, double now, bool recall, double top, double foot, Ui *ui);
/* At the right, down from `top` toward `foot`. */
void feed_draw_kills(const Feed *feed, double now, double top, double foot, Ui *ui);
