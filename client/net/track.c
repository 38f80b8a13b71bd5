#include "client/net/track.h"

#include <string.h>

/* How many are later than that time. */
static size_t count_after(const Track *track, double time) {
    size_t count = 0;
    while (count < track->count && track->waypoints[count].time > time) {
        count++;
    }
    return count;
}

void track_add(Track *track, const Waypoint *waypoint) {
    size_t place = count_after(track, waypoint->time);
    if (place == TRACK_LENGTH) {
        return;
    }
    Waypoint *at = &track->waypoints[place];
    if (place == track->count || at->time != waypoint->time) {
        track->count += track->count < TRACK_LENGTH;
        memmove(at + 1, at, (track->count - 1 - place) * sizeof *at);
        *at = *waypoint;
    } else if (at->epoch == ANY_EPOCH) {
        at->epoch = waypoint->epoch;
    }
}

static Motion coast(const Waypoint *from, double time) {
    return motion_coast(&from->motion, clamp(time - from->time, -LONGEST_COAST, LONGEST_COAST));
}

/* A cubic Bezier curve whose inner points are coasted in from the ends. It meets both waypoints'
 * poses and velocities, so a ship never kinks at one. */
static Motion between(const Waypoint *before, const Waypoint *after, double time) {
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
    size_t later = count_after(track, time);
    if (!later || later == track->count) {
        return coast(&track->waypoints[later ? later - 1 : 0], time);
    }
    const Waypoint *before = &track->waypoints[later];
    const Waypoint *after = before - 1;
    /* Across a long gap, such as a fixed form's, a curve would swing wide. */
    bool is_continuous = before->epoch == after->epoch || before->epoch == ANY_EPOCH;
    bool is_bridged = is_continuous && after->time - before->time <= 4 * LONGEST_COAST;
    return is_bridged ? between(before, after, time) : coast(before, time);
}
