#include "client/admin/prompt.h"

#include "client/admin/line_editor.h"
#include "client/admin/lines.h"
#include "common/log.h"

static void tend(void *remote) {
    remote_tend(remote);
}

static char *ask_candidates(void *remote, const TypedLine *line) {
    Answer answer = remote_ask(remote, MESSAGE_COMPLETE, line->words, line->count);
    char *candidates = memory_copy_text(answer.ok ? answer.text : "");
    answer_free(&answer);
    return candidates;
}

static bool take_line(LineEditor *editor, Remote *remote, bool as_json) {
    const char *line = line_editor_read(editor);
    remote_doubt(remote);
    Answer answer;
    LineResult result = line ? line_run(remote, line, &answer) : LINE_QUIT;
    if (result == LINE_ANSWERED) {
        line_editor_remember(editor, line);
        answer_print(&answer, as_json);
        answer_free(&answer);
    }
    return result != LINE_QUIT;
}

void prompt_run(Remote *remote, bool as_json) {
    char key[KEY_TEXT_SIZE];
    key_format(&remote->server_key, key);
    log_info("Connected to %s.", remote->address);
    log_info("Server key: %s", key);
    log_info("'help' lists the commands, Tab completes them, and 'quit' or Ctrl-D leaves.");
    LineEditor *editor = line_editor_open((LineEditorDef){tend, ask_candidates, remote});
    while (take_line(editor, remote, as_json)) {
    }
    line_editor_close(editor);
}
