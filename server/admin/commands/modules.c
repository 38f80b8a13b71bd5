#include <inttypes.h>

#include "common/text.h"
#include "server/admin/columns.h"
#include "server/host/swapper.h"
#include "server/world/modules.h"

#define DISCARD "--discard"

static json_int_t count_declared(const LoadedModule *module, DeclarationKind kind) {
    json_int_t count = 0;
    for (size_t i = 0; i < module->declared.count; i++) {
        count += module->declared.items[i].kind == kind;
    }
    return count;
}

static bool run_module_list(const Order *order, Error *error) {
    (void)error;
    size_t count = 0;
    const LoadedModule *modules = world_modules(order->admin->host->world, &count);
    json_t *list = json_array();
    Columns columns = {0};
    columns_add(&columns, "%s", "Name\tBuild\tStates\tActions\tBehaviours\tFile");
    for (const LoadedModule *module = modules; module < modules + count; module++) {
        char path[PATH_SIZE];
        char build[WORD_SIZE];
        text_copy_printable(path, sizeof path, module->path);
        snprintf(build, sizeof build, "%08" PRIx32, module->stamp);
        json_int_t states = count_declared(module, DECLARED_STATE);
        json_int_t actions = count_declared(module, DECLARED_ACTION);
        json_int_t behaviours = count_declared(module, DECLARED_BEHAVIOUR);
        columns_add(&columns, "%s\t%s\t%lld\t%lld\t%lld\t%s", module->name, build, states, actions,
                    behaviours, path);
        json_array_append_new(list, json_pack("{ss ss ss sI sI sI}", "name", module->name, "file",
                                              path, "build", build, "states", states, "actions",
                                              actions, "behaviours", behaviours));
    }
    return order_answer_columns(order, json_pack("{so}", "modules", list), &columns, "");
}

typedef struct {
    Errand errand;
    Order order;
    SwapRequest request;
    bool is_asked;
    SwapOutcome outcome;
} Swapping;

static bool await_swap(Errand *errand) {
    Swapping *swapping = (Swapping *)errand;
    Swapper *swapper = swapping->order.admin->host->swapper;
    swapping->is_asked = swapping->is_asked || swapper_ask(swapper, &swapping->request);
    const SwapOutcome *outcome = swapping->is_asked ? swapper_outcome(swapper) : NULL;
    if (outcome) {
        swapping->outcome = *outcome;
    }
    return outcome != NULL;
}

static void answer(Errand *errand, bool worked) {
    const Swapping *swapping = (Swapping *)errand;
    const SwapOutcome *outcome = &swapping->outcome;
    if (!worked || outcome->is_refused) {
        Error reason;
        error_set(&reason, "The old module stays: %s", outcome->sentence.message);
        order_fail(&swapping->order, worked ? reason.message : CALLED_OFF);
        return;
    }
    json_t *names = json_array();
    for (size_t i = 0; i < outcome->names.count; i++) {
        json_array_append_new(names, json_string(outcome->names.items[i]));
    }
    order_answer(&swapping->order,
                 json_pack("{so sb ss sf}", "modules", names, "changed", outcome->is_changed,
                           "discarded", outcome->losses, "pause_seconds", outcome->pause),
                 "%s", outcome->sentence.message);
}

static bool check_name(const World *world, const char *name, Error *error) {
    size_t count = 0;
    const LoadedModule *modules = world_modules(world, &count);
    Suggestion suggestion = {.wrong = name};
    for (size_t i = 0; i < count; i++) {
        suggestion_offer(&suggestion, modules[i].name);
    }
    return world_module(world, name) ||
           error_set(error, "no module named '%s' is loaded%s", name, suggestion.hint);
}

static bool run_module_reload(const Order *order, Error *error) {
    Swapping swapping = {.errand = {await_swap, NULL, answer}, .order = *order};
    SwapRequest *request = &swapping.request;
    for (size_t i = 0; i < order_argument_count(order); i++) {
        const char *word = order_argument(order, i);
        if (text_equal(word, DISCARD)) {
            request->discards = true;
        } else if (!check_name(order->admin->host->world, word, error)) {
            return false;
        } else if (request->name[0]) {
            return error_set(error, "Name one module, or none to reload them all.");
        } else {
            text_copy_printable(request->name, sizeof request->name, word);
        }
    }
    return order_queue(&order->admin->save_errands, &swapping.errand, sizeof swapping, error);
}

static void complete_modules(Completion *completion) {
    size_t count = 0;
    const LoadedModule *modules = world_modules(completion->admin->host->world, &count);
    for (size_t i = 0; i < count; i++) {
        completion_offer(completion, modules[i].name);
    }
    if (completion->typed[0] == '-') {
        completion_offer(completion, DISCARD);
    }
}

const Verb MODULE_VERBS[] = {
    {"module list", "", "List the native modules", 0, 0, run_module_list, {0}},
    {"module reload",
     "[NAME] [" DISCARD "]",
     "Swap in a rebuilt module, or all",
     0,
     2,
     run_module_reload,
     {complete_modules, complete_modules}},
    {0},
};
