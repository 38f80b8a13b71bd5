#include "client/net/commands.h"

#include <jansson.h>
#include <string.h>

#include "common/text.h"

bool command_line_fill(CommandLine *line, const char *const *words, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (!text_is_printable(words[i], strlen(words[i]))) {
            return error_set(error, "A command must be printable UTF-8, and this is not: %s",
                             words[i]);
        }
        if (!command_line_add(line, words[i])) {
            return error_set(error, "The command is over the limit of %d words or %d bytes.",
                             MAX_COMMAND_WORDS, COMMAND_LINE_SIZE - 1);
        }
    }
    return true;
}

Answer answer_of_failure(int64_t id, const char *reason) {
    json_t *object = json_pack("{s:b,s:s}", "ok", false, "error", reason);
    Answer answer = {.id = id, .text = memory_copy_text(reason), .json = json_dumps(object, 0)};
    json_decref(object);
    return answer;
}
