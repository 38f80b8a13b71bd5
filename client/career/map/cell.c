#include "client/career/map/cell.h"

#include "common/math3d.h"

enum { ROUND_CORNERS = 20, SIDES = 4 };

/* It keeps what lies behind it. */
typedef struct {
    Point through, outward;
} Fence;

static double past(Fence fence, Point point) {
    return (point.x - fence.through.x) * fence.outward.x +
           (point.y - fence.through.y) * fence.outward.y;
}

static Fence side_of(Box box, int side) {
    static const Point outwards[SIDES] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    Point corner =
        side < 2 ? (Point){box.x, box.y} : (Point){box.x + box.width, box.y + box.height};
    return (Fence){corner, outwards[side]};
}

static void add_corner(Cell *cell, Point corner, int beyond) {
    if (cell->count < MOST_CELL_CORNERS) {
        cell->corners[cell->count] = corner;
        cell->beyond[cell->count++] = beyond;
    }
}

Cell cell_round(Point center, double radius) {
    Cell cell = {0};
    for (int i = 0; i < ROUND_CORNERS; i++) {
        double angle = 2 * PI * i / ROUND_CORNERS;
        add_corner(&cell, (Point){center.x + radius * cos(angle), center.y + radius * sin(angle)},
                   OPEN_SPACE);
    }
    return cell;
}

static void cut(Cell *cell, Fence fence, int beyond) {
    Cell whole = *cell;
    cell->count = 0;
    for (size_t i = 0; i < whole.count; i++) {
        Point from = whole.corners[i];
        Point to = whole.corners[(i + 1) % whole.count];
        double start = past(fence, from);
        double end = past(fence, to);
        if (start <= 0) {
            add_corner(cell, from, whole.beyond[i]);
        }
        if ((start <= 0) != (end <= 0)) {
            add_corner(cell, point_between(from, to, start / (start - end)),
                       start <= 0 ? beyond : whole.beyond[i]);
        }
    }
}

void cell_share(Cell *cell, Point own, Point other, int beyond) {
    cut(cell, (Fence){point_between(own, other, 0.5), {other.x - own.x, other.y - own.y}}, beyond);
}

void cell_clip(Cell *cell, Box view) {
    for (int side = 0; side < SIDES; side++) {
        cut(cell, side_of(view, side), OUT_OF_VIEW);
    }
}

bool line_clip(Point *from, Point *to, Box view) {
    for (int side = 0; side < SIDES; side++) {
        double start = past(side_of(view, side), *from);
        double end = past(side_of(view, side), *to);
        if (start > 0 && end > 0) {
            return false;
        }
        if (start > 0 || end > 0) {
            Point crossing = point_between(*from, *to, start / (start - end));
            *(start > 0 ? from : to) = crossing;
        }
    }
    return true;
}
