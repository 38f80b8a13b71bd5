#include "client/net/track.h"

/* 0 is the newest. */
static const Sample *sample_back(const Track *track, size_t back) {
    return &track->samples[(track->added - 1 - back) % TRACK_LENGTH];
}

void track_add(Track *track, double time, const Motion *motion) {
    if (!track->added || time > sample_back(track, 0)->time) {
        track->samples[track->added++ % TRACK_LENGTH] = (Sample){time, *motion};
    }
}

static Motion coast(const Sample *sample, double time) {
    return motion_coast(&sample->motion, clamp(time - sample->time, -LONGEST_COAST, LONGEST_COAST));
}

/* A cubic Bezier curve whose inner points are coasted in from the ends. It meets both samples'
 * poses and velocities, so a ship never kinks at a sample. */
static Motion between(const Sample *before, const Sample *after, double time) {
    double span = after->time - before->time;
    double share = (time - before->time) / span;
    Motion points[] = {before->motion, motion_coast(&before->motion, span / 3),
                       motion_coast(&after->motion, -span / 3), after->motion};
    for (size_t count = 3; count > 0; count--) {
        for (size_t i = 0; i < count; i++) {
            Motion *point = &points[i];
            point->position = vec3_lerp(point->position, point[1].position, share);
            point->orientation = quat_slerp(point->orientation, point[1].orientation, share);
        }
    }
    points[0].velocity = vec3_lerp(before->motion.velocity, after->motion.velocity, share);
    points[0].spin = vec3_lerp(before->motion.spin, after->motion.spin, share);
    return points[0];
}

Motion track_at(const Track *track, double time) {
    size_t count = track->added < TRACK_LENGTH ? track->added : TRACK_LENGTH;
    size_t back = 0;
    while (back + 1 < count && sample_back(track, back)->time > time) {
        back++;
    }
    const Sample *before = sample_back(track, back);
    if (!back || before->time > time) {
        return coast(before, time);
    }
    const Sample *after = sample_back(track, back - 1);
    /* Across a long gap, such as a fixed form's, a curve would swing wide. */
    if (after->time - before->time > 4 * LONGEST_COAST) {
        return coast(after->time - time < LONGEST_COAST ? after : before, time);
    }
    return between(before, after, time);
}
