#include "client/admin/lines.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "common/typed_line.h"

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

void answer_print(const Answer *answer, bool as_json) {
    if (!answer->ok) {
        fprintf(stderr, "error: %s\n", answer->text);
    }
    if (as_json) {
        puts(answer->json);
    } else if (answer->ok && answer->text[0]) {
        puts(answer->text);
    }
    fflush(stdout);
}

LineResult line_run(Remote *remote, const char *line, Answer *answer) {
    TypedLine typed;
    Error error;
    line += strspn(line, " \t\r\n");
    if (!line[0] || line[0] == '#') {
        return LINE_EMPTY;
    }
    if (!typed_line_split(line, &typed, &error)) {
        *answer = answer_of_failure(0, error.message);
        return LINE_ANSWERED;
    }
    if (text_equal(typed.words[0], "quit") || text_equal(typed.words[0], "exit")) {
        return LINE_QUIT;
    }
    *answer = remote_ask(remote, MESSAGE_COMMAND, typed.words, typed.count);
    return LINE_ANSWERED;
}

/* Of a line that is too long it keeps enough to be refused. A zero byte, which no text has, is kept
 * as another that is refused. */
static bool read_line(char *line, size_t size) {
    size_t length = 0;
    int byte = getchar();
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        if (length + 1 < size) {
            line[length++] = (char)(byte ? byte : '\x7f');
        }
    }
    line[length] = '\0';
    return byte != EOF || length > 0;
}

typedef struct {
    bool as_json;
    size_t answered;
    Error failure; /* the first */
} Report;

static void report_answer(Report *report, const Answer *answer, size_t number) {
    if (!answer->ok) {
        fprintf(stderr, "error: line %zu: %s\n", number, answer->text);
    }
    if (!answer->ok && !report->failure.message[0]) {
        error_set(&report->failure, "line %zu: %s", number, answer->text);
    }
    if (report->as_json) {
        printf("%s%s", report->answered++ ? ", " : "", answer->json);
    } else if (answer->ok) {
        answer_print(answer, false);
    }
}

/* The object ends with the members that a single command's failure would have. */
static void end_object(const Report *report) {
    if (!report->failure.message[0]) {
        puts("], \"ok\": true}");
        return;
    }
    Answer failure = answer_of_failure(0, report->failure.message);
    printf("], %s\n", failure.json + 1);
    answer_free(&failure);
}

bool script_run(Remote *remote, bool as_json, bool stops_on_error) {
    Report report = {.as_json = as_json};
    fputs(as_json ? "{\"answers\": [" : "", stdout);
    char line[4 * TYPED_LINE_SIZE];
    bool goes_on = true;
    for (size_t number = 1; goes_on && read_line(line, sizeof line); number++) {
        size_t mark = strlen(BYTE_ORDER_MARK);
        Answer answer;
        LineResult result =
            line_run(remote, line + (strncmp(line, BYTE_ORDER_MARK, mark) ? 0 : mark), &answer);
        goes_on = result != LINE_QUIT;
        if (result == LINE_ANSWERED) {
            report_answer(&report, &answer, number);
            goes_on = answer.ok || (remote->link && !stops_on_error);
            answer_free(&answer);
        }
    }
    if (as_json) {
        end_object(&report);
    }
    return !report.failure.message[0];
}
