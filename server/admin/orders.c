/* Finding the verb of a line, and running or completing it. */
#include "server/admin/orders.h"

#include <stdarg.h>
#include <string.h>
#include <strings.h>

#include "common/text.h"

static const Verb *const SUBJECTS[] = {
    HELP_VERBS,     STATUS_VERBS, PLAYER_VERBS, BAN_VERBS,        MEMBER_VERBS,
    SCENARIO_VERBS, SAVE_VERBS,   STOP_VERBS,   INSPECTING_VERBS, DECLARATION_VERBS,
    EDITING_VERBS,  CLOCK_VERBS,  RELOAD_VERBS, SCENE_VERBS,      MODULE_VERBS};

enum { VERB_NAME_SIZE = 64 };

const Verb *verb_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(SUBJECTS); i++) {
        for (const Verb *verb = SUBJECTS[i]; verb->name; verb++) {
            if (index-- == 0) {
                return verb;
            }
        }
    }
    return NULL;
}

static const char *first_word(const Verb *verb, char word[VERB_NAME_SIZE]) {
    snprintf(word, VERB_NAME_SIZE, "%.*s", (int)strcspn(verb->name, " "), verb->name);
    return word;
}

/* "" if its name is one word. */
static const char *second_word(const Verb *verb) {
    const char *space = strchr(verb->name, ' ');
    return space ? space + 1 : "";
}

bool verb_begins_with(const Verb *verb, const char *word) {
    return text_equal(first_word(verb, (char[VERB_NAME_SIZE]){0}), word);
}

static const Verb *verb_named(const char *first, const char *second) {
    const Verb *verb = NULL;
    for (size_t i = 0; (verb = verb_at(i)); i++) {
        if (verb_begins_with(verb, first) && text_equal(second_word(verb), second)) {
            break;
        }
    }
    return verb;
}

/* Among that many of the line's words. */
static void find_verb(Order *order, size_t count) {
    const char *first = command_line_word(&order->line, 0);
    const char *second = count > 1 ? command_line_word(&order->line, 1) : "";
    order->verb = second[0] ? verb_named(first, second) : NULL;
    order->first = order->verb ? 2 : 1;
    if (!order->verb) {
        order->verb = verb_named(first, "");
    }
}

bool verb_is_unknown(const char *word, Error *error) {
    Suggestion suggestion = {.wrong = word};
    for (size_t i = 0; verb_at(i); i++) {
        suggestion_offer(&suggestion, first_word(verb_at(i), (char[VERB_NAME_SIZE]){0}));
    }
    return error_set(error, "There is no command '%s'%s", word,
                     suggestion.hint[0] ? suggestion.hint : "; 'help' lists them.");
}

/* With every way in which the word begins a command. */
static bool refuse_usage(const char *word, Error *error) {
    TextBuffer ways = {0};
    const Verb *verb = NULL;
    for (size_t i = 0; (verb = verb_at(i)); i++) {
        if (verb_begins_with(verb, word)) {
            text_append(&ways, "%s%s%s%s", ways.count ? " | " : "", verb->name,
                        verb->usage[0] ? " " : "", verb->usage);
        }
    }
    if (!ways.count) {
        return verb_is_unknown(word, error);
    }
    error_set(error, "Usage: %s", ways.items);
    free(ways.items);
    return false;
}

static void log_order(const Order *order) {
    const Caller *caller = &order->caller;
    const Entry *entry =
        entries_find(&order->admin->access.lists[LIST_ADMINS], &(Subject){.key = caller->key});
    const char *name = entry && entry->name[0] ? entry->name : caller->player;
    command_log_add(&order->admin->log, caller, name, &order->line);
}

void order_run(Order *order) {
    log_order(order);
    const char *word = command_line_word(&order->line, 0);
    find_verb(order, order->line.count);
    if (order->line.count == 1 && verb_named(word, "list")) {
        order->verb = verb_named(word, "list");
    }
    const Verb *verb = order->verb;
    size_t count = order_argument_count(order);
    bool is_well_formed = verb && count >= verb->fewest && count <= verb->most;
    Error error;
    if (!(is_well_formed ? verb->run(order, &error) : refuse_usage(word, &error))) {
        order_fail(order, error.message);
    }
}

void completion_offer(Completion *completion, const char *candidate) {
    if (candidate[0] && !strncasecmp(candidate, completion->typed, strlen(completion->typed))) {
        json_object_set_new(completion->candidates, candidate, json_null());
    }
}

void complete_verbs(Completion *completion) {
    for (size_t i = 0; verb_at(i); i++) {
        completion_offer(completion, first_word(verb_at(i), (char[VERB_NAME_SIZE]){0}));
    }
}

static void complete_after_verb(Order *order, size_t typed, Completion *completion) {
    for (size_t i = 0; typed == 1 && verb_at(i); i++) {
        if (verb_begins_with(verb_at(i), command_line_word(&order->line, 0))) {
            completion_offer(completion, second_word(verb_at(i)));
        }
    }
    find_verb(order, typed);
    size_t argument = typed - order->first;
    if (order->verb && argument < COMPLETED_ARGUMENTS && order->verb->completers[argument]) {
        order->verb->completers[argument](completion);
    }
}

/* The candidates are gathered as an object's keys, which keep their order and come once each. */
void order_complete(Order *order) {
    size_t typed = order->line.count ? order->line.count - 1 : 0;
    Completion completion = {order->admin, command_line_word(&order->line, typed), json_object(),
                             order};
    if (typed) {
        complete_after_verb(order, typed, &completion);
    } else {
        complete_verbs(&completion);
    }
    TextBuffer text = {0};
    json_t *list = json_array();
    const char *candidate = NULL;
    json_t *unused = NULL;
    json_object_foreach(completion.candidates, candidate, unused) {
        text_append(&text, "%s%s", text.count ? "\n" : "", candidate);
        json_array_append_new(list, json_string(candidate));
    }
    order_answer(order, json_pack("{so}", "candidates", list), "%s", text.count ? text.items : "");
    json_decref(completion.candidates);
    free(text.items);
}

size_t order_argument_count(const Order *order) {
    return order->line.count > order->first ? order->line.count - order->first : 0;
}

const char *order_argument(const Order *order, size_t index) {
    return command_line_word(&order->line, order->first + index);
}

bool order_join(const Order *order, size_t from, const char *what, char *out, size_t size,
                Error *error) {
    size_t used = 0;
    out[0] = '\0';
    for (size_t i = from; i < order_argument_count(order) && used < size; i++) {
        used += (size_t)snprintf(out + used, size - used, "%s%s", used ? " " : "",
                                 order_argument(order, i));
    }
    return used < size ||
           error_set(error, "The %s is too long: the limit is %zu bytes.", what, size - 1);
}

bool order_answer(const Order *order, json_t *object, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    Answer answer = {.id = order->line.id, .ok = true, .text = memory_new(size, 1)};
    va_start(arguments, format);
    vsnprintf(answer.text, size, format, arguments);
    va_end(arguments);

    json_t *whole = json_pack("{sb}", "ok", true);
    json_object_update_new(whole, object);
    answer.json = json_dumps(whole, JSON_COMPACT);
    json_decref(whole);
    if (size + strlen(answer.json) > MAX_SERVER_MESSAGE_BYTES - MAX_PLAYING_MESSAGE_BYTES) {
        order_fail(order, "The answer is too large to send.");
    } else {
        net_server_answer(order->admin->host->net, &order->caller, &answer);
    }
    answer_free(&answer);
    return true;
}

void order_fail(const Order *order, const char *reason) {
    command_log_failure(&order->admin->log, &order->caller, &order->line, reason);
    net_server_answer_failure(order->admin->host->net, &order->caller, order->line.id, reason);
}

bool order_queue(Errands *errands, const Errand *errand, size_t size, Error *error) {
    return errands_add(errands, errand, size) ||
           error_set(error, "Too many commands are waiting for the disk. This one was not run.");
}
