#include <ctype.h>
#include <string.h>
#include <time.h>

#include "common/text.h"
#include "server/admin/columns.h"
#include "server/admin/targets.h"
#include "server/admin/times.h"

#define FOREVER "forever"

/* A time that is mistyped or misplaced must not pass for a reason, and make the ban a lasting one.
 * `next` is the argument to read, and moves past a time. */
static bool read_span(const Order *order, size_t *next, int64_t *seconds, Error *error) {
    const char *word = order_argument(order, *next);
    if (span_parse(word, seconds) || text_equal(word, FOREVER)) {
        ++*next;
        return true;
    }
    if (isdigit((unsigned char)word[word[0] == '-'])) {
        return error_set(
            error,
            "'%s' is not a time such as 45s, 30m, 12h, 7d, 2w, up to 36500d, or " FOREVER ".",
            word);
    }
    for (size_t i = *next; i < order_argument_count(order); i++) {
        if (span_parse(order_argument(order, i), seconds)) {
            return error_set(error, "Put the time, '%s', before the reason.",
                             order_argument(order, i));
        }
    }
    *seconds = 0;
    return true;
}

static bool run_ban(const Order *order, Error *error) {
    Target target;
    if (!target_find_anyone(order, true, &target, error)) {
        return false;
    }
    if (!target.subject.bits && admin_has_key(order->admin, &target.subject.key)) {
        return error_set(error, "%s is an admin, and cannot be banned until 'admins remove'.",
                         target_label(&target).text);
    }
    Edit edit = {.list = LIST_BANS, .entry.subject = target.subject};
    Entry *ban = &edit.entry;
    int64_t seconds = 0;
    size_t next = target.words;
    if (!read_span(order, &next, &seconds, error) ||
        !order_join(order, next, "reason", ban->reason, sizeof ban->reason, error)) {
        return false;
    }
    memcpy(ban->name, target.name, sizeof ban->name);
    key_format(&order->caller.key, ban->by);
    ban->until = seconds ? time(NULL) + seconds : 0;
    char span[TIME_TEXT_SIZE];
    char sentence[REASON_SIZE];
    span_format(seconds, span);
    snprintf(sentence, sizeof sentence, "Banned %s for %s.", target_label(&target).text,
             seconds ? span : "good");
    return order_edit(order, &edit, sentence, error);
}

static bool run_unban(const Order *order, Error *error) {
    Target target;
    if (!target_find_listed(order, LIST_BANS, &target, error)) {
        return false;
    }
    const Entry *ban = entries_find(&order->admin->access.lists[LIST_BANS], &target.subject);
    char sentence[REASON_SIZE];
    snprintf(sentence, sizeof sentence, "Lifted the ban on %s.", target_label(&target).text);
    return order_edit(order, &(Edit){.list = LIST_BANS, .entry = *ban, .removes = true}, sentence,
                      error);
}

static void add_ban(const Entry *ban, int64_t now, Columns *columns) {
    char subject[SUBJECT_TEXT_SIZE];
    char left[TIME_TEXT_SIZE] = FOREVER;
    subject_format(&ban->subject, subject);
    if (ban->until) {
        span_format(ban->until - now, left);
    }
    columns_add(columns, "%.*s\t%s\t%s\t%s",
                ban->subject.bits ? SUBJECT_TEXT_SIZE : SHOWN_KEY_DIGITS, subject, ban->name, left,
                ban->reason);
}

static bool run_bans(const Order *order, Error *error) {
    (void)error;
    const Entries *bans = &order->admin->access.lists[LIST_BANS];
    int64_t now = time(NULL);
    json_t *list = json_array();
    Columns columns = {0};
    for (size_t i = 0; i < bans->count; i++) {
        if (entry_has_expired(&bans->items[i], now)) {
            continue;
        }
        if (!json_array_size(list)) {
            columns_add(&columns, "%s", "Key or address\tName\tTime left\tReason");
        }
        add_ban(&bans->items[i], now, &columns);
        json_array_append_new(list, entry_json(&bans->items[i], LIST_BANS));
    }
    const char *footer = json_array_size(list) ? "" : "Nobody is banned.";
    return order_answer_columns(order, json_pack("{so}", "bans", list), &columns, footer);
}

static void complete_spans(Completion *completion) {
    static const char *const usual[] = {"30m", "1h", "1d", "7d", FOREVER};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        completion_offer(completion, usual[i]);
    }
}

static void complete_banned(Completion *completion) {
    complete_listed(completion, LIST_BANS);
}

const Verb BAN_VERBS[] = {
    {"ban",
     "WHO|ADDRESS [TIME] [REASON]",
     "Keep a key, an address or a range out",
     1,
     ANY_NUMBER,
     run_ban,
     {complete_anyone, complete_spans}},
    {"unban", "WHO|ADDRESS", "Lift a ban", 1, ANY_NUMBER, run_unban, {complete_banned}},
    {"bans", "", "List the bans", 0, 0, run_bans, {0}},
    {0},
};
