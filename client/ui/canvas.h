/* One frame's interface, as flat shapes and text for a display to draw. Its units do not
 * depend on the window's size: the picture is at least 1,100 by 720 until it is zoomed, from its
 * top left. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/memory.h"
#include "common/presentation/color.h"

enum { CANVAS_TEXT_SIZE = 256 };

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, width, height;
} Box;

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_TITLE, FONT_COUNT } Font;
typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    double size;
    Font font;
    Color color;
    Align align;
} TextStyle;

/* A square of pixels that never change. */
typedef struct {
    uint64_t id;     /* no other picture has had it */
    int size;        /* pixels a side */
    uint8_t *pixels; /* sRGB times alpha, and alpha; the top row first */
} Picture;

/* A rectangle with round corners, which also serves as a line, a disc and a ring. */
typedef struct {
    Point center;
    Point half;    /* half its length and half its breadth */
    Point heading; /* the unit direction of its length */
    double corner; /* radius */
    double stroke; /* 0 fills it */
    Color color, end_color;
    const Picture *picture; /* shown through it in place of its colour; may be NULL */
    Point picture_corner;   /* its top left, which clipping does not move */
    bool is_tag;            /* the strip under the words of a mark in the world */
} Plate;

/* A triangle with hard edges. */
typedef struct {
    Point corners[3];
    Color color;
    size_t above; /* how many plates lie under it */
} Facet;

typedef struct {
    Point at; /* level with the middle of the line */
    TextStyle style;
    char text[CANVAS_TEXT_SIZE];
} Label;

typedef struct {
    double width, height;
    double scale;   /* pixels a unit */
    bool is_steady; /* nothing on it may blink or flash */
    ARRAY(Plate) plates;
    ARRAY(Facet) facets;
    ARRAY(Label) labels; /* over all the plates */
} Canvas;

/* Empties the canvas and fits it to a picture of that many pixels. */
void canvas_begin(Canvas *canvas, int width, int height);
/* Makes all that is drawn larger or smaller, as far as it still fits and can be read. */
void canvas_zoom(Canvas *canvas, double factor);
/* Undoes any enlargement, for a page that needs all the room. Nothing may be on it yet. */
void canvas_limit_zoom(Canvas *canvas);
void canvas_free(Canvas *canvas);
/* Trims all but the first so many plates, facets and labels to the top and foot of `view`. */
void canvas_clip(Canvas *canvas, size_t plates, size_t facets, size_t labels, Box view);

void canvas_fill(Canvas *canvas, Box box, double corner, Color color);
/* The same, under all but the first `plates`, for a panel whose size its contents decide. */
void canvas_fill_beneath(Canvas *canvas, size_t plates, Box box, double corner, Color color);
void canvas_outline(Canvas *canvas, Box box, double corner, Color color);
/* Shades from left to right. */
void canvas_gradient(Canvas *canvas, Box box, Color left, Color right);
void canvas_line(Canvas *canvas, Point from, Point to, double width, Color color);
/* Lines from corner to corner, and back to the first. */
void canvas_loop(Canvas *canvas, const Point *corners, size_t count, double width, Color color);
/* Fills a convex shape. A loop round it softens its edge. */
void canvas_polygon(Canvas *canvas, const Point *corners, size_t count, Color color);
/* A `stroke` of 0 makes a disc. */
void canvas_circle(Canvas *canvas, Point center, double radius, double stroke, Color color);
/* A gauge, filled to `share`. */
void canvas_bar(Canvas *canvas, Box box, double share, Color color);
/* Pixel for pixel. It is borrowed until the canvas has been drawn. */
void canvas_picture(Canvas *canvas, Point center, const Picture *picture);
void canvas_text(Canvas *canvas, Point at, TextStyle style, const char *text);

Color color_faded(Color color, double share);
Color color_mixed(Color from, Color to, double share);
bool box_contains(Box box, Point point);
