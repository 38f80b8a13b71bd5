/* Saving and backing up on demand. Both answer only once the tick at which they were given is on
 * disk. */

#include "common/log.h"
#include "common/text.h"
#include "server/admin/keyring.h"
#include "server/admin/orders.h"

typedef struct {
    Errand errand;
    Order order;
    int64_t tick; /* the one to wait for, and then the one that is on disk */
    bool backs_up;
    SavePlace place;
    char path[PATH_SIZE];
    bool has_failed;
    Error error;
} Saving;

static bool await_commit(Errand *errand) {
    Saving *saving = (Saving *)errand;
    Keeper *keeper = saving->order.admin->host->keeper;
    keeper_tend(keeper, true, NULL);
    if (keeper_holds(keeper, saving->tick)) {
        saving->tick = keeper_saved(keeper)->tick;
        return true;
    }
    saving->has_failed = keeper_failure(keeper);
    if (saving->has_failed) {
        error_set(&saving->error, "%s", keeper_failure(keeper));
    }
    return saving->has_failed;
}

/* One that lacks its keys would be taken for one that has them. */
static bool back_up(Saving *saving) {
    const Admin *admin = saving->order.admin;
    if (!backup_to_keep(saving->place, saving->path, &saving->error)) {
        return false;
    }
    if (admin->is_dedicated && !keyring_enclose(admin->folder, saving->path, &saving->error)) {
        remove(saving->path);
        return false;
    }
    return true;
}

static void copy_save(Errand *errand) {
    Saving *saving = (Saving *)errand;
    if (saving->backs_up && !saving->has_failed) {
        saving->has_failed = !back_up(saving);
    }
}

static void answer(Errand *errand, bool worked) {
    const Saving *saving = (Saving *)errand;
    if (!worked || saving->has_failed) {
        order_fail(&saving->order, worked ? saving->error.message : CALLED_OFF);
        return;
    }
    char path[PATH_SIZE];
    text_copy_printable(path, sizeof path, saving->path);
    json_t *object = json_pack("{sI ss}", "tick", (json_int_t)saving->tick, "file", path);
    if (saving->backs_up) {
        log_event(LOG_INFO, "backup_made", LOG_FIELDS({"file", .text = path}),
                  "made a backup to keep");
    }
    order_answer(&saving->order, object, "%s to %s", saving->backs_up ? "Backed up" : "Saved",
                 path);
}

static bool queue_saving(const Order *order, bool backs_up, Error *error) {
    const Host *host = order->admin->host;
    if (!host->keeper) {
        return error_set(error, "The scenario '%s' keeps no save.%s", host_scenario(host),
                         backs_up && order->admin->is_dedicated
                             ? " To keep the server's keys and bans, copy its data folder."
                             : "");
    }
    Saving saving = {.errand = {await_commit, copy_save, answer},
                     .order = *order,
                     .tick = engine_services.tick(host->world),
                     .backs_up = backs_up,
                     .place = keeper_place(host->keeper)};
    save_path(saving.place, saving.path);
    return order_queue(&order->admin->save_errands, &saving.errand, sizeof saving, error);
}

static bool run_save(const Order *order, Error *error) {
    return queue_saving(order, false, error);
}

static bool run_backup(const Order *order, Error *error) {
    return queue_saving(order, true, error);
}

const Verb SAVE_VERBS[] = {
    {"save", "", "Write the world to disk now", 0, 0, run_save, {0}},
    {"backup", "", "Save, and make a lasting copy with the keys and bans", 0, 0, run_backup, {0}},
    {0},
};
