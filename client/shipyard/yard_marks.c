#include "client/shipyard/yard_marks.h"

#include "client/shipyard/hand.h"
#include "client/shipyard/objection.h"
#include "client/shipyard/selection.h"
#include "client/shipyard/yard_scene.h"
#include "client/ui/marks.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"
#include "common/content/polygon.h"

/* Past this many parts of a kind, only their silhouettes are drawn. */
enum { MOST_TINTED = 40, MOST_CORNERS = 64, VIEW_SIDES = 4 };

static const double CREASE_COSINE = 0.8;
static const double NOTE_DROP = 48;

typedef struct {
    const Yard *yard;
    Ui *ui;
    Vec3 sides[VIEW_SIDES]; /* the outward normals of planes through the camera and the view's edges
                             */
} Overlay;

typedef struct {
    Color color;
    double width;
    double tint; /* the opacity of its faces */
} Ink;

static Overlay overlay_of(const Yard *yard, Ui *ui) {
    Box view = yard->layout.view;
    Point corners[] = {{view.x, view.y},
                       {view.x, view.y + view.height},
                       {view.x + view.width, view.y + view.height},
                       {view.x + view.width, view.y}};
    Overlay overlay = {.yard = yard, .ui = ui};
    for (int i = 0; i < VIEW_SIDES; i++) {
        overlay.sides[i] = vec3_cross(
            camera_ray(&yard->camera, ui->canvas, corners[i]).direction,
            camera_ray(&yard->camera, ui->canvas, corners[(i + 1) % VIEW_SIDES]).direction);
    }
    return overlay;
}

static Point on_canvas(const Overlay *overlay, Vec3 point) {
    Point place;
    yard_project(overlay->yard, overlay->ui->canvas, point, &place);
    return place;
}

static void draw_edge(const Overlay *overlay, Vec3 from, Vec3 to, Ink ink) {
    Vec3 eye = overlay->yard->camera.position;
    for (int i = 0; i < VIEW_SIDES; i++) {
        double from_out = vec3_dot(overlay->sides[i], vec3_sub(from, eye));
        double to_out = vec3_dot(overlay->sides[i], vec3_sub(to, eye));
        if (from_out >= 0 && to_out >= 0) {
            return;
        }
        if (from_out > 0 || to_out > 0) {
            *(from_out > 0 ? &from : &to) = vec3_lerp(from, to, from_out / (from_out - to_out));
        }
    }
    Point ends[] = {on_canvas(overlay, from), on_canvas(overlay, to)};
    if (ink.width > 1) { /* so that it shows on a white hull */
        canvas_line(overlay->ui->canvas, ends[0], ends[1], ink.width + 2,
                    color_faded(COLOR_SHADE, 0.45));
    }
    canvas_line(overlay->ui->canvas, ends[0], ends[1], ink.width, ink.color);
}

static void tint_face(const Overlay *overlay, const Hull *hull, const HullFace *face, Color color) {
    Polygon polygon = polygon_of_face(hull, face);
    for (int i = 0; i < VIEW_SIDES; i++) {
        Vec3 side = overlay->sides[i];
        polygon_clip(&polygon, side, vec3_dot(side, overlay->yard->camera.position));
    }
    Point corners[MOST_CORNERS];
    size_t count = 0;
    for (; count < polygon.count && count < MOST_CORNERS; count++) {
        corners[count] = on_canvas(overlay, polygon.items[count]);
    }
    canvas_polygon(overlay->ui->canvas, corners, count, color);
    free(polygon.items);
}

static bool faces_camera(const Overlay *overlay, const HullFace *face) {
    return vec3_dot(face->normal, overlay->yard->camera.position) > face->offset;
}

static void draw_hull(const Overlay *overlay, const Hull *hull, Ink ink) {
    for (size_t i = 0; ink.tint > 0 && i < hull->face_count; i++) {
        if (faces_camera(overlay, &hull->faces[i])) {
            tint_face(overlay, hull, &hull->faces[i], color_faded(ink.color, ink.tint));
        }
    }
    for (size_t i = 0; i < hull->edge_count; i++) {
        const HullEdge *edge = &hull->edges[i];
        const HullFace *left = &hull->faces[edge->left];
        const HullFace *right = &hull->faces[edge->right];
        int seen = faces_camera(overlay, left) + faces_camera(overlay, right);
        bool is_crease = ink.tint > 0 && vec3_dot(left->normal, right->normal) < CREASE_COSINE;
        if (seen == 1 || (seen == 2 && is_crease)) {
            draw_edge(overlay, hull->points[edge->from], hull->points[edge->to], ink);
        }
    }
}

static void draw_part(const Overlay *overlay, const FittedPart *part, Ink ink) {
    for (size_t i = 0; i < part->placed.part->hull_count; i++) {
        draw_hull(overlay, &part->hulls[i], ink);
    }
}

static Ink ink_for(Color color, size_t count, double tint) {
    return count > MOST_TINTED ? (Ink){color_faded(color, 0.5), 1, 0} : (Ink){color, 1.3, tint};
}

static bool is_faulty(const FittedPart *part) {
    return part->is_loose || part->overlaps != NO_PART;
}

static void draw_faults(const Overlay *overlay) {
    const BlueprintFit *fit = &overlay->yard->fit;
    Ink ink = ink_for(COLOR_DANGER, fit->loose_count + fit->overlapping_count, 0.22);
    for (size_t i = 0; i < fit->parts.count; i++) {
        if (is_faulty(&fit->parts.items[i]) && !overlay->yard->holding.lifted[i]) {
            draw_part(overlay, &fit->parts.items[i], ink);
        }
    }
}

/* A tint would hide the colour that is being chosen. */
static void draw_selection(const Overlay *overlay) {
    const Yard *yard = overlay->yard;
    bool marked[MAX_PARTS];
    selection_with_twins(yard, marked);
    Ink ink = ink_for(COLOR_ACCENT, selection_count(yard), yard->shows_paint ? 0 : 0.28);
    Ink of_twin = {color_faded(ink.color, 0.45), 1, 0};
    for (size_t i = 0; i < yard->fit.parts.count; i++) {
        if (marked[i]) {
            draw_part(overlay, &yard->fit.parts.items[i], yard->selected[i] ? ink : of_twin);
        }
    }
}

static void draw_hand(const Overlay *overlay) {
    const Yard *yard = overlay->yard;
    const Holding *holding = &yard->holding;
    Color refused = holding->is_adrift ? COLOR_QUIET : COLOR_DANGER;
    Ink ink = yard->hand_fits ? ink_for(COLOR_GOOD, yard->hand.parts.count, 0.1)
                              : ink_for(refused, yard->hand.parts.count, 0.3);
    for (size_t i = 0; i < holding->fit.parts.count; i++) {
        if (trial_holds(holding, i)) {
            draw_part(overlay, &holding->fit.parts.items[i], ink);
        }
    }
    if (holding->blocker != NO_PART) {
        draw_part(overlay, &holding->fit.parts.items[holding->blocker],
                  (Ink){COLOR_TARGET, 1.6, 0.25});
    }
}

static void draw_tag(const Overlay *overlay, Vec3 point, TextStyle style, const char *text) {
    Box view = overlay->yard->layout.view;
    double margin = ui_text_width(overlay->ui, style, text) / 2 + style.size;
    Point place;
    if (yard_project(overlay->yard, overlay->ui->canvas, point, &place) &&
        box_contains(view, place)) {
        place.x = clamp(place.x, view.x + margin, view.x + view.width - margin);
        place.y = clamp(place.y, view.y + style.size, view.y + view.height - style.size);
        mark_note(overlay->ui, place, style, text);
    }
}

/* They show once there is more than one group, or a gun is selected. */
static void draw_groups(const Overlay *overlay) {
    const Yard *yard = overlay->yard;
    const PlacedPart *parts = yard->ship.parts.items;
    bool matter = false;
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        matter |= parts[i].part->gun_count > 0 && (yard->selected[i] || parts[i].group > 1);
    }
    for (size_t i = 0; matter && i < yard->ship.parts.count; i++) {
        if (parts[i].part->gun_count > 0 && !yard->holding.lifted[i]) {
            char number[] = {(char)('0' + parts[i].group), '\0'};
            draw_tag(overlay, parts[i].center, style_colored(STYLE_CAPTION, COLOR_TARGET), number);
        }
    }
}

/* It names the floor's arrow, so the ship hides them both. */
static void draw_forward(const Overlay *overlay) {
    const Yard *yard = overlay->yard;
    Floor ground = yard_floor(yard);
    Vec3 tip = {0, ground.height, ground.arrow - 0.5 * ground.pitch};
    Vec3 eye = yard->camera.position;
    if (pick_part(&yard->fit, (Ray){tip, vec3_unit(vec3_sub(eye, tip))}) == NO_PART) {
        draw_tag(overlay, tip, style_colored(STYLE_CAPTION, COLOR_ACCENT), "FORWARD");
    }
}

static const FittedPart *hovered_part(const Yard *yard, const Cursor *cursor) {
    bool is_shown = cursor->is_on_part && cursor->part < yard->fit.parts.count && !cursor->steers &&
                    cursor->drag != DRAG_BOX && !hand_is_full(yard);
    return is_shown ? &yard->fit.parts.items[cursor->part] : NULL;
}

static void draw_cursor(const Overlay *overlay, const Cursor *cursor) {
    const Yard *yard = overlay->yard;
    Canvas *canvas = overlay->ui->canvas;
    if (cursor->drag == DRAG_BOX) {
        canvas_fill(canvas, cursor_box(cursor), 0, color_faded(COLOR_ACCENT, 0.1));
        canvas_outline(canvas, cursor_box(cursor), 0, COLOR_ACCENT);
    } else if (hovered_part(yard, cursor)) {
        draw_part(overlay, hovered_part(yard, cursor),
                  (Ink){color_faded(COLOR_TEXT, 0.75), 1, 0.07});
    }
    if (cursor->is_pad && yard->focus == FOCUS_VIEW) {
        canvas_circle(canvas, cursor->at, 7, 4, COLOR_BACKING);
        canvas_circle(canvas, cursor->at, 7, 1.6, COLOR_TEXT);
    }
}

void yard_marks_draw(const Yard *yard, const Cursor *cursor, Ui *ui) {
    Overlay overlay = overlay_of(yard, ui);
    draw_faults(&overlay);
    if (!hand_is_full(yard)) {
        draw_selection(&overlay);
    } else if (hand_is_shown(yard)) {
        draw_hand(&overlay);
    }
    draw_groups(&overlay);
    draw_forward(&overlay);
    draw_cursor(&overlay, cursor);
}

/* Under the pointer, within the view, and in place of any other words there. */
static void draw_note(Ui *ui, Box view, Point at, TextStyle style, const char *text) {
    double half = fmin(ui_text_width(ui, style, text), view.width - 32) / 2;
    double drop = at.y + 2 * NOTE_DROP < view.y + view.height ? NOTE_DROP : -NOTE_DROP;
    Point middle = {clamp(at.x, view.x + half + 12, view.x + view.width - half - 12), at.y + drop};
    ui_hide_labels(ui, (Box){middle.x - half, middle.y - 10, 2 * half, 20});
    mark_label(ui, middle, 2 * half, style, text);
}

void yard_marks_draw_note(const Yard *yard, const Cursor *cursor, Ui *ui) {
    const FittedPart *part = hovered_part(yard, cursor);
    Error note = yard->holding.objection;
    TextStyle style =
        style_colored(STYLE_BODY, yard->holding.is_adrift ? COLOR_QUIET : COLOR_DANGER);
    if (part && part->overlaps != NO_PART) {
        error_set(&note, "%s overlaps %s", part->placed.part->name,
                  yard->fit.parts.items[part->overlaps].placed.part->name);
    } else if (part) {
        error_set(&note, "%s%s", part->placed.part->name, part->is_loose ? " is loose" : "");
        style = part->is_loose ? style : style_colored(STYLE_NOTE, COLOR_TEXT);
    }
    if (note.message[0] && cursor->is_in_view) {
        draw_note(ui, yard->layout.view, cursor->at, style, note.message);
    }
}
