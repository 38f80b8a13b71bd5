#include "server/admin/command_log.h"

#include <string.h>

#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"
#include "common/text_buffer.h"

typedef struct {
    const char *verb;
    double seconds; /* between its lines in the log */
    bool is_light;
    bool is_edit;
} Frequent;

/* The game master's view asks the last five again and again, for as long as it is open. */
static const Frequent frequent[] = {
    {"move", 1, true, true},           {"turn", 1, true, true},
    {"get", 3600, true, false},        {"inspect", 3600, true, false},
    {"entities", 3600, false, false},  {"declarations", 3600, false, false},
    {"templates", 3600, false, false},
};

/* NULL if it is none of them. */
static const Frequent *frequent_of(const CommandLine *line) {
    for (size_t i = 0; i < COUNT_OF(frequent); i++) {
        if (text_equal(frequent[i].verb, command_line_word(line, 0))) {
            return &frequent[i];
        }
    }
    return NULL;
}

bool command_is_light(const CommandLine *line) {
    const Frequent *kind = frequent_of(line);
    return kind && kind->is_light;
}

/* Words are quoted as need be, so that the log shows where each ended. */
static void write_line(const Caller *caller, const char *name, const CommandLine *line,
                       size_t repeats) {
    TextBuffer words = {0};
    text_append(&words, "%s", "");
    for (size_t i = 0; i < line->count; i++) {
        const char *word = command_line_word(line, i);
        text_append(&words, "%s", i ? " " : "");
        if (word[0] && !strpbrk(word, " \"\\")) {
            text_append(&words, "%s", word);
        } else {
            text_append_quoted(&words, word);
        }
    }
    char key[KEY_TEXT_SIZE];
    key_format(&caller->key, key);
    log_event(LOG_INFO, "admin_command",
              LOG_FIELDS({"key", .text = key}, {"name", .text = name},
                         {"address", .text = caller->address}, {"command", .text = words.items},
                         {repeats ? "repeats" : NULL, .number = (double)repeats}),
              "an admin gave the command '%s'", command_line_word(line, 0));
    free(words.items);
}

static void write_repeats(CommandRun *run) {
    if (run->repeats) {
        write_line(&run->caller, run->name, &run->last, run->repeats);
        run->repeats = 0;
    }
}

/* Edits are repeats only if they are of the same entity. */
static bool is_repeat(const CommandLine *last, const CommandLine *line) {
    return text_equal(command_line_word(last, 0), command_line_word(line, 0)) &&
           (!frequent_of(last)->is_edit ||
            text_equal(command_line_word(last, 1), command_line_word(line, 1)));
}

static CommandRun *find_run(CommandLog *log, const Caller *caller, const CommandLine *line) {
    for (CommandRun *run = log->runs; run < log->runs + FOLLOWED_RUNS; run++) {
        if (run->ends_at > 0 && run->caller.serial == caller->serial &&
            is_repeat(&run->last, line)) {
            return run;
        }
    }
    return NULL;
}

/* In place of the one that has been quiet for longest. */
static void begin_run(CommandLog *log, const CommandRun *begun) {
    CommandRun *place = log->runs;
    for (CommandRun *run = log->runs; run < log->runs + FOLLOWED_RUNS; run++) {
        place = run->heard_at < place->heard_at ? run : place;
    }
    write_repeats(place);
    *place = *begun;
    place->heard_at = platform_now();
}

/* So that edits stand in the log in the order in which they were made. */
static void write_repeated_edits(CommandLog *log) {
    for (CommandRun *run = log->runs; run < log->runs + FOLLOWED_RUNS; run++) {
        if (run->repeats && frequent_of(&run->last)->is_edit) {
            write_repeats(run);
        }
    }
}

void command_log_add(CommandLog *log, const Caller *caller, const char *name,
                     const CommandLine *line) {
    CommandRun *run = find_run(log, caller, line);
    if (run) {
        run->last = *line;
        run->heard_at = platform_now();
        run->repeats++;
        return;
    }
    write_repeated_edits(log);
    write_line(caller, name, line, 0);
    const Frequent *kind = frequent_of(line);
    if (kind) {
        CommandRun begun = {
            .ends_at = platform_now() + kind->seconds, .caller = *caller, .last = *line};
        text_copy_printable(begun.name, sizeof begun.name, name);
        begin_run(log, &begun);
    }
}

void command_log_failure(CommandLog *log, const Caller *caller, const CommandLine *line,
                         const char *reason) {
    const CommandRun *run = find_run(log, caller, line);
    if (!run || !run->repeats) {
        log_event(LOG_INFO, "admin_command_failed",
                  LOG_FIELDS({"address", .text = caller->address}), "%s", reason);
    }
}

void command_log_tend(CommandLog *log) {
    double now = platform_now();
    for (CommandRun *run = log->runs; run < log->runs + FOLLOWED_RUNS; run++) {
        if (run->ends_at > 0 && now >= run->ends_at) {
            run->ends_at = run->repeats ? now + frequent_of(&run->last)->seconds : 0;
            write_repeats(run);
        }
    }
}

void command_log_flush(CommandLog *log) {
    for (size_t i = 0; i < FOLLOWED_RUNS; i++) {
        write_repeats(&log->runs[i]);
    }
}
