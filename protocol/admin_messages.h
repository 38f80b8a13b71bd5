/* What admins and servers say to each other. As in messages.h, each `read` starts after the
 * message's type, and each `write` writes a whole message. */
#pragma once

#include "protocol/messages.h"

/* A line within both fits in MAX_PLAYING_MESSAGE_BYTES. */
enum { MAX_COMMAND_WORDS = 128, COMMAND_LINE_SIZE = 960 };

void admin_hello_write(Writer *writer);
/* The sender's version of the protocol. */
int64_t admin_hello_read(Reader *reader);

/* The body of a COMMAND or a COMPLETE. All zeros has no words. */
typedef struct {
    int64_t id; /* from 1, since ANSWER 0 is the welcome */
    size_t count;
    size_t used;
    char words[COMMAND_LINE_SIZE]; /* one after another, each with its final zero */
} CommandLine;

/* False if the word does not fit, or is not printable text. */
bool command_line_add(CommandLine *line, const char *word);
/* "" past the last. */
const char *command_line_word(const CommandLine *line, size_t index);

/* `type` is MESSAGE_COMMAND or MESSAGE_COMPLETE. */
void command_line_write(Writer *writer, MessageType type, const CommandLine *line);
void command_line_read(Reader *reader, CommandLine *line);

typedef struct {
    int64_t id;
    bool ok;
    char *text; /* lines of printable text, with no newline after the last */
    char *json; /* one object, on one line of printable text; a failure's has "error" */
} Answer;

void answer_write(Writer *writer, const Answer *answer);
/* The answer needs answer_free whatever happens. Text that is not printable fails the reader. */
void answer_read(Reader *reader, Answer *answer);
void answer_free(Answer *answer);
