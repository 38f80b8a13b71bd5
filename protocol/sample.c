#include "protocol/sample_steps.h"

/* To the nearest, without the library's calls, since every form pays for it on every tick. */
static inline int64_t to_steps(double value, int64_t steps, int64_t largest) {
    double scaled = value * (double)steps;
    if (fabs(scaled) < (double)largest) {
        return (int64_t)(scaled + copysign(0.5, scaled));
    }
    return isnan(scaled) ? 0 : (scaled < 0 ? -largest : largest);
}

Sample sample_of(const Motion *motion, int64_t tick, uint8_t epoch, bool fine) {
    Sample sample = {.tick = tick, .epoch = epoch % (1 << EPOCH_BITS), .fine = fine};
    int64_t scale = scale_of(&sample);
    Quat unit = quat_unit(motion->orientation);
    const double q[] = {unit.x, unit.y, unit.z, unit.w};
    for (uint8_t i = 1; i < 4; i++) {
        sample.largest = fabs(q[i]) > fabs(q[sample.largest]) ? i : sample.largest;
    }
    double sign = q[sample.largest] < 0 ? -1 : 1;
    for (int i = 0; i < 3; i++) {
        sample.position[i] =
            to_steps(vec3_get(motion->position, i), POSITION_STEPS * scale, LARGEST_POSITION);
        sample.velocity[i] = (int32_t)to_steps(vec3_get(motion->velocity, i),
                                               VELOCITY_STEPS * scale, LARGEST_VELOCITY);
        sample.spin[i] =
            (int32_t)to_steps(vec3_get(motion->spin, i), SPIN_STEPS * scale, LARGEST_SPIN);
        sample.turn[i] = (int16_t)to_steps(sign * q[part_of(i, sample.largest)], TURN_STEPS * scale,
                                           TURN_STEPS * scale);
    }
    return sample;
}

/* Past the limit it is a blow, which says nothing of the ticks to come. */
void sample_set_acceleration(Sample *sample, Vec3 velocity_change, int64_t ticks) {
    int64_t scale = scale_of(sample);
    Vec3 each_tick = vec3_scale(velocity_change, 1 / (double)ticks);
    for (int i = 0; i < 3; i++) {
        int64_t limit = LARGEST_ACCELERATION * scale;
        int64_t steps = to_steps(vec3_get(each_tick, i), 2 * VELOCITY_STEPS * scale, limit + 1);
        sample->acceleration[i] = (int16_t)(llabs(steps) > limit ? 0 : steps);
    }
}

Motion sample_motion(const Sample *sample) {
    double scale = (double)scale_of(sample);
    double position[3];
    double q[4];
    double rest = 1;
    for (int i = 0; i < 3; i++) {
        double part = sample->turn[i] / (TURN_STEPS * scale);
        q[part_of(i, sample->largest)] = part;
        rest -= part * part;
        position[i] = (double)sample->position[i] / (POSITION_STEPS * scale);
    }
    q[sample->largest] = sqrt(fmax(rest, 0));
    Vec3 velocity = {sample->velocity[0], sample->velocity[1], sample->velocity[2]};
    Vec3 spin = {sample->spin[0], sample->spin[1], sample->spin[2]};
    return (Motion){.position = {position[0], position[1], position[2]},
                    .orientation = quat_unit((Quat){q[0], q[1], q[2], q[3]}),
                    .velocity = vec3_scale(velocity, 1 / (VELOCITY_STEPS * scale)),
                    .spin = vec3_scale(spin, 1 / (SPIN_STEPS * scale))};
}

void history_add(History *history, const Sample *sample) {
    Sample *place = &history->samples[sample->tick % HISTORY_TICKS];
    if (sample->tick >= place->tick) {
        *place = *sample;
    }
}

const Sample *history_at(const History *history, int64_t tick) {
    const Sample *sample = tick > 0 ? &history->samples[tick % HISTORY_TICKS] : NULL;
    return sample && sample->tick == tick ? sample : NULL;
}
