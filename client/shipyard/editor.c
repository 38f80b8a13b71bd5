#include "client/shipyard/editor.h"

#include "client/app/app.h"
#include "client/shipyard/guide.h"
#include "client/shipyard/view_keys.h"
#include "client/shipyard/yard_marks.h"

const Scene *editor_compose(Editor *editor, Yard *yard, App *app) {
    /* The canvas is still the last frame's, and the layout too; before that, there is neither. */
    const Canvas *canvas = yard->layout.view.width > 0 ? &app->canvas : &(Canvas){0};
    orbit_glide(&yard->orbit, app->seconds);
    yard->camera = orbit_camera(&yard->orbit, canvas, yard->layout.view);
    return yard_scene_compose(&editor->scene, yard, app->stage, app->now);
}

void editor_present_view(Editor *editor, Yard *yard, App *app, Ui *ui) {
    yard->remark_seconds -= app->seconds;
    yard_marks_draw(yard, &editor->cursor, ui);
    guide_draw(yard, ui, app->uses_pad);
    view_take_keys(yard, ui);
    Box covered = yard->shows_help ? yard->layout.view : paint_panel_box(yard);
    cursor_follow(&editor->cursor, yard, app, ui, covered);
}

void editor_present_tools(Editor *editor, Yard *yard, Ui *ui) {
    yard_marks_draw_note(yard, &editor->cursor, ui);
    tools_bar_present(&editor->tools, yard, ui);
    paint_panel_present(&editor->paint, yard, ui);
    guide_present_help(yard, ui);
}

void editor_free(Editor *editor) {
    yard_scene_free(&editor->scene);
}
