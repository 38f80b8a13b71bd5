#include <time.h>

#include "common/log.h"
#include "server/admin/orders.h"
#include "server/admin/times.h"
#include "server/host/swapper.h"

static bool is_admin(void *context, const PublicKey *key) {
    return admin_has_key(context, key);
}

static bool dismiss_banned(const Entry *ban, int64_t now, Dismissal *dismissal) {
    char left[TIME_TEXT_SIZE] = "";
    if (ban->until) {
        span_format(ban->until - now, left);
    }
    dismissal->code = BYE_BANNED;
    snprintf(dismissal->reason, sizeof dismissal->reason, "%s banned from this server%s%s%s%s",
             ban->subject.bits ? "Your address is" : "You are", ban->until ? " for " : "", left,
             ban->reason[0] ? ": " : ".", ban->reason);
    return false;
}

static bool dismiss_unlisted(const PublicKey *key, Dismissal *dismissal) {
    char text[KEY_TEXT_SIZE];
    key_format(key, text);
    dismissal->code = BYE_NOT_ALLOWED;
    snprintf(dismissal->reason, sizeof dismissal->reason,
             "This server admits only those on its list. Ask an admin to add your key: %s", text);
    return false;
}

/* Neither list holds for an admin, so none can lock themselves out. */
static bool admits(void *context, const Applicant *applicant, Dismissal *dismissal) {
    const Admin *admin = context;
    if (!admin_has_key(admin, &applicant->key)) {
        int64_t now = time(NULL);
        const Entry *ban = access_find_ban(&admin->access, &applicant->key, applicant->host, now);
        if (ban) {
            return dismiss_banned(ban, now, dismissal);
        }
        if (admin->uses_allow_list &&
            !entries_find(&admin->access.lists[LIST_ALLOWED], &(Subject){.key = applicant->key})) {
            return dismiss_unlisted(&applicant->key, dismissal);
        }
    }
    if (applicant->is_new && admin->host->draining) {
        *dismissal = (Dismissal){BYE_DRAINING, "This server is closing, and takes no new players."};
        return false;
    }
    return true;
}

static void take_line(void *context, const Caller *caller, MessageType type,
                      const CommandLine *line) {
    Order order = {.admin = context, .caller = *caller, .line = *line};
    (type == MESSAGE_COMMAND ? order_run : order_complete)(&order);
}

Admin *admin_open(const AdminDef *def, Error *error) {
    Access access = {0};
    if (def->folder &&
        !access_file_open(def->folder, def->is_dedicated, def->fixed_admin_count, &access, error)) {
        access_free(&access);
        return NULL;
    }
    Admin *admin = memory_new(1, sizeof *admin);
    admin->folder = def->folder ? memory_copy_text(def->folder) : NULL;
    admin->mods_folder = def->mods_folder ? memory_copy_text(def->mods_folder) : NULL;
    admin->uses_allow_list = def->uses_allow_list;
    admin->is_dedicated = def->is_dedicated;
    admin->opened_at = platform_now();
    admin->access = access;
    for (size_t i = 0; i < def->fixed_admin_count; i++) {
        ARRAY_PUSH(admin->fixed_admins, def->fixed_admins[i]);
    }
    return admin;
}

void admin_take_charge(Admin *admin, Host *host) {
    admin->host = host;
    net_server_oversee(host->net,
                       &(Overseer){admin, is_admin, admits, take_line, command_is_light});
}

void admin_tend(Admin *admin) {
    lists_poll(admin);
    command_log_tend(&admin->log);
    reloader_tend(admin->host->reloader);
    swapper_tend(admin->host->swapper);
    errands_tend(&admin->list_errands);
    errands_tend(&admin->save_errands);
    Host *host = admin->host;
    bool is_idle = errands_are_idle(&admin->list_errands) && errands_are_idle(&admin->save_errands);
    if (host->draining && !host->stopping && is_idle && !net_server_player_count(host->net)) {
        log_event(LOG_INFO, "drained", NULL,
                  "the last player has left, so the draining server stops");
        host->stopping = true;
    }
}

void admin_close(Admin *admin) {
    if (!admin) {
        return;
    }
    command_log_flush(&admin->log);
    errands_close(&admin->list_errands);
    errands_close(&admin->save_errands);
    if (admin->host) {
        net_server_oversee(admin->host->net, NULL);
    }
    access_free(&admin->access);
    free(admin->fixed_admins.items);
    free(admin->folder);
    free(admin->mods_folder);
    free(admin);
}
