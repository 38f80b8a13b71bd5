/* The view and its tools, as the shipyard's screen runs them. */
#pragma once

#include "client/shipyard/cursor.h"
#include "client/shipyard/paint_panel.h"
#include "client/shipyard/tools_bar.h"
#include "client/shipyard/yard_scene.h"

/* All zeros is a fresh one. */
typedef struct {
    YardScene scene;
    Cursor cursor;
    ToolsBar tools;
    PaintPanel paint;
} Editor;

const Scene *editor_compose(Editor *editor, Yard *yard, App *app);
/* Marks the ship and makes the frame's edits, so it comes before the panels. */
void editor_present_view(Editor *editor, Yard *yard, App *app, Ui *ui);
/* What lies over the view, and over the marks that panels put there. */
void editor_present_tools(Editor *editor, Yard *yard, Ui *ui);
void editor_free(Editor *editor);
