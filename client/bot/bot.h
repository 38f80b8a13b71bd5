/* A headless player, who flies and shoots by what its own client shows. */
#pragma once

#include "client/bot/lookout.h"
#include "client/bot/trader.h"

typedef struct {
    Session *session;
    int number;
    Tally tally;
    Lookout lookout;
    size_t frames;
    double round_shots, round_hits;
    double next_request;
    Trader *trader; /* NULL unless it plays a career */
} Bot;

void bot_start(Bot *bot, const SessionDef *def, int number);
/* Once a frame. */
void bot_update(Bot *bot, double now);
/* Why it is not playing, or NULL if it is. */
const char *bot_trouble(const Bot *bot);
