/* Lines typed at a terminal, with editing, history and completion. The only user of libedit. */
#pragma once

#include "common/typed_line.h"

typedef struct {
    /* A few times a second, while it waits for a key. */
    void (*idle)(void *context);
    /* For the line's last word, one a line; the editor frees them. */
    char *(*candidates)(void *context, const TypedLine *line);
    void *context;
} LineEditorDef;

typedef struct LineEditor LineEditor;

LineEditor *line_editor_open(LineEditorDef def);
void line_editor_close(LineEditor *editor);
/* Good until the next call; NULL at the end of input. Ctrl-C gives an empty line. */
const char *line_editor_read(LineEditor *editor);
/* Adds it to the history, and to that of later runs. */
void line_editor_remember(LineEditor *editor, const char *line);
