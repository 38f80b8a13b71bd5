/* The dedicated server's log, as a child process writes it to a pipe. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/log.h"
#include "common/platform.h"
#include "server/ops/process.h"
#include "testing.h"

enum { FLOOD_LINES = 3000 };

static FILE *start_child(void (*run)(void), pid_t *child) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    *child = fork();
    if (*child == 0) {
        dup2(ends[1], STDERR_FILENO);
        close(ends[0]);
        process_begin();
        log_set_format(LOG_JSON);
        run();
        _exit(0);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

static json_t *next_event(FILE *log) {
    char line[2048];
    assert_non_null(fgets(line, sizeof line, log));
    json_t *event = json_loads(line, 0, NULL);
    assert_non_null(event);
    return event;
}

static const char *text_of(const json_t *event, const char *key) {
    return json_string_value(json_object_get(event, key));
}

static void complain_and_abort(void) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    fputs("\nODE ", stderr);
    fprintf(stderr, "Message %d: \x1b[2J\nlast words\n", 3);
    abort();
}

static void what_a_library_prints_is_logged_even_before_an_abort(void **state) {
    (void)state;
    pid_t child = 0;
    FILE *log = start_child(complain_and_abort, &child);
    const char *expected[] = {"ODE Message 3: ?[2J", "last words"};
    for (size_t i = 0; i < 2; i++) {
        json_t *event = next_event(log);
        assert_string_equal(text_of(event, "event"), "library");
        assert_string_equal(text_of(event, "message"), expected[i]);
        json_decref(event);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_int_equal(WTERMSIG(status), SIGABRT);
    fclose(log);
}

/* It stops itself to say that the flood is over, and then numbers lines until it is ended. */
static void flood(void) {
    for (int number = 0; number < 100 * FLOOD_LINES; number++) {
        log_event(LOG_INFO, "line", LOG_FIELDS({"number", .number = number}), "%900s", "");
        if (number == FLOOD_LINES) {
            raise(SIGSTOP);
        } else if (number > FLOOD_LINES) {
            platform_sleep(0.001);
        }
    }
}

static void lines_that_nobody_reads_are_lost_whole_and_counted(void **state) {
    (void)state;
    pid_t child = 0;
    FILE *log = start_child(flood, &child);
    waitpid(child, NULL, WUNTRACED);
    kill(child, SIGCONT);
    json_int_t read = 0;
    json_int_t last = 0;
    json_int_t lost = 0;
    while (!lost) {
        json_t *event = next_event(log);
        lost = json_integer_value(json_object_get(event, "lines"));
        last = lost ? last : json_integer_value(json_object_get(event, "number"));
        read += !lost;
        json_decref(event);
    }
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    fclose(log);
    assert_true(lost > FLOOD_LINES / 2);
    assert_int_equal(read + lost, last + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_library_prints_is_logged_even_before_an_abort),
        cmocka_unit_test(lines_that_nobody_reads_are_lost_whole_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
