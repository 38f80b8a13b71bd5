/* Between places in the world and points on the canvas. */
#pragma once

#include "client/scene/camera.h"
#include "client/ui/canvas.h"

typedef struct {
    Camera camera;
    Canvas *canvas;
} Plotter;

/* The unit direction in which that point looks. */
Vec3 plot_ray(const Plotter *plotter, Point point);
/* Where it meets the plane. False if that is behind the camera, or absurdly far. */
bool plot_onto_plane(const Plotter *plotter, Point point, Vec3 through, Vec3 normal, Vec3 *place);
/* Onto the level plane through a place; or, seen from nearly edge on, straight across the view. */
bool plot_onto_level(const Plotter *plotter, Point point, Vec3 through, Vec3 *place);
/* Onto the upright line through a place. */
bool plot_onto_upright(const Plotter *plotter, Point point, Vec3 through, Vec3 *place);
/* The metres that so many canvas units cover at that place. */
double plot_metres(const Plotter *plotter, Vec3 place, double units);

/* As much of it as is in the picture, shading from one colour to the other. */
void plot_line(const Plotter *plotter, Vec3 from, Vec3 to, double width, Color start, Color end);
/* A level circle. */
void plot_ring(const Plotter *plotter, Vec3 middle, double radius, double width, Color color);
