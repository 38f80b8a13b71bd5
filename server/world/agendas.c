/* Summaries of entities' current actions, which are drawn up again after each write. */
#include "server/world/private.h"

static bool is_plain_zero(double number) {
    return number == 0 && !signbit(number);
}

static bool is_bare(const Invocation *invocation) {
    Vec3 point = invocation->point;
    return !invocation->targets.count && entity_is_nobody(invocation->targets.items[0]) &&
           is_plain_zero(invocation->amount) && is_plain_zero(point.x) && is_plain_zero(point.y) &&
           is_plain_zero(point.z) && !invocation->part && !invocation->text[0];
}

void agenda_draw_up(World *world, Store *doings, size_t index) {
    const Doing *doing = store_item(doings, index);
    ARRAY_RESERVE(world->agendas, doings->count + 1);
    Agenda *agenda = &world->agendas.items[index];
    *agenda = (Agenda){.count = (uint8_t)doing->actions.count, .has_ended = !doing->actions.count};
    for (size_t i = 0; i < doing->actions.count; i++) {
        const Invocation *invocation = &doing->actions.items[i];
        agenda->items[i].action = invocation->action;
        agenda->items[i].began = invocation->began;
        if (invocation->action) {
            agenda->phases |= (uint8_t)(1U << invocation->action->phase);
            agenda->bare |= (uint8_t)(is_bare(invocation) << i);
        } else {
            agenda->has_ended = true;
        }
    }
    doings->stamps[index].is_summarised = true;
}
