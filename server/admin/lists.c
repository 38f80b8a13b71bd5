/* The lists that a running server holds, and how they change. */
#include <time.h>

#include "common/log.h"
#include "common/text.h"
#include "server/admin/orders.h"

#define SECONDS_BETWEEN_POLLS 1.0

bool admin_is_fixed(const Admin *admin, const PublicKey *key) {
    for (size_t i = 0; i < admin->fixed_admins.count; i++) {
        if (key_equal(&admin->fixed_admins.items[i], key)) {
            return true;
        }
    }
    return false;
}

bool admin_has_key(const Admin *admin, const PublicKey *key) {
    return admin_is_fixed(admin, key) ||
           entries_find(&admin->access.lists[LIST_ADMINS], &(Subject){.key = *key});
}

json_t *entry_json(const Entry *entry, ListKind list) {
    char subject[SUBJECT_TEXT_SIZE];
    subject_format(&entry->subject, subject);
    bool is_range = entry->subject.bits;
    if (list != LIST_BANS) {
        return json_pack("{ss ss}", "key", subject, "name", entry->name);
    }
    return json_pack("{ss? ss? ss so? ss ss}", "key", is_range ? NULL : subject, "address",
                     is_range ? subject : NULL, "name", entry->name, "until",
                     entry->until ? json_integer(entry->until) : NULL, "reason", entry->reason,
                     "by", entry->by);
}

/* Takes the lists. Returns how many players they removed. */
static size_t put_in_force(Admin *admin, Access *access) {
    access_free(&admin->access);
    admin->access = *access;
    *access = (Access){0};
    return net_server_review(admin->host->net);
}

typedef struct {
    Errand errand;
    Order order;
    Edit edit;
    Error sentence;
    Access access;
    bool is_made;
    Error error;
} Editing;

static bool prepare_edit(Errand *errand) {
    Editing *editing = (Editing *)errand;
    editing->access = access_copy(&editing->order.admin->access);
    return true;
}

static void make_edit(Errand *errand) {
    Editing *editing = (Editing *)errand;
    const char *folder = editing->order.admin->folder;
    editing->is_made =
        folder ? access_file_edit(folder, &editing->edit, &editing->access, &editing->error)
               : access_edit(&editing->access, &editing->edit, time(NULL), &editing->error);
}

static void finish_edit(Errand *errand, bool worked) {
    Editing *editing = (Editing *)errand;
    if (!editing->is_made) {
        access_free(&editing->access);
        order_fail(&editing->order, worked ? editing->error.message : CALLED_OFF);
        return;
    }
    /* The file may yet be put back as it was at the last poll, which would then be a change. */
    editing->order.admin->stamp = (AccessStamp){0};
    size_t removed = put_in_force(editing->order.admin, &editing->access);
    char outcome[64] = "";
    if (removed) {
        snprintf(outcome, sizeof outcome, " %zu %s removed.", removed,
                 removed == 1 ? "player was" : "players were");
    }
    json_t *object = entry_json(&editing->edit.entry, editing->edit.list);
    json_object_set_new(object, "removed", json_integer((json_int_t)removed));
    log_event(LOG_INFO, "access_changed", NULL, "%s%s", editing->sentence.message, outcome);
    order_answer(&editing->order, object, "%s%s", editing->sentence.message, outcome);
}

bool order_edit(const Order *order, const Edit *edit, const char *sentence, Error *error) {
    Editing editing = {
        .errand = {prepare_edit, make_edit, finish_edit}, .order = *order, .edit = *edit};
    editing.edit.may_leave_no_admin = order->admin->fixed_admins.count;
    text_copy_printable(editing.sentence.message, sizeof editing.sentence.message, sentence);
    return order_queue(&order->admin->list_errands, &editing.errand, sizeof editing, error);
}

typedef struct {
    Errand errand;
    Admin *admin;
    AccessStamp stamp;
    Access access;
    AccessReading reading;
    Error error;
} Polling;

static bool prepare_poll(Errand *errand) {
    Polling *polling = (Polling *)errand;
    polling->stamp = polling->admin->stamp;
    return true;
}

static void read_file(Errand *errand) {
    Polling *polling = (Polling *)errand;
    polling->reading = access_file_poll(polling->admin->folder, &polling->stamp, &polling->access,
                                        &polling->error);
}

static void finish_poll(Errand *errand, bool worked) {
    Polling *polling = (Polling *)errand;
    if (!worked) {
        return;
    }
    polling->admin->stamp = polling->stamp;
    if (polling->reading == ACCESS_READ) {
        put_in_force(polling->admin, &polling->access);
    } else if (polling->reading == ACCESS_BROKEN) {
        log_event(LOG_ERROR, "access_unreadable", NULL, "%s; the lists stay as they were",
                  polling->error.message);
    }
}

void lists_poll(Admin *admin) {
    if (admin->folder && platform_now() >= admin->next_poll &&
        errands_are_idle(&admin->list_errands)) {
        admin->next_poll = platform_now() + SECONDS_BETWEEN_POLLS;
        Polling polling = {.errand = {prepare_poll, read_file, finish_poll}, .admin = admin};
        errands_add(&admin->list_errands, &polling.errand, sizeof polling);
    }
}
