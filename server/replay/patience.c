#include "server/replay/patience.h"

#include <math.h>

#include "common/platform.h"

void patience_renew(Patience *patience) {
    patience->left = fmin(patience->left + PATIENCE_A_TICK, patience->most);
    patience->counted_until = platform_thread_seconds();
}

bool patience_lasts(Patience *patience, Error *error) {
    double now = platform_thread_seconds();
    patience->left -= now - patience->counted_until;
    patience->counted_until = now;
    return patience->left >= 0 || error_set(error, "it takes far longer to play than a game could");
}
