#include "server/admin/columns.h"

#define WHO_IS "WHO is a player's name, number or key. TIME is such as 30m, 12h or 7d."

static bool run_help(const Order *order, Error *error) {
    const char *word = order_argument(order, 0);
    Columns columns = {0};
    json_t *list = json_array();
    const Verb *verb = NULL;
    for (size_t i = 0; (verb = verb_at(i)); i++) {
        if (!word[0] || verb_begins_with(verb, word)) {
            columns_add(&columns, "%s %s\t%s", verb->name, verb->usage, verb->help);
            json_array_append_new(list, json_pack("{ss ss ss}", "name", verb->name, "usage",
                                                  verb->usage, "help", verb->help));
        }
    }
    if (!json_array_size(list)) {
        json_decref(list);
        return verb_is_unknown(word, error);
    }
    return order_answer_columns(order, json_pack("{so}", "commands", list), &columns,
                                word[0] ? "" : WHO_IS);
}

const Verb HELP_VERBS[] = {
    {"help", "[COMMAND]", "List the commands, or explain one", 0, 2, run_help, {complete_verbs}},
    {0},
};
