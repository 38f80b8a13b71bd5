/* Reloading the packs by hand. It answers once the world has taken them up, or refused them. */
#include "server/admin/orders.h"

typedef struct {
    Errand errand;
    Order order;
    int64_t ticket;
    json_t *result; /* NULL if it was refused */
    Error sentence;
} Reloading;

static json_t *paths_json(const Paths *paths) {
    json_t *list = json_array();
    for (size_t i = 0; i < paths->count; i++) {
        json_array_append_new(list, json_string(paths->items[i]));
    }
    return list;
}

static bool await_outcome(Errand *errand) {
    Reloading *reloading = (Reloading *)errand;
    const ReloadOutcome *outcome =
        reloader_outcome(reloading->order.admin->host->reloader, reloading->ticket);
    if (outcome) {
        reloading->sentence = outcome->sentence;
    }
    if (outcome && !outcome->is_refused) {
        reloading->result = json_pack("{so so}", "changed", paths_json(&outcome->changed),
                                      "removed", paths_json(&outcome->removed));
    }
    return outcome != NULL;
}

static void answer(Errand *errand, bool worked) {
    const Reloading *reloading = (Reloading *)errand;
    if (reloading->result) {
        order_answer(&reloading->order, reloading->result, "%s", reloading->sentence.message);
    } else {
        order_fail(&reloading->order, worked ? reloading->sentence.message : CALLED_OFF);
    }
}

static bool run_reload(const Order *order, Error *error) {
    Reloading reloading = {.errand = {await_outcome, NULL, answer},
                           .order = *order,
                           .ticket = reloader_ask(order->admin->host->reloader)};
    return order_queue(&order->admin->save_errands, &reloading.errand, sizeof reloading, error);
}

const Verb RELOAD_VERBS[] = {
    {"reload", "", "Take up the packs' files as they now are", 0, 0, run_reload, {0}},
    {0},
};
