#include "server/host/overload.h"

#include <math.h>
#include <stddef.h>

#include "common/log.h"

/* A tick may begin this much after its time, so that one long tick costs clients nothing. */
#define GRACE_SECONDS 0.001
/* Publishing that costs less than this is not what makes a server late. */
#define NEGLIGIBLE_SECONDS 0.002

/* Of its cost, which no cut saves. It is a guess: the averages correct it within a few ticks. */
#define FIXED_PART 0.25

#define WEIGHT_OF_NEWEST 0.125
#define LASTING_WEIGHT 0.01
#define OVERLOADED_BELOW 0.9
#define STRAINING_BELOW 0.7
#define RECOVERED_ABOVE 0.98

double overload_share(const Overload *overload, double seconds_left) {
    double room = fmax(seconds_left + GRACE_SECONDS - overload->receiving, NEGLIGIBLE_SECONDS);
    double full_cost = overload->publishing / (FIXED_PART + (1 - FIXED_PART) * overload->share);
    if (full_cost <= room) {
        return 1;
    }
    return fmax((room / full_cost - FIXED_PART) / (1 - FIXED_PART), SMALLEST_SNAPSHOT_SHARE);
}

void overload_note_receiving(Overload *overload, double cost) {
    overload->receiving += WEIGHT_OF_NEWEST * (cost - overload->receiving);
}

void overload_note_publishing(Overload *overload, double share, double cost) {
    overload->publishing += WEIGHT_OF_NEWEST * (cost - overload->publishing);
    overload->share += WEIGHT_OF_NEWEST * (share - overload->share);
    overload->lasting_share += LASTING_WEIGHT * (share - overload->lasting_share);
    if (!overload->is_overloaded && overload->lasting_share < OVERLOADED_BELOW) {
        overload->is_overloaded = true;
        log_event(LOG_WARNING, "overloaded", NULL,
                  "short of processor time: every player gets fewer snapshots until that passes");
    } else if (overload->is_overloaded && overload->lasting_share > RECOVERED_ABOVE) {
        overload->is_overloaded = false;
        log_event(LOG_INFO, "recovered", NULL, "players get all their snapshots again");
    }
    overload->is_straining = overload->is_overloaded &&
                             (overload->is_straining || overload->lasting_share < STRAINING_BELOW);
}
