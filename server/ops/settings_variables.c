/* The settings that DRIFTYARD_* variables give. */
#include <string.h>
#include <strings.h>

#include "common/text.h"
#include "protocol/local_server.h"
#include "server/ops/settings_reading.h"

extern char **environ;

static const char PREFIX[] = "DRIFTYARD_";

/* Kubernetes and Docker's links describe a service called driftyard, or driftyard-something, in
 * variables that begin as ours do. */
static bool describes_service(const char *name, const char *value) {
    bool is_link = strncmp(value, "tcp://", 6) == 0 || strncmp(value, "udp://", 6) == 0;
    return strstr(name, "_SERVICE_HOST") || strstr(name, "_SERVICE_PORT") ||
           (strstr(name, "_PORT_") && (strstr(name, "_TCP") || strstr(name, "_UDP"))) ||
           (text_ends_with(name, "_PORT") && is_link);
}

/* Those of the client, the build and the tests. */
static bool belongs_to_others(const char *name) {
    static const char *const others[] = {"BIN",   "QUALITY", "RECIPES", "SHIP_SEED",
                                         "SWEEP", "TRIALS",  "VERSION"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (text_equal(name + strlen(PREFIX), others[i])) {
            return true;
        }
    }
    return false;
}

/* PROT is one for PORT, and ROOT is not. */
static bool is_slip(const char *wrong, const char *known, size_t distance) {
    bool has_its_letters = !known[strspn(known, wrong)] && !wrong[strspn(wrong, known)];
    return distance <= 1 || (distance == 2 && (has_its_letters || strlen(known) > 6));
}

/* A slip such as DRIFTYARD_PASWORD would leave a server open, so it stops the start. A name far
 * from all of ours may well be an operator's own. */
static void complain_of_variable(Reading *reading, const char *name) {
    Suggestion suggestion = {.wrong = name + strlen(PREFIX)};
    char nearest[SETTING_NAME_SIZE] = "";
    for (const Setting *setting = settings_table; setting->name; setting++) {
        char known[SETTING_NAME_SIZE];
        setting_variable(setting, known);
        size_t best_before = suggestion.hint[0] ? suggestion.best_distance : SIZE_MAX;
        if (setting->weakest_source <= SOURCE_VARIABLE) {
            suggestion_offer(&suggestion, known + strlen(PREFIX));
        }
        if (suggestion.hint[0] && suggestion.best_distance < best_before) {
            memcpy(nearest, known, sizeof nearest);
        }
    }
    if (!nearest[0]) {
        reading_complain(reading, LOG_WARNING, "%s is no setting, and is ignored", name);
    } else if (is_slip(suggestion.wrong, nearest + strlen(PREFIX), suggestion.best_distance)) {
        reading_complain(reading, LOG_ERROR, "unknown variable %s; did you mean %s?", name,
                         nearest);
    } else {
        reading_complain(reading, LOG_WARNING, "%s is no setting, and is ignored; did you mean %s?",
                         name, nearest);
    }
}

/* Some programs take the quotes off a value in a file of variables, and `docker run` does not. A
 * secret's spaces and quotes might be meant, and nobody could see a wrong guess. */
static void take_variable(Reading *reading, const Mention *mention, char *value) {
    if (!mention->setting->is_secret) {
        variable_tidy(value);
    } else if (text_equal(value, "\"\"") || text_equal(value, "''")) {
        return;
    } else if (variable_is_quoted(value)) {
        reading_complain(reading, LOG_ERROR,
                         "%s has quotes around it; take them off, or if they are part of it, use "
                         "%s_FILE",
                         mention->label, mention->label);
        return;
    }
    if (value[0]) {
        reading_take_items(reading, mention, value);
    }
}

static void read_variable(Reading *reading, const char *name, char *value) {
    if (!value[0] || describes_service(name, value) || belongs_to_others(name)) {
        return;
    }
    for (const Setting *setting = settings_table; setting->name; setting++) {
        char known[SETTING_NAME_SIZE];
        setting_variable(setting, known);
        if (setting->weakest_source > SOURCE_VARIABLE || strcasecmp(name, known) != 0) {
            continue;
        }
        if (text_equal(name, known)) {
            take_variable(reading, &(Mention){setting, SOURCE_VARIABLE, .label = name}, value);
        } else {
            reading_complain(reading, LOG_ERROR, "unknown variable %s; did you mean %s?", name,
                             known);
        }
        return;
    }
    complain_of_variable(reading, name);
}

/* The first of a file of variables may have kept the file's byte order mark. */
void reading_take_variables(Reading *reading) {
    for (char **each = environ; *each; each++) {
        const char *entry = *each + strspn(*each, "\xef\xbb\xbf");
        if (strncasecmp(entry, PREFIX, strlen(PREFIX)) == 0 && strchr(entry, '=')) {
            char *name = memory_copy_text(entry);
            reading_drop_line_end(name);
            char *equals = strchr(name, '=');
            *equals = '\0';
            read_variable(reading, name, equals + 1);
            free(name);
        }
    }
}
