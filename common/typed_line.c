#include "common/typed_line.h"

#include <stdio.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

static bool ends_word(char letter) {
    return strchr(SPACES, letter) != NULL; /* the final zero does too */
}

static bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

/* Copies the word at `*line` to `out`, and moves past it. False if its quote is never closed. */
static bool take_word(const char **line, char *out) {
    const char *at = *line;
    char quote = (char)(is_quote(*at) ? *at++ : '\0');
    while (quote ? *at && !(*at == quote && ends_word(at[1])) : !ends_word(*at)) {
        at += quote == '"' && at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
        *out++ = *at++;
    }
    *out = '\0';
    *line = at + (quote && *at);
    return !quote || *at;
}

static bool split_words(const char *line, bool is_finished, TypedLine *split, Error *error) {
    *split = (TypedLine){0};
    if (strlen(line) >= TYPED_LINE_SIZE) {
        return error_set(error, "The line is over the limit of %d bytes.", TYPED_LINE_SIZE - 1);
    }
    char *out = split->letters;
    const char *at = line;
    do {
        at += strspn(at, SPACES);
        if (!*at && is_finished) {
            break;
        }
        if (split->count == MAX_TYPED_WORDS) {
            return error_set(error, "The line has over %d words. Put long text in quotes.",
                             MAX_TYPED_WORDS);
        }
        split->last_start = (size_t)(at - line);
        split->words[split->count++] = out;
        if (!take_word(&at, out) && is_finished) {
            return error_set(error, "The quote is never closed: %s", line + split->last_start);
        }
        out += strlen(out) + 1;
    } while (*at);
    return true;
}

bool typed_line_split(const char *line, TypedLine *split, Error *error) {
    return split_words(line, true, split, error);
}

bool typed_line_split_unfinished(const char *line, TypedLine *split) {
    return split_words(line, false, split, &(Error){{0}});
}

/* Counts them, and gives the length of what they all start with, in whole characters. */
static size_t measure_candidates(const char *candidates, size_t *shared) {
    size_t count = 0;
    *shared = strcspn(candidates, "\n");
    for (const char *at = candidates; *at; count++) {
        size_t same = 0;
        while (same < *shared && at[same] == candidates[same]) {
            same++;
        }
        *shared = same;
        at += strcspn(at, "\n");
        at += strspn(at, "\n");
    }
    while (*shared > 0 && (candidates[*shared] & 0xc0) == 0x80) {
        --*shared;
    }
    return count;
}

static void append_word(TextBuffer *line, const char *word, size_t length, bool is_whole) {
    bool is_quoted = is_quote(word[0]) || strcspn(word, SPACES) < length;
    text_append(line, "%s", is_quoted ? "\"" : "");
    for (size_t i = 0; i < length; i++) {
        bool is_escaped = is_quoted && (word[i] == '"' || word[i] == '\\');
        text_append(line, "%s%c", is_escaped ? "\\" : "", word[i]);
    }
    if (is_whole) {
        text_append(line, "%s ", is_quoted ? "\"" : "");
    }
}

size_t typed_line_complete(const char *line, const char *candidates,
                           char completed[TYPED_LINE_SIZE]) {
    candidates += strspn(candidates, "\n");
    size_t shared = 0;
    size_t count = measure_candidates(candidates, &shared);
    TypedLine split;
    TextBuffer grown = {0};
    if (typed_line_split_unfinished(line, &split) && split.count &&
        (count == 1 || shared > strlen(split.words[split.count - 1]))) {
        text_append(&grown, "%.*s", (int)split.last_start, line);
        append_word(&grown, candidates, shared, count == 1);
    }
    bool fits = grown.items && strlen(grown.items) < TYPED_LINE_SIZE;
    snprintf(completed, TYPED_LINE_SIZE, "%s", fits ? grown.items : line);
    free(grown.items);
    return count;
}
