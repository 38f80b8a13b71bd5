#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "client/admin/line_editor.h"

#include <histedit.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "common/platform.h"
#include "common/text.h"

enum { HISTORY_LENGTH = 1000, TENDING_MS = 200, LIST_WIDTH = 78 };

struct LineEditor {
    LineEditorDef def;
    EditLine *terminal;
    History *history;
    char history_path[PATH_SIZE + 16];
};

static volatile sig_atomic_t was_interrupted;

static void note_interrupt(int number) {
    (void)number;
    was_interrupted = true;
}

static LineEditor *editor_of(EditLine *terminal) {
    void *editor = NULL;
    el_get(terminal, EL_CLIENTDATA, &editor);
    return editor;
}

static const char *prompt_text(EditLine *terminal) {
    (void)terminal;
    return "driftyard> ";
}

/* False after Ctrl-C. */
static bool await_key(const LineEditor *editor) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    while (!was_interrupted && poll(&input, 1, TENDING_MS) <= 0) {
        editor->def.idle(editor->def.context);
    }
    return !was_interrupted;
}

/* In place of libedit's own reader, which would leave the link to time out. */
static int read_character(EditLine *terminal, wchar_t *character) {
    mbstate_t state = {0};
    char byte = 0;
    while (await_key(editor_of(terminal)) && read(STDIN_FILENO, &byte, 1) == 1) {
        size_t result = mbrtowc(character, &byte, 1, &state);
        if (result <= 1) {
            return 1;
        }
        state = result == (size_t)-1 ? (mbstate_t){0} : state;
    }
    return 0;
}

static void list_candidates(const char *candidates) {
    size_t column = LIST_WIDTH;
    for (const char *at = candidates; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        bool wraps = column + 2 + length > LIST_WIDTH;
        printf("%s%.*s", wraps ? "\n" : "  ", (int)length, at);
        column = (wraps ? 0 : column + 2) + length;
        at += length;
    }
    putchar('\n');
}

static unsigned char complete(EditLine *terminal, int key) {
    (void)key;
    const LineInfo *info = el_line(terminal);
    char line[TYPED_LINE_SIZE];
    TypedLine typed;
    int length = (int)(info->cursor - info->buffer);
    snprintf(line, sizeof line, "%.*s", length, info->buffer);
    if (length >= TYPED_LINE_SIZE || !typed_line_split_unfinished(line, &typed)) {
        return CC_ERROR;
    }
    LineEditorDef def = editor_of(terminal)->def;
    char *candidates = def.candidates(def.context, &typed);
    char completed[TYPED_LINE_SIZE];
    size_t count = typed_line_complete(line, candidates, completed);
    const LineInfoW *wide = el_wline(terminal);
    el_deletestr(terminal, (int)(wide->cursor - wide->buffer));
    el_insertstr(terminal, completed);
    if (count > 1) {
        list_candidates(candidates);
    }
    free(candidates);
    return count > 1 ? CC_REDISPLAY : count ? CC_REFRESH : CC_REFRESH_BEEP;
}

static void load_history(LineEditor *editor) {
    HistEvent event;
    history(editor->history, &event, H_CLEAR);
    history(editor->history, &event, H_LOAD, editor->history_path);
}

static void open_history(LineEditor *editor) {
    char folder[PATH_SIZE];
    platform_user_folder(folder, USER_FOLDER_DATA);
    snprintf(editor->history_path, sizeof editor->history_path, "%s/admin-history", folder);
    platform_make_folder(folder, &(Error){{0}}); /* without it, history lasts for this run */
    HistEvent event;
    editor->history = history_init();
    history(editor->history, &event, H_SETSIZE, HISTORY_LENGTH);
    history(editor->history, &event, H_SETUNIQUE, 1);
    load_history(editor);
}

/* The file is read again first, so that two prompts at once keep each other's lines. */
void line_editor_remember(LineEditor *editor, const char *line) {
    HistEvent event;
    if (access(editor->history_path, W_OK) == 0) {
        load_history(editor);
    }
    history(editor->history, &event, H_ENTER, line);
    history(editor->history, &event, H_SAVE, editor->history_path);
}

static void open_terminal(LineEditor *editor) {
    setlocale(LC_CTYPE, "C.UTF-8"); /* the wire's encoding; a container names no locale */
    EditLine *terminal = el_init("driftyard-admin", stdin, stdout, stderr);
    el_set(terminal, EL_CLIENTDATA, editor);
    el_set(terminal, EL_EDITOR, "emacs");
    el_set(terminal, EL_SIGNAL, 1);
    el_set(terminal, EL_PROMPT, prompt_text);
    el_set(terminal, EL_HIST, history, editor->history);
    el_wset(terminal, EL_GETCFN, read_character);
    el_set(terminal, EL_ADDFN, "complete", "Complete a word", complete);
    el_set(terminal, EL_BIND, "^I", "complete", NULL);
    el_set(terminal, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(terminal, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(terminal, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_source(terminal, NULL);
    editor->terminal = terminal;
}

/* Ctrl-C drops the line that is being typed. At any other time it ends the program. */
const char *line_editor_read(LineEditor *editor) {
    was_interrupted = false;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, NULL);
    int length = 0;
    const char *line = el_gets(editor->terminal, &length);
    signal(SIGINT, SIG_DFL);
    bool is_entered = !was_interrupted && line && text_ends_with(line, "\n");
    if (!is_entered) {
        putchar('\n');
    }
    return is_entered ? line : was_interrupted ? "" : NULL;
}

LineEditor *line_editor_open(LineEditorDef def) {
    LineEditor *editor = memory_new(1, sizeof *editor);
    editor->def = def;
    open_history(editor);
    open_terminal(editor);
    return editor;
}

void line_editor_close(LineEditor *editor) {
    el_end(editor->terminal);
    history_end(editor->history);
    free(editor);
}
