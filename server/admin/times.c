#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#define _DEFAULT_SOURCE   /* NOLINT(bugprone-reserved-identifier) */

#include "server/admin/times.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "common/memory.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, WEEK = 7 * DAY, MOST_DIGITS = 10 };
#define LONGEST_SPAN ((int64_t)36500 * DAY)

static const char UNIT_LETTERS[] = "wdhms";
static const int64_t UNIT_SECONDS[] = {WEEK, DAY, HOUR, MINUTE, 1};

bool span_parse(const char *text, int64_t *seconds) {
    *seconds = 0;
    while (*text && *seconds <= LONGEST_SPAN) {
        size_t digits = strspn(text, "0123456789");
        const char *unit = text[digits] ? strchr(UNIT_LETTERS, text[digits]) : NULL;
        if (!digits || digits > MOST_DIGITS || !unit) {
            return false;
        }
        *seconds += strtoll(text, NULL, 10) * UNIT_SECONDS[unit - UNIT_LETTERS];
        text += digits + 1;
    }
    return *seconds > 0 && *seconds <= LONGEST_SPAN;
}

void span_format(int64_t seconds, char text[TIME_TEXT_SIZE]) {
    size_t unit = 1; /* people count long spans in days */
    while (unit + 1 < COUNT_OF(UNIT_SECONDS) && seconds < UNIT_SECONDS[unit]) {
        unit++;
    }
    int length = snprintf(text, TIME_TEXT_SIZE, "%" PRId64 "%c", seconds / UNIT_SECONDS[unit],
                          UNIT_LETTERS[unit]);
    int64_t rest = seconds % UNIT_SECONDS[unit];
    if (unit + 1 < COUNT_OF(UNIT_SECONDS) && rest >= UNIT_SECONDS[unit + 1]) {
        snprintf(text + length, TIME_TEXT_SIZE - (size_t)length, " %" PRId64 "%c",
                 rest / UNIT_SECONDS[unit + 1], UNIT_LETTERS[unit + 1]);
    }
}

bool moment_parse(const char *text, int64_t *seconds_since_1970) {
    static const char *const formats[] = {"%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M:%S",
                                          "%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M", "%Y-%m-%d"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct tm parts = {0};
        const char *rest = strptime(text, formats[i], &parts);
        if (rest && *rest) {
            rest = strptime(rest, "%z", &parts);
        }
        if (rest && !*rest) {
            /* timegm moves a day that its month has not into the next, and clears the offset. */
            int day = parts.tm_mday;
            int64_t offset = parts.tm_gmtoff;
            *seconds_since_1970 = timegm(&parts) - offset;
            return parts.tm_mday == day && *seconds_since_1970 > 0;
        }
    }
    return false;
}

void moment_format(int64_t seconds_since_1970, char text[TIME_TEXT_SIZE]) {
    struct tm parts = {0};
    gmtime_r(&(time_t){seconds_since_1970}, &parts);
    strftime(text, TIME_TEXT_SIZE, "%Y-%m-%dT%H:%M:%SZ", &parts);
}
