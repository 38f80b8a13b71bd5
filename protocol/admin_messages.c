#include "protocol/admin_messages.h"

#include <string.h>

#include "common/text.h"

void admin_hello_write(Writer *writer) {
    message_begin(writer, MESSAGE_ADMIN_HELLO, 1);
    write_integer(writer, PROTOCOL_VERSION);
}

int64_t admin_hello_read(Reader *reader) {
    return read_integer(reader, 0, INT32_MAX);
}

bool command_line_add(CommandLine *line, const char *word) {
    size_t size = strlen(word) + 1;
    if (line->count == MAX_COMMAND_WORDS || size > COMMAND_LINE_SIZE - line->used ||
        !text_is_printable(word, size - 1)) {
        return false;
    }
    memcpy(line->words + line->used, word, size);
    line->used += size;
    line->count++;
    return true;
}

const char *command_line_word(const CommandLine *line, size_t index) {
    if (index >= line->count) {
        return "";
    }
    const char *word = line->words;
    for (size_t i = 0; i < index; i++) {
        word += strlen(word) + 1;
    }
    return word;
}

void command_line_write(Writer *writer, MessageType type, const CommandLine *line) {
    message_begin(writer, type, 2);
    write_integer(writer, line->id);
    write_array(writer, line->count);
    for (size_t i = 0; i < line->count; i++) {
        write_text(writer, command_line_word(line, i));
    }
}

void command_line_read(Reader *reader, CommandLine *line) {
    *line = (CommandLine){.id = read_integer(reader, 1, INT64_MAX)};
    for (Reader words = read_array(reader); reader_more(&words);) {
        char word[COMMAND_LINE_SIZE];
        read_text(&words, word, sizeof word);
        if (!command_line_add(line, word)) {
            reader_fail(reader);
        }
    }
}

void answer_write(Writer *writer, const Answer *answer) {
    message_begin(writer, MESSAGE_ANSWER, 4);
    write_integer(writer, answer->id);
    write_flag(writer, answer->ok);
    write_text(writer, answer->text);
    write_text(writer, answer->json);
}

/* Any amount of printable text, in lines. */
static char *read_lines(Reader *reader) {
    bool is_text = reader_more(reader) && reader->items->type == MSGPACK_OBJECT_STR;
    size_t size = (is_text ? reader->items->via.str.size : 0) + (size_t)1;
    char *text = memory_new(size, 1);
    read_any_text(reader, text, size);
    for (const char *line = text; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        if (!text_is_printable(line, length)) {
            reader_fail(reader);
        }
        line += length;
    }
    return text;
}

void answer_read(Reader *reader, Answer *answer) {
    answer->id = read_integer(reader, 0, INT64_MAX);
    answer->ok = read_flag(reader);
    answer->text = read_lines(reader);
    answer->json = read_lines(reader);
}

void answer_free(Answer *answer) {
    free(answer->text);
    free(answer->json);
    *answer = (Answer){0};
}
