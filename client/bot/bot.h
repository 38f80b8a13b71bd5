/* A headless player, who flies and shoots by what its own client shows. */
#pragma once

#include "client/net/session.h"

typedef struct {
    Session *session;
    int number;
    bool joined;
    double last_playing;
    size_t ships_seen; /* the most at once, its own included */
    double next_request;
} Bot;

void bot_start(Bot *bot, const char *address, int number);
/* Once a frame. */
void bot_update(Bot *bot, double now);
