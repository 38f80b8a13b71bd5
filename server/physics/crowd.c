#include "server/physics/crowd.h"

#include <string.h>

#include "server/physics/geometry.h"

#define MEMBERS_OF_A_CELL 2.0
#define SMALLEST_CELL 1.0 /* metres */
#define LONGEST_SIDE 64.0 /* cells */
#define SPARE 1.5         /* times as many as are wanted */

static inline uint32_t cell_along(const Crowd *crowd, int axis, double metres) {
    double cell = (metres - vec3_get(crowd->corner, axis)) / crowd->cell_metres;
    return (uint32_t)lesser(greater(cell, 0), crowd->sides[axis] - 1);
}

static inline uint32_t row_of(const Crowd *crowd, uint32_t y, uint32_t z) {
    return (z * crowd->sides[1] + y) * crowd->sides[0];
}

/* The box that an even crowd with the same mean deviation would fill. Strays barely move it. */
static void lay_out_cells(Crowd *crowd) {
    const Member *members = crowd->unsorted.items;
    double count = greater((double)crowd->unsorted.count, 1);
    Vec3 middle = VEC3_ZERO;
    for (size_t i = 0; i < crowd->unsorted.count; i++) {
        middle = vec3_add_scaled(middle, members[i].position, 1 / count);
    }
    Vec3 size = vec3_of(SMALLEST_CELL, SMALLEST_CELL, SMALLEST_CELL);
    for (size_t i = 0; i < crowd->unsorted.count; i++) {
        Vec3 off = vec3_sub(members[i].position, middle);
        size = vec3_add_scaled(size, vec3_of(fabs(off.x), fabs(off.y), fabs(off.z)), 4 / count);
    }
    double even = cbrt(size.x) * cbrt(size.y) * cbrt(size.z * MEMBERS_OF_A_CELL / count);
    crowd->cell_metres = greater(even, greater(greater(size.x, size.y), size.z) / LONGEST_SIDE);
    crowd->corner = vec3_add_scaled(middle, size, -0.5);
    for (int axis = 0; axis < 3; axis++) {
        crowd->sides[axis] = (uint32_t)(vec3_get(size, axis) / crowd->cell_metres) + 1;
    }
}

static void sort_into_cells(Crowd *crowd) {
    size_t cells = row_of(crowd, 0, crowd->sides[2]);
    size_t count = crowd->unsorted.count;
    uint32_t *starts = ARRAY_RESERVE(crowd->starts, cells + 1);
    memset(starts, 0, (cells + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        Member *member = &crowd->unsorted.items[i];
        Vec3 at = member->position;
        member->cell = row_of(crowd, cell_along(crowd, 1, at.y), cell_along(crowd, 2, at.z)) +
                       cell_along(crowd, 0, at.x);
        starts[member->cell]++;
    }
    for (size_t cell = 0; cell < cells; cell++) {
        starts[cell + 1] += starts[cell];
    }
    ARRAY_RESERVE(crowd->members, count);
    crowd->members.count = count;
    for (size_t i = 0; i < count; i++) {
        const Member *member = &crowd->unsorted.items[i];
        crowd->members.items[--starts[member->cell]] = *member;
    }
}

void crowd_gather(Crowd *crowd, const Body *bodies, size_t count, uint64_t space) {
    crowd->space = space;
    ARRAY_RESERVE(crowd->unsorted, count);
    crowd->unsorted.count = 0;
    for (uint32_t place = 0; place < count; place++) {
        if (!bodies[place].fixed && bodies[place].space == space) {
            crowd->unsorted.items[crowd->unsorted.count++] =
                (Member){.position = bodies[place].pose.position, .place = place};
        }
    }
    lay_out_cells(crowd);
    sort_into_cells(crowd);
}

double crowd_radius_for(const Crowd *crowd, size_t count) {
    return crowd->cell_metres * cbrt(SPARE * (double)count / MEMBERS_OF_A_CELL / (4 * PI / 3));
}

void crowd_search(const Crowd *crowd, Vec3 center, double radius, Indices *places) {
    uint32_t low[3];
    uint32_t high[3];
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = cell_along(crowd, axis, vec3_get(center, axis) - radius);
        high[axis] = cell_along(crowd, axis, vec3_get(center, axis) + radius);
    }
    uint32_t *found = ARRAY_RESERVE(*places, crowd->members.count + 1);
    size_t count = 0;
    for (uint32_t z = low[2]; z <= high[2]; z++) {
        for (uint32_t y = low[1]; y <= high[1]; y++) {
            const uint32_t *row = &crowd->starts.items[row_of(crowd, y, z)];
            for (uint32_t i = row[low[0]], end = row[high[0] + 1]; i < end; i++) {
                Vec3 offset = vec3_sub(crowd->members.items[i].position, center);
                found[count] = crowd->members.items[i].place;
                count += vec3_dot(offset, offset) <= radius * radius;
            }
        }
    }
    places->count = count;
}

void crowd_free(Crowd *crowd) {
    free(crowd->members.items);
    free(crowd->unsorted.items);
    free(crowd->starts.items);
}
