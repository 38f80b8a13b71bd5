#include "tests/bench/trace.h"

#include <string.h>

#include "common/files.h"

enum { LARGEST_TRACE_BYTES = 512 << 20, COLUMNS = 15 };

static const char header[] = "tick,id,px,py,pz,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz";

static bool parse_row(const char *line, TraceRow *row) {
    double c[COLUMNS];
    for (int i = 0; i < COLUMNS; i++) {
        char *end = NULL;
        c[i] = strtod(line, &end);
        bool is_whole = *end == ',' || (i == COLUMNS - 1 && !end[strspn(end, " \r")]);
        if (end == line || !is_whole || !(fabs(c[i]) < 1e12)) {
            return false;
        }
        line = end + 1;
    }
    *row = (TraceRow){(int64_t)c[0], (int64_t)c[1], .motion.position = {c[2], c[3], c[4]}};
    row->motion.orientation = quat_unit((Quat){c[5], c[6], c[7], c[8]});
    row->motion.velocity = vec3_of(c[9], c[10], c[11]);
    row->motion.spin = vec3_of(c[12], c[13], c[14]);
    return true;
}

static int compare_rows(const void *left, const void *right) {
    const TraceRow *a = left;
    const TraceRow *b = right;
    return a->tick != b->tick ? COMPARE(a->tick, b->tick) : COMPARE(a->id, b->id);
}

static bool parse_rows(const char *path, char *text, TraceRows *rows, Error *error) {
    text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    if (strncmp(text, header, strlen(header)) != 0) {
        return error_set(error, "%s:1: a trace's header begins %s", path, header);
    }
    int number = 1;
    for (char *end = strchr(text, '\n'); end;) {
        char *line = end + 1;
        end = strchr(line, '\n');
        if (end) {
            *end = '\0';
        }
        number++;
        TraceRow row;
        if (parse_row(line, &row)) {
            ARRAY_PUSH(*rows, row);
        } else if (line[strspn(line, " \r")]) {
            return error_set(error, "%s:%d: a row needs %d numbers between commas", path, number,
                             COLUMNS);
        }
    }
    ARRAY_SORT(*rows, compare_rows);
    return true;
}

bool trace_load(const char *path, TraceRows *rows, Error *error) {
    size_t size = 0;
    char *text = file_read(path, LARGEST_TRACE_BYTES, &size, error);
    bool loaded = text && parse_rows(path, text, rows, error);
    free(text);
    return loaded;
}
