#include "client/master/survey.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"

/* Seconds between an answer and the next question. */
static const double DOSSIER_PERIOD = 0.25, LIST_PERIOD = 1.5;
static const double DECLARATIONS_PERIOD = 5; /* while they do not cover the dossier */

/* A long answer holds up all that the server sends after it, so a universe is listed whole only on
 * request, and then seldom. Serials count up, so they show how large a world can be. */
static const int64_t LAST_SERIAL_OF_SMALL_WORLD = 500;
static const double LIST_BYTES_A_SECOND = 8000;

enum { RANK_GAME, RANK_TITLED_FORM, RANK_TITLED, RANK_FORM, RANK_OTHER };

void survey_free(Survey *survey) {
    json_decref(survey->declarations.answer);
    json_decref(survey->templates.answer);
    json_decref(survey->entities.answer);
    json_decref(survey->dossier.answer);
    free(survey->listings.items);
}

static void ask(Query *query, Network *network, double now, const char *verb,
                const char *argument) {
    if (!query->id && now >= query->due) {
        const char *const words[] = {verb, argument};
        query->id = network->command(network, words, argument ? 2 : 1);
    }
}

void survey_ask(Survey *survey, Network *network, double now) {
    /* Answers come in turn, and the list is wanted long before the lengthy declarations. */
    ask(&survey->entities, network, now, "entities", survey->lists_all ? NULL : "form");
    ask(&survey->declarations, network, now, "declarations", NULL);
    ask(&survey->templates, network, now, "templates", NULL);
    if (survey->selected) {
        ask(&survey->dossier, network, now, "inspect", serial_word(survey->selected).text);
    }
}

/* Returns whether the query has a new answer. One that failed is soon asked again. */
static bool take(Query *query, const SessionAnswer *answer, double now, double period) {
    if (answer->id != query->id) {
        return false;
    }
    json_t *parsed = answer->ok ? json_loads(answer->json, 0, NULL) : NULL;
    query->id = 0;
    query->due = now + (parsed ? period : LIST_PERIOD);
    if (parsed) {
        json_decref(query->answer);
        query->answer = parsed;
    }
    return parsed != NULL;
}

static Listing listing_of(const json_t *facts) {
    const char *name = member_text(facts, "name");
    const char *design = member_text(facts, "design");
    const json_t *states = json_object_get(facts, "states");
    const char *last_state = value_text(json_array_get(states, json_array_size(states) - 1));
    Listing listing = {.serial = json_integer_value(json_object_get(facts, "serial")),
                       .facts = facts,
                       .rank = design[0] ? RANK_FORM : RANK_OTHER};
    text_copy_printable(listing.detail, sizeof listing.detail, design[0] ? design : last_state);
    text_copy_printable(listing.title, sizeof listing.title, name);
    return listing;
}

static int compare_serials(const void *a, const void *b) {
    return COMPARE(((const Listing *)a)->serial, ((const Listing *)b)->serial);
}

static int compare_ranks(const void *a, const void *b) {
    int order = COMPARE(((const Listing *)a)->rank, ((const Listing *)b)->rank);
    return order ? order : compare_serials(a, b);
}

static void take_titles(Survey *survey, const Replica *replica, const Lore *lore) {
    ARRAY_SORT(survey->listings, compare_serials);
    for (size_t i = 0; replica && survey->listings.count && i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        Listing *listing =
            bsearch(&(Listing){.serial = (int64_t)replica_key(entity)}, survey->listings.items,
                    survey->listings.count, sizeof *listing, compare_serials);
        if (listing && entity == replica_game(replica)) {
            *listing = (Listing){listing->serial, "The game", "rules", listing->facts, RANK_GAME};
        } else if (listing && lore_title(lore, entity)[0]) {
            text_copy_printable(listing->title, sizeof listing->title, lore_title(lore, entity));
        }
    }
}

static void make_listings(Survey *survey, const Replica *replica, const Lore *lore) {
    const json_t *entities = json_object_get(survey->entities.answer, "entities");
    survey->listings.count = 0;
    for (size_t i = 0; i < json_array_size(entities); i++) {
        ARRAY_PUSH(survey->listings, listing_of(json_array_get(entities, i)));
    }
    int64_t game = replica ? (int64_t)replica_key(replica_game(replica)) : 0;
    if (game && !survey_listing(survey, game)) {
        ARRAY_PUSH(survey->listings, (Listing){.serial = game});
    }
    take_titles(survey, replica, lore);
    size_t count = survey->listings.count;
    if (!survey->lists_all && count &&
        survey->listings.items[count - 1].serial <= LAST_SERIAL_OF_SMALL_WORLD) {
        survey_list_all(survey);
    }
    for (size_t i = 0; i < survey->listings.count; i++) {
        Listing *listing = &survey->listings.items[i];
        if (!listing->title[0]) {
            memcpy(listing->title, listing->detail, sizeof listing->title);
            listing->detail[0] = '\0';
        } else if (listing->rank == RANK_FORM) {
            listing->rank = RANK_TITLED_FORM;
        } else if (listing->rank == RANK_OTHER) {
            listing->rank = RANK_TITLED;
            snprintf(listing->detail, sizeof listing->detail, "no form");
        }
    }
    ARRAY_SORT(survey->listings, compare_ranks);
}

/* A module that has been swapped in may have brought new states and fields. */
static void check_declarations(Survey *survey) {
    const char *name = NULL;
    json_t *fields = NULL;
    json_object_foreach(survey_states(survey), name, fields) {
        const json_t *state = value_find(survey_declared(survey, "states"), "name", name);
        if (!state ||
            json_array_size(json_object_get(state, "fields")) < json_object_size(fields)) {
            survey->declarations.due =
                fmin(survey->declarations.due, survey->declared_at + DECLARATIONS_PERIOD);
        }
    }
}

static bool take_dossier(Survey *survey, const SessionAnswer *answer, double now) {
    if (answer->id < survey->last_edit && survey->dossier.answer) {
        survey->dossier.id = 0;
        return true;
    }
    if (take(&survey->dossier, answer, now, DOSSIER_PERIOD)) {
        check_declarations(survey);
    }
    return answer->ok;
}

bool survey_listen(Survey *survey, const Link *link, const Lore *lore, double now) {
    bool is_there = true;
    for (size_t i = 0; i < link->answer_count; i++) {
        const SessionAnswer *answer = &link->answers[i];
        take(&survey->templates, answer, now, INFINITY);
        if (take(&survey->declarations, answer, now, INFINITY)) {
            survey->declared_at = now;
        }
        if (take(&survey->entities, answer, now, LIST_PERIOD)) {
            survey->entities.due += (double)strlen(answer->json) / LIST_BYTES_A_SECOND;
            make_listings(survey, link->replica, lore);
        }
        if (answer->id == survey->dossier.id) {
            is_there = take_dossier(survey, answer, now);
        }
    }
    return is_there || link->status != SESSION_PLAYING;
}

void survey_list_all(Survey *survey) {
    survey->lists_all = true;
    survey->entities.id = 0;
    survey->entities.due = 0;
}

void survey_select(Survey *survey, int64_t serial) {
    json_decref(survey->dossier.answer);
    survey->dossier = (Query){0};
    survey->selected = serial;
}

void survey_note_edit(Survey *survey, int64_t id) {
    survey->last_edit = id;
    survey->dossier.due = 0;
}

const Listing *survey_listing(const Survey *survey, int64_t serial) {
    for (size_t i = 0; i < survey->listings.count; i++) {
        if (survey->listings.items[i].serial == serial) {
            return &survey->listings.items[i];
        }
    }
    return NULL;
}

const json_t *survey_declared(const Survey *survey, const char *list) {
    return json_object_get(survey->declarations.answer, list);
}

json_t *survey_states(const Survey *survey) {
    return json_object_get(survey->dossier.answer, "states");
}

json_t *survey_value(const Survey *survey, const char *path) {
    json_t *value = path[0] ? survey_states(survey) : NULL;
    while (value && *path) {
        size_t length = strcspn(path, ".");
        value = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                     : json_object_getn(value, path, length);
        path += length + (path[length] == '.');
    }
    return value;
}
