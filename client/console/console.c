#include "client/console/console.h"

#include <string.h>

#include "common/log.h"
#include "common/text.h"

void console_reset(Console *console) {
    transcript_clear(&console->transcript);
    free(console->candidates);
    free(console->commands.items);
    *console = (Console){.recall = console->recall};
    console->recall.depth = 0;
}

void console_free(Console *console) {
    console_reset(console);
    recall_free(&console->recall);
}

static void take_rights(Console *console, const SessionAnswer *answer) {
    Rights rights = answer->ok ? RIGHTS_ADMIN : RIGHTS_NONE;
    if (rights != console->rights) {
        log_info("console: %s", answer->ok ? "admin" : "not an admin");
    }
    console->rights = rights;
}

/* One that comes after more typing is of no use. */
static void take_candidates(Console *console, const SessionAnswer *answer) {
    if (!answer->ok || !text_equal(console->line, console->completed)) {
        return;
    }
    size_t count = typed_line_complete(console->line, answer->text, console->completed);
    memcpy(console->line, console->completed, sizeof console->line);
    console->is_rewritten = true;
    free(console->candidates);
    console->candidates = count > 1 ? memory_copy_text(answer->text) : NULL;
    log_info("console: candidates: %zu", count);
}

static void take_result(Console *console, const SessionAnswer *answer) {
    for (size_t i = 0; i < console->commands.count; i++) {
        if (console->commands.items[i] == answer->id) {
            console->commands.items[i] = console->commands.items[--console->commands.count];
            transcript_add(&console->transcript, answer->ok ? TONE_ANSWER : TONE_FAILURE,
                           answer->text[0] ? answer->text : "Done.");
            log_info("console: %s: %.*s", answer->ok ? "done" : "refused",
                     (int)strcspn(answer->text, "\n"), answer->text);
        }
    }
}

/* What is said shows here too, since the console covers the chat. */
static void overhear(Console *console, const SessionNotice *notice) {
    if (notice->from[0]) {
        char line[sizeof *notice + 8];
        snprintf(line, sizeof line, "%s: %s", notice->from, notice->text);
        transcript_add(&console->transcript, TONE_ASIDE, line);
    }
}

void console_listen(Console *console, const Link *link) {
    for (size_t i = 0; i < link->answer_count; i++) {
        const SessionAnswer *answer = &link->answers[i];
        if (answer->id == console->completion) {
            take_candidates(console, answer);
        } else if (answer->id != console->rights_question) {
            take_result(console, answer);
        } else if (link->status == SESSION_PLAYING) {
            take_rights(console, answer);
        }
    }
    for (size_t i = 0; console->rights == RIGHTS_ADMIN && i < link->notice_count; i++) {
        overhear(console, &link->notices[i]);
    }
}

/* Completion changes nothing, and only an admin is given it. */
void console_ask_rights(Console *console, Network *network) {
    console->rights_question = network->complete(network, (const char *const[]){""}, 1);
}

static void send_line(Console *console, const TypedLine *typed, Network *network) {
    char echo[TYPED_LINE_SIZE + 8];
    snprintf(echo, sizeof echo, "› %s", console->line);
    transcript_add(&console->transcript, TONE_COMMAND, echo);
    ARRAY_PUSH(console->commands, network->command(network, typed->words, typed->count));
    recall_add(&console->recall, console->line);
    console->line[0] = '\0';
}

/* A line that cannot be split stays, to be mended. */
void console_enter(Console *console, Network *network) {
    TypedLine typed;
    Error error;
    if (!typed_line_split(console->line, &typed, &error)) {
        transcript_add(&console->transcript, TONE_FAILURE, error.message);
    } else if (typed.count > 0) {
        send_line(console, &typed, network);
    }
    console->rows_back = 0;
    console->is_rewritten = true;
    free(console->candidates);
    console->candidates = NULL;
}

void console_complete(Console *console, Network *network) {
    TypedLine typed;
    if (typed_line_split_unfinished(console->line, &typed)) {
        free(console->candidates);
        console->candidates = NULL;
        memcpy(console->completed, console->line, sizeof console->completed);
        console->completion = network->complete(network, typed.words, typed.count);
    }
}

void console_recall(Console *console, bool earlier) {
    recall_step(&console->recall, earlier, console->line);
    console->is_rewritten = true;
}

const char *console_last_answer(const Console *console) {
    for (size_t i = console->transcript.count; i-- > 0;) {
        const Block *block = &console->transcript.items[i];
        if (block->tone == TONE_ANSWER || block->tone == TONE_FAILURE) {
            return block->text;
        }
    }
    return NULL;
}
