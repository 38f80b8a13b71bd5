#include "client/career/page.h"

#include <stdio.h>

#include "common/credits.h"

void career_deal(App *app, const char *action, Particulars particulars) {
    /* The server's count lags while deals are on their way, and ours starts anew with the game. */
    double last = replica_number(replica_player(app->link.replica), "status.ticket", 0);
    app->career.ticket = fmax(app->career.ticket, last) + 1;
    particulars.point.x = app->career.ticket;
    app->services.network->ask(app->services.network, action, particulars);
}

void credits_format(char *text, size_t size, double credits) {
    Credits sum = credits_text(llround(fmin(fabs(credits), 1e18)));
    snprintf(text, size, "%s%s", credits <= -0.5 ? "−" : "", sum.text);
}

void profit_format(char *text, size_t size, double profit) {
    char credits[48];
    credits_format(credits, sizeof credits, profit);
    snprintf(text, size, "%s%s", profit > 0 ? "+" : "", credits);
}
