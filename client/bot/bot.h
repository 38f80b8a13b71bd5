/* A headless player, who flies and shoots by what its own client shows. */
#pragma once

#include "client/bot/trader.h"

typedef struct {
    Session *session;
    int number;
    bool joined;
    double last_playing;
    size_t ships_seen;  /* the most at once, its own included */
    double shots, hits; /* as the server counts them, over all rounds */
    double round_shots, round_hits;
    double next_request;
    Trader *trader; /* NULL unless it plays a career */
} Bot;

/* The bot gives itself a name. */
void bot_start(Bot *bot, SessionDef def, int number);
/* Once a frame. */
void bot_update(Bot *bot, double now);
