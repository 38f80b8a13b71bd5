/* An admin's commands from within the game. Each gets exactly one answer. */
#include "client/net/commands.h"
#include "client/net/session_private.h"

static void keep(Session *session, Answer answer) {
    ARRAY_PUSH(session->commands.gathered,
               (SessionAnswer){answer.id, answer.ok, answer.text, answer.json});
}

static int64_t send_words(Session *session, MessageType type, const char *const *words,
                          size_t count) {
    CommandLine line = {.id = ++session->commands.made};
    Error error;
    if (!command_line_fill(&line, words, count, &error)) {
        keep(session, answer_of_failure(line.id, error.message));
    } else if (session->status != SESSION_PLAYING) {
        keep(session, answer_of_failure(line.id, "There is no connection to the server."));
    } else {
        command_line_write(&session->message, type, &line);
        link_send(session->attempt.link, 0, CHANNEL_RELIABLE, &session->message);
        ARRAY_PUSH(session->commands.awaited, line.id);
    }
    return line.id;
}

int64_t session_command(Session *session, const char *const *words, size_t count) {
    return send_words(session, MESSAGE_COMMAND, words, count);
}

int64_t session_complete(Session *session, const char *const *words, size_t count) {
    return send_words(session, MESSAGE_COMPLETE, words, count);
}

static bool stop_awaiting(SessionCommands *commands, int64_t id) {
    for (size_t i = 0; i < commands->awaited.count; i++) {
        if (commands->awaited.items[i] == id) {
            commands->awaited.items[i] = commands->awaited.items[--commands->awaited.count];
            return true;
        }
    }
    return false;
}

void session_read_answer(Session *session, Reader *reader) {
    Answer answer;
    answer_read(reader, &answer);
    if (reader_ok(reader) && stop_awaiting(&session->commands, answer.id)) {
        keep(session, answer);
    } else {
        answer_free(&answer);
    }
}

static void free_answers(SessionAnswers *answers) {
    for (size_t i = 0; i < answers->count; i++) {
        free((void *)answers->items[i].text);
        free((void *)answers->items[i].json);
    }
    free(answers->items);
}

void session_hand_over_answers(Session *session) {
    static const char lost[] = "The connection was lost. The command may or may not have run.";
    SessionCommands *commands = &session->commands;
    while (session->status != SESSION_PLAYING && commands->awaited.count > 0) {
        keep(session, answer_of_failure(commands->awaited.items[--commands->awaited.count], lost));
    }
    free_answers(&commands->given);
    commands->given = commands->gathered;
    commands->gathered = (SessionAnswers){0};
}

const SessionAnswer *session_answers(const Session *session, size_t *count) {
    *count = session->commands.given.count;
    return session->commands.given.items;
}

void session_free_commands(Session *session) {
    free_answers(&session->commands.given);
    free_answers(&session->commands.gathered);
    free(session->commands.awaited.items);
}
