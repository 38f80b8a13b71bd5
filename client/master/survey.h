/* What the server has said of its world, asked for again as it goes out of date. */
#pragma once

#include "client/app/services.h"
#include "client/master/lore.h"
#include "client/master/values.h"

typedef struct {
    int64_t id; /* of the answer that it waits for, or 0 */
    double due; /* when to ask again */
    json_t *answer;
} Query;

/* An entity, as a list shows it. */
typedef struct {
    int64_t serial;
    char title[TITLE_SIZE];
    char detail[TITLE_SIZE];
    const json_t *facts; /* its item in the answer to `entities` */
    int rank;
} Listing;

/* All zeros is a fresh one. */
typedef struct {
    Query declarations, templates, entities, dossier;
    ARRAY(Listing) listings; /* the game, and then the most notable first */
    int64_t selected;        /* a serial, or 0 */
    int64_t last_edit;       /* an answer with a lower id is from before it */
    double declared_at;
    bool lists_all; /* and not only the game and what has a form */
} Survey;

void survey_free(Survey *survey);
void survey_ask(Survey *survey, Network *network, double now);
/* Returns false if the selected entity has turned out to be gone. */
bool survey_listen(Survey *survey, const Link *link, const Lore *lore, double now);
void survey_list_all(Survey *survey);
void survey_select(Survey *survey, int64_t serial);
/* After the command with that id has been sent. */
void survey_note_edit(Survey *survey, int64_t id);

/* Each may be NULL, and lasts until the next survey_listen. */

const Listing *survey_listing(const Survey *survey, int64_t serial);
/* A list in the answer to `declarations`: "states", "actions" or "behaviours". */
const json_t *survey_declared(const Survey *survey, const char *list);
/* The selected entity's {STATE: {FIELD: value}}. */
json_t *survey_states(const Survey *survey);
/* One of its values, by a path as `get` takes it. */
json_t *survey_value(const Survey *survey, const char *path);
