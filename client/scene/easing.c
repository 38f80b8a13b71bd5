#include "client/scene/easing.h"

static const double RATE = 18; /* per second */

static Armament *find(Easing *easing, uint64_t key) {
    for (size_t i = 0; i < easing->count; i++) {
        if (easing->items[i].key == key) {
            return &easing->items[i];
        }
    }
    ARRAY_PUSH(*easing, (Armament){.key = key});
    return &easing->items[easing->count - 1];
}

const Armament *easing_follow(Easing *easing, const ReplicaEntity *entity, double time) {
    double angles[2 * MAX_GUNS];
    double lengths[MAX_GUNS];
    size_t angle_count = replica_numbers(entity, "turrets.angles", angles, COUNT_OF(angles));
    size_t length_count = replica_numbers(entity, "beams.lengths", lengths, COUNT_OF(lengths));
    if (angle_count + length_count == 0) {
        return NULL;
    }
    Armament *drawn = find(easing, replica_key(entity));
    double lag = exp(-RATE * fabs(time - drawn->time));
    for (size_t i = 0; i < angle_count; i++) {
        double behind =
            i < drawn->angle_count ? remainder(drawn->angles[i] - angles[i], 2 * PI) : 0;
        drawn->angles[i] = angles[i] + lag * behind;
    }
    for (size_t i = 0; i < length_count; i++) {
        /* A beam lights, goes out, and finds or loses its mark all at once. */
        double behind = i < drawn->length_count ? drawn->lengths[i] - lengths[i] : 0;
        drawn->lengths[i] = lengths[i] + (fabs(behind) < 0.5 * lengths[i] ? lag * behind : 0);
    }
    drawn->angle_count = angle_count;
    drawn->length_count = length_count;
    drawn->time = time;
    return drawn;
}

void easing_sweep(Easing *easing, double time) {
    for (size_t i = easing->count; i-- > 0;) {
        if (easing->items[i].time != time) {
            easing->items[i] = easing->items[--easing->count];
        }
    }
}
