/* What a command is made of. To add one, write a function and a row in its subject's file under
 * commands/; a new subject also needs a line below and one in orders.c. */
#pragma once

#include <jansson.h>

#include "common/text_buffer.h"
#include "server/admin/access_file.h"
#include "server/admin/admin.h"
#include "server/admin/command_log.h"
#include "server/admin/errands.h"
#include "server/net/oversight.h"

struct Admin {
    Host *host;
    char *folder;      /* NULL if the lists are in memory alone */
    char *mods_folder; /* may be NULL */
    ARRAY(PublicKey) fixed_admins;
    bool uses_allow_list;
    bool is_dedicated;
    double opened_at;
    Access access;
    AccessStamp stamp;
    double next_poll;
    /* Two queues, so that a ban never waits for a backup. */
    Errands list_errands, save_errands;
    CommandLog log;
};

typedef struct Verb Verb;

/* A command as an admin gave it. A copy may be kept, to answer later. */
typedef struct {
    Admin *admin;
    Caller caller;
    CommandLine line;
    const Verb *verb;
    size_t first; /* the first word after the verb's name */
} Order;

/* The candidates for a word that is being typed. */
typedef struct {
    Admin *admin;
    const char *typed;
    json_t *candidates;
    const Order *order;
} Completion;

typedef void Completer(Completion *completion);

enum { ANY_NUMBER = MAX_COMMAND_WORDS, COMPLETED_ARGUMENTS = 8 };

struct Verb {
    const char *name;  /* one word, or two. "X" alone is short for "X list". */
    const char *usage; /* of its arguments */
    const char *help;
    size_t fewest, most; /* arguments */
    /* It answers, now or later, unless it fails and says why. */
    bool (*run)(const Order *order, Error *error);
    Completer *completers[COMPLETED_ARGUMENTS]; /* for each argument; may be NULL */
};

/* Each ends with a row of zeros. */
extern const Verb HELP_VERBS[], STATUS_VERBS[], PLAYER_VERBS[], BAN_VERBS[], MEMBER_VERBS[],
    SCENARIO_VERBS[], SAVE_VERBS[], STOP_VERBS[], INSPECTING_VERBS[], DECLARATION_VERBS[],
    EDITING_VERBS[], CLOCK_VERBS[], RELOAD_VERBS[], SCENE_VERBS[], MODULE_VERBS[];

/* orders.c */

/* All of them in turn, and then NULL. */
const Verb *verb_at(size_t index);
bool verb_begins_with(const Verb *verb, const char *word);
/* Fails, with the nearest command's name. */
bool verb_is_unknown(const char *word, Error *error);
void order_run(Order *order);
void order_complete(Order *order);
/* It is kept if it begins with what has been typed. */
void completion_offer(Completion *completion, const char *candidate);
void complete_verbs(Completion *completion);

size_t order_argument_count(const Order *order);
/* "" past the last. */
const char *order_argument(const Order *order, size_t index);
/* The arguments from that one on, with spaces between. `what` names them if they do not fit. */
bool order_join(const Order *order, size_t from, const char *what, char *out, size_t size,
                Error *error);

/* Sends printable text and a JSON object, which it takes. Returns true. */
bool order_answer(const Order *order, json_t *object, const char *format, ...) PRINTF_LIKE(3);
void order_fail(const Order *order, const char *reason);
/* Queues an errand that will answer an order. */
bool order_queue(Errands *errands, const Errand *errand, size_t size, Error *error);

#define CALLED_OFF "The server is stopping, so this was not done."

/* lists.c */

bool admin_is_fixed(const Admin *admin, const PublicKey *key);
bool admin_has_key(const Admin *admin, const PublicKey *key);
/* Makes the edit on disk and then in force, and answers with the entry and this sentence. */
bool order_edit(const Order *order, const Edit *edit, const char *sentence, Error *error);
/* Takes up what others have written to the file. */
void lists_poll(Admin *admin);
json_t *entry_json(const Entry *entry, ListKind list);
