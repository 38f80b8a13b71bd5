/* Laying the HUD's marks over things in the world. */
#pragma once

#include "client/ui/template.h"
#include "client/ui/widgets.h"

#define MARK_LINE 1.6

/* The names that a frame has drawn, so that none covers another. */
typedef struct {
    Box boxes[96];
    size_t count;
} Names;

Point point_along(Point from, double angle, double distance);
/* Canvas units that a length at that place covers. */
double mark_size(const Camera *camera, const Canvas *canvas, Vec3 place, double metres);
/* False if it is out of the picture. `point` is set unless it is behind the camera. */
bool mark_project(const Camera *camera, const Canvas *canvas, Vec3 place, Point *point);
/* On an ellipse round the middle, pointing the shortest way to turn. `reach` is a share of the
 * picture's height. Returns a place just inside it, for a note. */
Point mark_arrow(const Camera *camera, Canvas *canvas, Vec3 place, double reach, double size,
                 Color color);
/* Four corners, `half` from the middle each way. */
void mark_brackets(Canvas *canvas, Point center, double half, double width, Color color);
/* The `half` that goes round a form. */
double mark_bracket_size(const Camera *camera, const Canvas *canvas, const ReplicaEntity *entity);
/* A line of text on a dark strip, so that it can be read against a sunlit hull. */
void mark_note(Ui *ui, Point middle, TextStyle style, const char *text);
/* The same, cut short if it is wider than `widest`. */
void mark_label(Ui *ui, Point middle, double widest, TextStyle style, const char *text);
/* A label on something in the world, which gives way to the panels. */
void mark_tag(Ui *ui, Point middle, TextStyle style, const char *text);
/* A tag, which is left out if it would cover an earlier one. */
void mark_name(Names *names, Point middle, TextStyle style, const char *text, Ui *ui);
/* Later names then keep off every panel and strip that has been drawn. */
void mark_keep_names_off_backings(Names *names, const Canvas *canvas);
/* Text lies over every shape. So once the panels are drawn, this takes away each tag that is on
 * one, or in that box. */
void mark_clear_panels(Canvas *canvas, Box also);

/* Whether it is quarry that the player's ship is hostile to. */
bool mark_is_foe(const ReplicaEntity *entity, const Subjects *subjects);
/* Whether it is on the player's team, or on a side that thinks well of the player. */
bool mark_is_friend(const ReplicaEntity *entity, const Subjects *subjects);
