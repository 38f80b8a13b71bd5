#include "client/input/bindings_draft.h"

#include <string.h>

void bindings_reset(Bindings *bindings) {
    bindings->mouse = USUAL_MOUSE;
    for (size_t i = 0; i < bindings->count; i++) {
        Binding *binding = &bindings->items[i];
        if (binding->kind != BINDING_ABSENT) {
            binding->assigned = binding->defaults;
            binding->refused.count = 0;
        }
    }
}

Bindings *bindings_copy(const Bindings *bindings) {
    Bindings *copy = memory_copy(bindings, sizeof *bindings);
    copy->items = NULL;
    copy->count = copy->capacity = 0;
    for (size_t i = 0; i < bindings->count; i++) {
        ARRAY_PUSH(*copy, bindings->items[i]);
    }
    return copy;
}

void bindings_free(Bindings *copy) {
    free(copy->items);
    free(copy);
}

/* Other content may have brought a control since the copy was made. */
static const Binding *counterpart(const Bindings *copy, const Binding *binding) {
    const Binding *found = bindings_find(copy, binding->id);
    return found ? found : binding;
}

void bindings_adopt(Bindings *bindings, const Bindings *copy) {
    bindings->mouse = copy->mouse;
    for (size_t i = 0; i < bindings->count; i++) {
        Binding *binding = &bindings->items[i];
        const Binding *edited = counterpart(copy, binding);
        binding->assigned = edited->assigned;
        binding->refused = edited->refused;
        memset(binding->grips, 0, sizeof binding->grips);
    }
}

bool assignments_include(const Assignments *list, const Assignment *assignment) {
    const Assignment *namesake = assignments_find(list, assignment->key);
    return namesake && assignment_equal(namesake, assignment);
}

bool binding_differs(const Binding *binding, const Bindings *copy) {
    const Assignments *edited = &counterpart(copy, binding)->assigned;
    bool differ = edited->count != binding->assigned.count;
    for (size_t i = 0; i < edited->count; i++) {
        differ |= !assignments_include(&binding->assigned, &edited->items[i]);
    }
    return differ;
}

bool bindings_differ(const Bindings *bindings, const Bindings *copy) {
    bool differ = fabs(bindings->mouse.sensitivity - copy->mouse.sensitivity) > 1e-7 ||
                  bindings->mouse.invert != copy->mouse.invert;
    for (size_t i = 0; i < bindings->count; i++) {
        differ |= binding_differs(&bindings->items[i], copy);
    }
    return differ;
}
