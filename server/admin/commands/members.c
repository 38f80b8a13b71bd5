/* The two lists of keys: the admins, and those allowed in. */
#include <string.h>

#include "server/admin/columns.h"
#include "server/admin/targets.h"

static const char *const LIST_NAMES[] = {
    [LIST_ADMINS] = "the admins", [LIST_ALLOWED] = "the allow list"};

/* More words after a key are a name for it. After a player's name they could be the rest of
 * another's. */
static bool add_member(const Order *order, ListKind list, Error *error) {
    Target target;
    if (!target_find_anyone(order, false, &target, error)) {
        return false;
    }
    const Entry *known = entries_find(&order->admin->access.lists[list], &target.subject);
    if (target.words < order_argument_count(order)) {
        if (!key_parse(order_argument(order, 0), &(PublicKey){{0}})) {
            return error_set(error, "Give one player, or a whole key and a name for it.");
        }
        if (!order_join(order, 1, "name", target.name, sizeof target.name, error)) {
            return false;
        }
    } else if (known && known->name[0]) {
        memcpy(target.name, known->name, sizeof target.name);
    }
    Edit edit = {.list = list, .entry.subject = target.subject};
    memcpy(edit.entry.name, target.name, sizeof edit.entry.name);
    char sentence[REASON_SIZE];
    snprintf(sentence, sizeof sentence, "Added %s to %s.", target_label(&target).text,
             LIST_NAMES[list]);
    return order_edit(order, &edit, sentence, error);
}

static bool remove_member(const Order *order, ListKind list, const Target *target, Error *error) {
    const Entry *entry = entries_find(&order->admin->access.lists[list], &target->subject);
    char sentence[REASON_SIZE];
    snprintf(sentence, sizeof sentence, "Removed %s from %s.", target_label(target).text,
             LIST_NAMES[list]);
    return order_edit(order, &(Edit){.list = list, .entry = *entry, .removes = true}, sentence,
                      error);
}

static json_t *add_row(const Entry *entry, ListKind list, const char *remark, Columns *columns) {
    char key[KEY_TEXT_SIZE];
    key_format(&entry->subject.key, key);
    columns_add(columns, "%s\t%s\t%s", key, entry->name, remark);
    return entry_json(entry, list);
}

static json_t *admin_row(const Order *order, const Entry *entry, Columns *columns) {
    bool is_fixed = admin_is_fixed(order->admin, &entry->subject.key);
    bool is_caller = key_equal(&entry->subject.key, &order->caller.key);
    char remark[32];
    snprintf(remark, sizeof remark, "%s%s%s", is_caller ? "you" : "",
             is_caller && is_fixed ? ", " : "", is_fixed ? "fixed" : "");
    json_t *object = add_row(entry, LIST_ADMINS, remark, columns);
    json_object_update_new(object, json_pack("{sb sb}", "fixed", is_fixed, "you", is_caller));
    return object;
}

static bool run_admins_list(const Order *order, Error *error) {
    (void)error;
    const Admin *admin = order->admin;
    const Entries *listed = &admin->access.lists[LIST_ADMINS];
    json_t *list = json_array();
    Columns columns = {0};
    for (size_t i = 0; i < listed->count; i++) {
        json_array_append_new(list, admin_row(order, &listed->items[i], &columns));
    }
    for (size_t i = 0; i < admin->fixed_admins.count; i++) {
        Entry fixed = {.subject.key = admin->fixed_admins.items[i]};
        if (!entries_find(listed, &fixed.subject)) {
            json_array_append_new(list, admin_row(order, &fixed, &columns));
        }
    }
    return order_answer_columns(order, json_pack("{so}", "admins", list), &columns, "");
}

static bool run_admins_add(const Order *order, Error *error) {
    return add_member(order, LIST_ADMINS, error);
}

static bool run_admins_remove(const Order *order, Error *error) {
    Target target = {0};
    bool found = target_find_listed(order, LIST_ADMINS, &target, error);
    if ((found || key_parse(order_argument(order, 0), &target.subject.key)) &&
        admin_is_fixed(order->admin, &target.subject.key)) {
        return error_set(error, "%s",
                         net_server_def(order->admin->host->net)->embedded
                             ? "The host of a game is always its admin."
                             : "That admin is named by the 'admin' setting. Remove them there, "
                               "and restart the server.");
    }
    return found && remove_member(order, LIST_ADMINS, &target, error);
}

static bool run_allow_list(const Order *order, Error *error) {
    (void)error;
    const Entries *allowed = &order->admin->access.lists[LIST_ALLOWED];
    bool is_used = order->admin->uses_allow_list;
    json_t *list = json_array();
    Columns columns = {0};
    for (size_t i = 0; i < allowed->count; i++) {
        json_array_append_new(list, add_row(&allowed->items[i], LIST_ALLOWED, "", &columns));
    }
    const char *in_force =
        allowed->count ? "Only these and the admins may join." : "Only the admins may join.";
    return order_answer_columns(
        order, json_pack("{so sb}", "allowed", list, "in_force", is_used), &columns,
        is_used ? in_force : "The list is not in force: the server runs without --allow-list.");
}

static bool run_allow_add(const Order *order, Error *error) {
    return add_member(order, LIST_ALLOWED, error);
}

static bool run_allow_remove(const Order *order, Error *error) {
    Target target;
    return target_find_listed(order, LIST_ALLOWED, &target, error) &&
           remove_member(order, LIST_ALLOWED, &target, error);
}

static void complete_admins(Completion *completion) {
    complete_listed(completion, LIST_ADMINS);
}

static void complete_allowed(Completion *completion) {
    complete_listed(completion, LIST_ALLOWED);
}

const Verb MEMBER_VERBS[] = {
    {"admins list", "", "List the admins", 0, 0, run_admins_list, {0}},
    {"admins add",
     "WHO|KEY [NAME]",
     "Make someone an admin",
     1,
     ANY_NUMBER,
     run_admins_add,
     {complete_seated}},
    {"admins remove",
     "NAME|KEY",
     "Take an admin's rights away",
     1,
     ANY_NUMBER,
     run_admins_remove,
     {complete_admins}},
    {"allow list", "", "Show the allow list", 0, 0, run_allow_list, {0}},
    {"allow add",
     "WHO|KEY [NAME]",
     "Put someone on the allow list",
     1,
     ANY_NUMBER,
     run_allow_add,
     {complete_anyone}},
    {"allow remove",
     "NAME|KEY",
     "Take someone off it",
     1,
     ANY_NUMBER,
     run_allow_remove,
     {complete_allowed}},
    {0},
};
