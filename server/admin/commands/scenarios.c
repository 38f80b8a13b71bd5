#include "common/text.h"
#include "server/admin/columns.h"

static const ContentItem *scenarios_of(const Admin *admin, size_t *count) {
    return content_items(world_content(admin->host->world), "scenarios", count);
}

static bool is_available(const Admin *admin, const char *id) {
    return host_check_scenario(admin->host, id, &(Error){{0}});
}

static bool run_scenario_list(const Order *order, Error *error) {
    (void)error;
    const char *current = host_scenario(order->admin->host);
    size_t count = 0;
    const ContentItem *scenarios = scenarios_of(order->admin, &count);
    json_t *list = json_array();
    Columns columns = {0};
    for (size_t i = 0; i < count; i++) {
        if (!host_has_scenario(order->admin->host, scenarios[i].id, &(Error){{0}})) {
            continue;
        }
        char id[CONTENT_ID_SIZE];
        text_copy_printable(id, sizeof id, scenarios[i].id);
        bool available = is_available(order->admin, scenarios[i].id);
        const char *remark = available ? "" : "needs a restart";
        columns_add(&columns, "%s\t%s", id, text_equal(id, current) ? "playing" : remark);
        json_array_append_new(list, json_pack("{ss sb}", "id", id, "available", available));
    }
    return order_answer_columns(order, json_pack("{ss so}", "scenario", current, "scenarios", list),
                                &columns, "");
}

static bool run_scenario(const Order *order, Error *error) {
    const char *id = order_argument(order, 0);
    return host_change_scenario(order->admin->host, id, error) &&
           order_answer(order, json_pack("{ss}", "scenario", id), "Changing to %s.", id);
}

static void complete_scenarios(Completion *completion) {
    size_t count = 0;
    const ContentItem *scenarios = scenarios_of(completion->admin, &count);
    for (size_t i = 0; i < count; i++) {
        if (is_available(completion->admin, scenarios[i].id)) {
            completion_offer(completion, scenarios[i].id);
        }
    }
}

const Verb SCENARIO_VERBS[] = {
    {"scenario",
     "ID",
     "Change the scenario; the players stay",
     1,
     1,
     run_scenario,
     {complete_scenarios}},
    {"scenario list", "", "List the scenarios", 0, 0, run_scenario_list, {0}},
    {0},
};
