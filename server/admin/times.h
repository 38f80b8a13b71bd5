/* Spans of time as admins type and read them, and moments as the lists keep them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TIME_TEXT_SIZE = 48 };

/* "45s", "30m", "12h", "7d", "2w" or several together, from a second to a hundred years. */
bool span_parse(const char *text, int64_t *seconds);
/* In its two largest units: "3d 4h". */
void span_format(int64_t seconds, char text[TIME_TEXT_SIZE]);

/* "2031-05-04T18:30:00Z", in UTC. The seconds may be left out, or the whole time of day. */
bool moment_parse(const char *text, int64_t *seconds_since_1970);
void moment_format(int64_t seconds_since_1970, char text[TIME_TEXT_SIZE]);
