#include "client/shipyard/paint_panel.h"

#include <stdio.h>

#include "client/shipyard/selection.h"
#include "client/ui/text_fit.h"
#include "client/ui/widget_parts.h"

enum { SWATCHES = 14, SLIDERS = 3, SHADES = 6 };
/* The palette's row ends with the ship's own colour, while parts are selected. */
enum { PALETTE_ROW, FIRST_SLIDER_ROW, ROWS = FIRST_SLIDER_ROW + SLIDERS };

static const double WIDTH = 420, HEIGHT = 142, PADDING = 14;
static const double SWATCH = 28, SLIDER_PITCH = 21, NAME_WIDTH = 76;
static const double PAD_STEP = 1.0 / 36;

static const unsigned palette[SWATCHES] = {0xeef0f2, 0xbfc4cc, 0x6b7480, 0x24282e, 0xd8452f,
                                           0xe8812a, 0xf0c330, 0x7c8c3c, 0x2f9e62, 0x22a7b0,
                                           0x3c8fe0, 0x27408f, 0x7a4fc0, 0xd8609c};

static Vec3 swatch_paint(int index) {
    unsigned bytes = palette[index];
    return vec3_of((bytes >> 16) / 255.0, (bytes >> 8 & 255) / 255.0, (bytes & 255) / 255.0);
}

/* In whole bytes, so that a ship's file can give it in hexadecimal. */
static double channel_of(Vec3 mix, double offset) {
    double sixth = fmod(offset + 6 * mix.x, 6);
    return round(255 * mix.z * (1 - mix.y * clamp(fmin(sixth, 4 - sixth), 0, 1))) / 255;
}

static Vec3 paint_of_mix(Vec3 mix) {
    return vec3_of(channel_of(mix, 5), channel_of(mix, 3), channel_of(mix, 1));
}

static Vec3 mix_of_paint(Vec3 paint) {
    double most = fmax(paint.x, fmax(paint.y, paint.z));
    double spread = most - fmin(paint.x, fmin(paint.y, paint.z));
    if (spread <= 0) {
        return vec3_of(0, 0, most);
    }
    int lead = most == paint.x ? 0 : (most == paint.y ? 1 : 2);
    double lean = (vec3_get(paint, (lead + 1) % 3) - vec3_get(paint, (lead + 2) % 3)) / spread;
    return vec3_of(fmod((2 * lead + lean) / 6 + 1, 1), spread / most, most);
}

static Vec3 mix_with(Vec3 mix, int slider, double share) {
    return vec3_add_scaled(mix, vec3_axis(slider), clamp(share, 0, 1) - vec3_get(mix, slider));
}

static Color color_of(Vec3 paint) {
    return (Color){paint.x, paint.y, paint.z, 1};
}

static Vec3 current_paint(const Yard *yard) {
    for (size_t i = 0; i < yard->ship.parts.count; i++) {
        if (yard->selected[i] && yard->ship.parts.items[i].has_paint) {
            return yard->ship.parts.items[i].paint;
        }
    }
    return yard->ship.paint;
}

Box paint_panel_box(const Yard *yard) {
    Box view = yard->layout.view;
    Box box = {view.x + (view.width - WIDTH) / 2, view.y + view.height - HEIGHT - 6, WIDTH, HEIGHT};
    return yard->shows_paint ? box : (Box){0};
}

/* Draws a ring round it if it is pointed at, and says whether it was chosen. */
static bool touch(const PaintPanel *panel, const Yard *yard, Ui *ui, Box box, int column) {
    bool has_keys = yard->focus == FOCUS_TOOLS;
    bool is_pointed = box_contains(box, ui_pointer(ui));
    bool is_current = has_keys && panel->row == PALETTE_ROW && panel->column == column;
    if (has_keys ? is_current : is_pointed) {
        canvas_outline(ui->canvas, box, 2, COLOR_ACCENT);
    }
    return (is_pointed && ui_take(ui, GESTURE_PRESS)) ||
           (is_current && ui_take(ui, GESTURE_ACCEPT));
}

static void present_heading(const PaintPanel *panel, Yard *yard, Ui *ui, Box row) {
    size_t count = selection_count(yard);
    Box note = {row.x + row.width - 150, row.y, 150, row.height};
    char heading[64] = "PAINT THE SHIP";
    if (count > 0) {
        snprintf(heading, sizeof heading, "PAINT %zu PART%s", count, count == 1 ? "" : "S");
        canvas_fill(ui->canvas, note, 2, color_faded(COLOR_QUIET, 0.15));
        canvas_text(ui->canvas, row_start(note, note.width / 2),
                    style_aligned(style_colored(STYLE_NOTE, COLOR_TEXT), ALIGN_CENTER),
                    "Use the ship's colour");
    } else {
        canvas_text(ui->canvas, row_start(row, row.width), style_aligned(STYLE_NOTE, ALIGN_RIGHT),
                    "Click parts to paint them apart");
    }
    canvas_text(ui->canvas, row_start(row, 0), STYLE_CAPTION, heading);
    if (count > 0 && touch(panel, yard, ui, note, SWATCHES)) {
        selection_paint(yard, NULL, false);
    }
}

static void present_palette(const PaintPanel *panel, Yard *yard, Ui *ui, Point corner) {
    for (int i = 0; i < SWATCHES; i++) {
        Box box = {corner.x + i * SWATCH, corner.y, SWATCH, SWATCH};
        Vec3 paint = swatch_paint(i);
        canvas_fill(ui->canvas, (Box){box.x + 3, box.y + 3, SWATCH - 6, SWATCH - 6}, 1,
                    color_of(paint));
        if (vec3_distance(paint, current_paint(yard)) < 1e-3) {
            canvas_outline(ui->canvas, box, 2, COLOR_TEXT);
        }
        if (touch(panel, yard, ui, box, i)) {
            selection_paint(yard, &paint, false);
        }
    }
}

static void slide_to(PaintPanel *panel, Yard *yard, int slider, double share) {
    panel->mix = mix_with(panel->mix, slider, share);
    Vec3 paint = paint_of_mix(panel->mix);
    uint64_t before = yard->revision;
    selection_paint(yard, &paint, panel->revision == before);
    panel->revision = yard->revision == before ? panel->revision : yard->revision;
}

static void draw_track(const PaintPanel *panel, Canvas *canvas, int slider, Box track) {
    Vec3 mix = slider == 0 ? vec3_of(0, 0.8, 0.9) : panel->mix;
    for (int i = 0; i < SHADES; i++) {
        Box shade = {track.x + track.width * i / SHADES, track.y + 6, track.width / SHADES + 0.5,
                     8};
        canvas_gradient(canvas, shade,
                        color_of(paint_of_mix(mix_with(mix, slider, (double)i / SHADES))),
                        color_of(paint_of_mix(mix_with(mix, slider, (i + 1.0) / SHADES))));
    }
    double x = track.x + track.width * vec3_get(panel->mix, slider);
    canvas_fill(canvas, (Box){x - 3, track.y + 1, 6, 18}, 1, COLOR_SHADE);
    canvas_fill(canvas, (Box){x - 1.5, track.y + 2, 3, 16}, 1, COLOR_TEXT);
}

static void present_slider(PaintPanel *panel, Yard *yard, Ui *ui, int slider, Box row) {
    static const char *const names[SLIDERS] = {"Hue", "Strength", "Lightness"};
    Box track = {row.x + NAME_WIDTH, row.y, row.width - NAME_WIDTH - 3, row.height};
    bool has_keys = yard->focus == FOCUS_TOOLS && panel->row == FIRST_SLIDER_ROW + slider;
    if (box_contains(track, ui_pointer(ui)) && ui_take(ui, GESTURE_PRESS)) {
        panel->held = slider + 1;
        panel->revision = 0;
    }
    int step = has_keys ? ui_take(ui, GESTURE_RIGHT) - ui_take(ui, GESTURE_LEFT) : 0;
    if (panel->held == slider + 1) {
        slide_to(panel, yard, slider, (ui_pointer(ui).x - track.x) / track.width);
    } else if (step != 0) {
        slide_to(panel, yard, slider, vec3_get(panel->mix, slider) + step * PAD_STEP);
    }
    canvas_text(ui->canvas, row_start(row, 3),
                style_colored(STYLE_NOTE, has_keys ? COLOR_ACCENT : COLOR_QUIET), names[slider]);
    draw_track(panel, ui->canvas, slider, track);
}

static void take_keys(PaintPanel *panel, Yard *yard, Ui *ui) {
    int columns = SWATCHES + (selection_count(yard) > 0);
    panel->row = (panel->row + ROWS + ui_take(ui, GESTURE_DOWN) - ui_take(ui, GESTURE_UP)) % ROWS;
    if (panel->row == PALETTE_ROW) {
        int step = ui_take(ui, GESTURE_RIGHT) - ui_take(ui, GESTURE_LEFT);
        panel->column = (panel->column + columns + step) % columns;
    }
    yard->shows_paint = !ui_take(ui, GESTURE_BACK);
}

void paint_panel_present(PaintPanel *panel, Yard *yard, Ui *ui) {
    if (!yard->shows_paint) {
        *panel = (PaintPanel){0};
        return;
    }
    Box box = paint_panel_box(yard);
    /* A grey has no hue of its own, so the sliders stay as they are while they still give it. */
    if (vec3_distance(paint_of_mix(panel->mix), current_paint(yard)) > 0) {
        panel->mix = mix_of_paint(current_paint(yard));
    }
    if (ui->gesture == GESTURE_PRESS && box_contains(box, ui_pointer(ui))) {
        yard->focus = FOCUS_VIEW;
    }
    ui_hide_labels(ui, box);
    canvas_fill(ui->canvas, box, 2, color_faded(COLOR_SHADE, 0.92));
    Box row = {box.x + PADDING, box.y + 9, box.width - 2 * PADDING, 22};
    present_heading(panel, yard, ui, row);
    present_palette(panel, yard, ui, (Point){row.x, box.y + 36});
    for (int i = 0; i < SLIDERS; i++) {
        row = (Box){row.x, box.y + 70 + i * SLIDER_PITCH, row.width, SLIDER_PITCH};
        present_slider(panel, yard, ui, i, row);
    }
    panel->held = ui->input->gesture == GESTURE_RELEASE ? 0 : panel->held;
    if (yard->focus == FOCUS_TOOLS) {
        take_keys(panel, yard, ui);
    }
}
