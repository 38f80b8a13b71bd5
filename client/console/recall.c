#include "client/console/recall.h"

#include <string.h>

#include "common/files.h"
#include "common/log.h"
#include "common/platform_files.h"
#include "common/text.h"

enum { LARGEST_FILE = 1 << 20 };

static void keep(Recall *recall, const char *line) {
    char clean[TYPED_LINE_SIZE];
    text_copy_printable(clean, sizeof clean, line);
    size_t count = recall->lines.count;
    if (count > 0 && text_equal(recall->lines.items[count - 1], clean)) {
        return;
    }
    if (count == RECALLED_LINES) {
        free(recall->lines.items[0]);
        memmove(recall->lines.items, recall->lines.items + 1,
                --recall->lines.count * sizeof(char *));
    }
    ARRAY_PUSH(recall->lines, memory_copy_text(clean));
}

void recall_load(Recall *recall, const char *folder) {
    snprintf(recall->path, sizeof recall->path, "%s/console-history", folder);
    size_t size = 0;
    char *text = file_read(recall->path, LARGEST_FILE, &size, &(Error){{0}});
    for (char *line = text ? strtok(text, "\r\n") : NULL; line; line = strtok(NULL, "\r\n")) {
        keep(recall, line);
    }
    free(text);
}

void recall_free(Recall *recall) {
    for (size_t i = 0; i < recall->lines.count; i++) {
        free(recall->lines.items[i]);
    }
    free(recall->lines.items);
}

void recall_add(Recall *recall, const char *line) {
    keep(recall, line);
    recall->depth = 0;
    TextBuffer text = {0};
    for (size_t i = 0; i < recall->lines.count; i++) {
        text_append(&text, "%s\n", recall->lines.items[i]);
    }
    Error error;
    if (recall->path[0] &&
        platform_write_file(recall->path, text.items, WRITE_HASTILY, &error) != WRITE_DONE) {
        log_warning("%s", error.message);
    }
    free(text.items);
}

void recall_step(Recall *recall, bool earlier, char line[TYPED_LINE_SIZE]) {
    if (recall->depth == (earlier ? recall->lines.count : 0)) {
        return;
    }
    if (recall->depth == 0) {
        snprintf(recall->draft, sizeof recall->draft, "%s", line);
    }
    recall->depth = earlier ? recall->depth + 1 : recall->depth - 1;
    snprintf(line, TYPED_LINE_SIZE, "%s",
             recall->depth ? recall->lines.items[recall->lines.count - recall->depth]
                           : recall->draft);
}
