/* An admin's conversation with the server. It outlives any screen that shows it, so an answer is
 * never missed. It knows no command: help and completion come from the server. */
#pragma once

#include "client/console/own_key.h"
#include "client/console/recall.h"
#include "client/console/transcript.h"

typedef enum { RIGHTS_UNKNOWN, RIGHTS_ADMIN, RIGHTS_NONE } Rights;

/* All zeros is a fresh one. */
typedef struct {
    Rights rights;
    OwnKey own_key; /* shown to a player who is no admin */
    Transcript transcript;
    Recall recall;
    char line[TYPED_LINE_SIZE];
    bool is_rewritten; /* the line was, and the caret belongs at its end */
    double rows_back;  /* how far the transcript is scrolled from its end */
    char *candidates;  /* for the line as it was completed; NULL unless there are several */
    char completed[TYPED_LINE_SIZE];
    double copied_until; /* when the word that something was copied goes */

    /* The ids of the answers that it waits for. */
    int64_t rights_question, completion;
    ARRAY(int64_t) commands;
} Console;

void console_free(Console *console);
/* Forgets all but the history, at the end of a visit. */
void console_reset(Console *console);
/* After each update of the network. It takes only the answers to its own questions. */
void console_listen(Console *console, const Link *link);

void console_ask_rights(Console *console, Network *network);
/* These act on the line. */
void console_enter(Console *console, Network *network);
void console_complete(Console *console, Network *network);
void console_recall(Console *console, bool earlier);

/* NULL if there is none. */
const char *console_last_answer(const Console *console);
