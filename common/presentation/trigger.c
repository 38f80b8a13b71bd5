#include "common/presentation/trigger.h"

static bool check_combination(const Trigger *trigger, const Node *map, Error *error) {
    if (!trigger->when[0] == !trigger->change[0] ||
        (node_find(map, "rises") && node_find(map, "falls"))) {
        return node_fail(map, error, "a trigger needs just one of 'when', 'rises' and 'falls'");
    }
    bool has_bound = !isnan(trigger->below) || !isnan(trigger->above);
    if (trigger->change[0] && (has_bound || trigger->equals[0])) {
        return node_fail(map, error, "'equals', 'below' and 'above' go with 'when'");
    }
    return has_bound || !trigger->max[0] ||
           node_fail(map, error, "'max' goes with 'below' or 'above'");
}

bool trigger_read(Trigger *trigger, const Node *map, Error *error) {
    static const char *const keys[] = {"when",  "unless", "rises", "falls", "equals", "max",
                                       "below", "above",  "rows",  "every", NULL};
    *trigger = (Trigger){.sign = node_find(map, "falls") ? -1 : 1, .below = NAN, .above = NAN};
    trigger_forget(trigger);
    return !map ||
           (node_expect_map(map, keys, error) &&
            reference_read(node_find(map, "when"), trigger->when, error) &&
            reference_read(node_find(map, "unless"), trigger->unless, error) &&
            reference_read(node_find(map, "rises"), trigger->change, error) &&
            reference_read(node_find(map, "falls"), trigger->change, error) &&
            reference_read(node_find(map, "max"), trigger->max, error) &&
            node_text(node_find(map, "equals"), trigger->equals, sizeof trigger->equals, error) &&
            node_text(node_find(map, "rows"), trigger->rows, sizeof trigger->rows, error) &&
            node_number(node_find(map, "below"), -1e15, 1e15, &trigger->below, error) &&
            node_number(node_find(map, "above"), -1e15, 1e15, &trigger->above, error) &&
            node_number(node_find(map, "every"), 0.05, 600, &trigger->every, error) &&
            check_combination(trigger, map, error));
}

void trigger_forget(Trigger *trigger) {
    trigger->last = NAN;
    trigger->due = -INFINITY;
    trigger->next_rows = -INFINITY;
}
