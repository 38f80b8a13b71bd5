#include "client/career/page.h"

#include <stdio.h>

void career_deal(App *app, const char *action, Particulars particulars) {
    /* The server's count lags while deals are on their way, and ours starts anew with the game. */
    double last = replica_number(replica_player(app->link.replica), "status.ticket", 0);
    app->career.ticket = fmax(app->career.ticket, last) + 1;
    particulars.point.x = app->career.ticket;
    app->services.network->ask(app->services.network, action, particulars);
}

void credits_format(char *text, size_t size, double credits) {
    char digits[32];
    char grouped[48];
    int count = snprintf(digits, sizeof digits, "%.0f", fmin(fabs(credits), 1e18));
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0) {
            grouped[length++] = ',';
        }
        grouped[length++] = digits[i];
    }
    snprintf(text, size, "%s%.*s cr", credits <= -0.5 ? "−" : "", (int)length, grouped);
}
