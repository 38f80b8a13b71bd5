#include "server/admin/targets.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "common/text.h"

enum { MOST_NAMED_IN_REFUSAL = 4 };

typedef ARRAY(Target) Targets;

typedef struct {
    const Order *order;
    Targets found;
    Suggestion suggestion;
} Search;

static Search search_begin(const Order *order) {
    return (Search){.order = order, .suggestion.wrong = order_argument(order, 0)};
}

/* How many arguments spell the name, or 0. No name begins with a space, nor does anything else, so
 * a word that does can only be a name. */
static size_t words_spelling(const Order *order, const char *name) {
    for (size_t i = 0; *name && i < order_argument_count(order); i++) {
        const char *word = order_argument(order, i);
        word += i == 0 && word[0] == ' ';
        size_t length = strlen(word);
        if (strncmp(name, word, length) != 0 || (name[length] && name[length] != ' ')) {
            return 0;
        }
        if (!name[length]) {
            return i + 1;
        }
        name += length + 1;
    }
    return 0;
}

static bool spells_number(const char *word, int64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    return number && text_equal(word + (word[0] == '#'), digits);
}

static bool spells_subject(const char *word, const Subject *subject) {
    if (subject->bits) {
        Subject typed;
        return subject_parse_range(word, &typed, &(Error){{0}}) && subject_equal(&typed, subject);
    }
    char key[KEY_TEXT_SIZE];
    key_format(&subject->key, key);
    return strlen(word) >= FEWEST_KEY_DIGITS && !strncasecmp(key, word, strlen(word));
}

/* The same key under the same words is one reading, however often it has joined. */
static void note(Search *search, Target target, size_t words) {
    target.words = words;
    for (size_t i = 0; i < search->found.count; i++) {
        const Target *other = &search->found.items[i];
        if (subject_equal(&other->subject, &target.subject) && other->words == words &&
            (other->number == target.number || !other->number || !target.number)) {
            return;
        }
    }
    ARRAY_PUSH(search->found, target);
}

/* `number` is the one that it goes by, which outlasts its seat. */
static void consider(Search *search, Target target, int64_t number) {
    const char *word = order_argument(search->order, 0);
    size_t words = words_spelling(search->order, target.name);
    if (words) {
        note(search, target, words);
    }
    if (spells_number(word, number)) {
        note(search, target, 1);
    }
    if (spells_subject(word, &target.subject)) {
        target.number = 0;
        note(search, target, 1);
    }
    if (target.name[0]) {
        suggestion_offer(&search->suggestion, target.name);
    }
}

static bool is_name_in_use(const Roster *roster, const char *name) {
    for (size_t i = 0; i < roster->count; i++) {
        if (roster->items[i].presence != PRESENCE_LEFT && text_equal(roster->items[i].name, name)) {
            return true;
        }
    }
    return false;
}

/* Those who have left count, or "kick Red Baron" just after he went would hit Red. A name that
 * somebody has now is theirs alone. */
static void consider_roster(Search *search, const Roster *roster, bool has_left) {
    for (size_t i = 0; i < roster->count; i++) {
        const Attendee *attendee = &roster->items[i];
        if ((attendee->presence == PRESENCE_LEFT) != has_left) {
            continue;
        }
        Target target = {.subject.key = attendee->key, .number = has_left ? 0 : attendee->number};
        if (!has_left || !is_name_in_use(roster, attendee->name)) {
            memcpy(target.name, attendee->name, sizeof target.name);
        }
        consider(search, target, attendee->number);
    }
}

static Search search_players(const Order *order, const Roster *roster) {
    Search search = search_begin(order);
    consider_roster(&search, roster, false);
    consider_roster(&search, roster, true);
    return search;
}

static bool refuse_ambiguity(const Targets *found, Error *error) {
    error_set(error, "That could mean");
    for (size_t i = 0; i < found->count && i < MOST_NAMED_IN_REFUSAL; i++) {
        const Target *target = &found->items[i];
        char subject[SUBJECT_TEXT_SIZE];
        subject_format(&target->subject, subject);
        const char *before = i ? " or" : "";
        if (target->name[0]) {
            error_set(error, "%s%s \"%s\" (%s)", error->message, before, target->name, subject);
        } else {
            bool is_address = target->subject.bits == WHOLE_ADDRESS_BITS;
            error_set(error, "%s%s %s%s", error->message, before, subject, is_address ? "/32" : "");
        }
    }
    return error_set(error, "%s, so nothing was done. Give a key, or put a whole name in quotes.",
                     error->message);
}

/* `absence` begins the sentence that says that there is none. */
static bool search_end(Search *search, const char *absence, Target *target, Error *error) {
    size_t count = search->found.count;
    if (count == 1) {
        *target = search->found.items[0];
    } else if (count) {
        refuse_ambiguity(&search->found, error);
    } else {
        error_set(error, "%s '%s'%s", absence, search->suggestion.wrong,
                  search->suggestion.hint[0] ? search->suggestion.hint : ".");
    }
    free(search->found.items);
    return count == 1;
}

static bool has_seat(const Roster *roster, const Target *target) {
    for (size_t i = 0; i < roster->count; i++) {
        const Attendee *attendee = &roster->items[i];
        if (attendee->presence != PRESENCE_LEFT &&
            key_equal(&attendee->key, &target->subject.key)) {
            return true;
        }
    }
    return false;
}

bool target_find_seated(const Order *order, Target *target, Error *error) {
    Roster roster = net_server_roster(order->admin->host->net);
    Search search = search_players(order, &roster);
    bool found = search_end(&search, "No player has the name, number or key", target, error);
    bool is_by_key = found && spells_subject(order_argument(order, 0), &target->subject);
    if (found && !target->number && !(is_by_key && has_seat(&roster, target))) {
        found = error_set(error, "%s has left.", target_label(target).text);
    }
    free(roster.items);
    return found;
}

bool target_find_anyone(const Order *order, bool takes_ranges, Target *target, Error *error) {
    Roster roster = net_server_roster(order->admin->host->net);
    Search search = search_players(order, &roster);
    free(roster.items);
    const char *word = order_argument(order, 0);
    Target literal = {0};
    if (takes_ranges && subject_resembles_range(word)) {
        if (!subject_parse_range(word, &literal.subject, error)) {
            free(search.found.items);
            return false;
        }
        note(&search, literal, 1);
    } else if (word[0] != ' ' && key_parse(word, &literal.subject.key)) {
        note(&search, literal, 1);
    }
    return search_end(&search, "No player has the name, number or key", target, error);
}

bool target_find_listed(const Order *order, ListKind list, Target *target, Error *error) {
    const Entries *entries = &order->admin->access.lists[list];
    Search search = search_begin(order);
    for (size_t i = 0; i < entries->count; i++) {
        Target listed = {.subject = entries->items[i].subject};
        memcpy(listed.name, entries->items[i].name, sizeof listed.name);
        if (!entry_has_expired(&entries->items[i], time(NULL))) {
            consider(&search, listed, 0);
        }
    }
    return search_end(&search, "The list has no entry for", target, error) &&
           (target->words == order_argument_count(order) ||
            error_set(error, "The list has no such entry. Give one name, key or address."));
}

Label target_label(const Target *target) {
    char subject[SUBJECT_TEXT_SIZE];
    subject_format(&target->subject, subject);
    Label label;
    if (target->name[0]) {
        snprintf(label.text, sizeof label.text, "\"%s\" (%.*s)", target->name,
                 target->subject.bits ? SUBJECT_TEXT_SIZE : SHOWN_KEY_DIGITS, subject);
    } else {
        snprintf(label.text, sizeof label.text, "%s", subject);
    }
    return label;
}

static void complete_players(Completion *completion, bool with_those_who_left) {
    Roster roster = net_server_roster(completion->admin->host->net);
    for (size_t i = 0; i < roster.count; i++) {
        if (with_those_who_left || roster.items[i].presence != PRESENCE_LEFT) {
            completion_offer(completion, roster.items[i].name);
        }
    }
    free(roster.items);
}

void complete_seated(Completion *completion) {
    complete_players(completion, false);
}

void complete_anyone(Completion *completion) {
    complete_players(completion, true);
}

/* An entry that has a name offers its key too, once something has been typed. */
void complete_listed(Completion *completion, ListKind list) {
    const Entries *entries = &completion->admin->access.lists[list];
    for (size_t i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        char subject[SUBJECT_TEXT_SIZE];
        subject_format(&entry->subject, subject);
        if (!entry_has_expired(entry, time(NULL))) {
            completion_offer(completion, entry->name);
            completion_offer(completion, entry->name[0] && !completion->typed[0] ? "" : subject);
        }
    }
}
