#include "server/physics/shapes.h"

#include "server/physics/geometry.h"

enum { STEPS_KEPT_UNUSED = 3600 };

/* ODE keeps pointers to these arrays. Points are about the hull's centre, as it requires. */
typedef struct {
    dReal *planes;
    dReal *points;
    unsigned *polygons;
    dGeomID geoms[2];
} Convex;

struct Shape {
    const Design *design;
    Convex *convexes; /* each made when first needed */
    int steps_unused;
};

static void copy_vec3(dReal *out, Vec3 v) {
    out[0] = v.x;
    out[1] = v.y;
    out[2] = v.z;
}

static void make_convex(Convex *convex, const Hull *hull) {
    convex->planes = memory_new(hull->face_count * 4, sizeof(dReal));
    convex->points = memory_new(hull->point_count * 3, sizeof(dReal));
    convex->polygons = memory_new(hull->face_count + hull->corner_count, sizeof(unsigned));
    for (size_t i = 0; i < hull->point_count; i++) {
        copy_vec3(convex->points + i * 3, vec3_sub(hull->points[i], hull->center));
    }
    unsigned *polygon = convex->polygons;
    for (size_t i = 0; i < hull->face_count; i++) {
        const HullFace *face = &hull->faces[i];
        copy_vec3(convex->planes + i * 4, face->normal);
        convex->planes[i * 4 + 3] = face->offset - vec3_dot(face->normal, hull->center);
        *polygon++ = face->corner_count;
        for (size_t corner = 0; corner < face->corner_count; corner++) {
            *polygon++ = hull->corners[face->first_corner + corner];
        }
    }
    for (int side = 0; side < 2; side++) {
        convex->geoms[side] =
            dCreateConvex(NULL, convex->planes, (unsigned)hull->face_count, convex->points,
                          (unsigned)hull->point_count, convex->polygons);
    }
}

static Shape *shape_of(Shapes *shapes, const Design *design) {
    for (size_t i = 0; i < shapes->shapes.count; i++) {
        if (shapes->shapes.items[i]->design == design) {
            return shapes->shapes.items[i];
        }
    }
    Shape *shape = memory_new(1, sizeof *shape);
    shape->design = design_retain(design);
    shape->convexes = memory_new(design->hull_count, sizeof *shape->convexes);
    ARRAY_PUSH(shapes->shapes, shape);
    return shape;
}

/* A variant has the hulls of its whole design, in their order, with some left out. */
static size_t place_in_whole(const Design *design, size_t hull) {
    size_t place = hull;
    while (design->whole->hulls[place].hull.points != design->hulls[hull].hull.points) {
        place++;
    }
    return place;
}

dGeomID shapes_pose(Shapes *shapes, const Body *body, size_t hull, int side) {
    const Hull *source = &body->design->hulls[hull].hull;
    Shape *shape = shape_of(shapes, body->design->whole);
    shape->steps_unused = 0;
    Convex *convex = &shape->convexes[place_in_whole(body->design, hull)];
    if (!convex->planes) {
        make_convex(convex, source);
    }
    Vec3 center = design_to_world(body->design, &body->pose, source->center);
    Quat q = body->pose.orientation;
    dGeomSetPosition(convex->geoms[side], center.x, center.y, center.z);
    dGeomSetQuaternion(convex->geoms[side], (dQuaternion){q.w, q.x, q.y, q.z});
    return convex->geoms[side];
}

static void destroy_shape(Shape *shape) {
    for (size_t i = 0; i < shape->design->hull_count; i++) {
        Convex *convex = &shape->convexes[i];
        if (convex->planes) {
            dGeomDestroy(convex->geoms[0]);
            dGeomDestroy(convex->geoms[1]);
        }
        free(convex->planes);
        free(convex->points);
        free(convex->polygons);
    }
    design_release(shape->design);
    free(shape->convexes);
    free(shape);
}

void shapes_age(Shapes *shapes) {
    for (size_t i = shapes->shapes.count; i-- > 0;) {
        Shape *shape = shapes->shapes.items[i];
        if (++shape->steps_unused > STEPS_KEPT_UNUSED) {
            destroy_shape(shape);
            shapes->shapes.items[i] = shapes->shapes.items[--shapes->shapes.count];
        }
    }
}

void shapes_free(Shapes *shapes) {
    for (size_t i = 0; i < shapes->shapes.count; i++) {
        destroy_shape(shapes->shapes.items[i]);
    }
    free(shapes->shapes.items);
}
