#include "testing.h"

#include <stdlib.h>
#include <string.h>

#include "common/content/content.h"

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.12g, not %.12g within %g\n", what, actual, expected, tolerance);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" lacks \"%s\"\n", text ? text : "(null)", part);
        _fail(file, line);
    }
}

int testing_trials(int usual) {
    const char *asked = getenv("DRIFTYARD_TRIALS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

Content *testing_content(const char *mod) {
    Error error;
    Content *content = content_load(&(Words){{mod}, mod != NULL}, &error);
    if (!content) {
        print_error("%s\n", error.message);
    }
    return content;
}
