/* The effects of the last ticks, by place, for each view to pick from on its turn. */
#include "server/net/mirror_private.h"
#include "server/net/wire_states.h"

void effect_page_free(EffectPage *page) {
    free(page->happenings.items);
    free(page->reliable.items);
    free(page->unreliable.items);
}

static void log_effect(EffectPage *page, const Effect *effect, size_t name) {
    spots_add(effect->reliable ? &page->reliable : &page->unreliable, page->happenings.count,
              effect->space, effect->position);
    Happening happening = {.effect = {name, 0, effect->position, effect->velocity, effect->size,
                                      effect->seconds, effect->tag, effect->ends},
                           .time = (double)(page->tick - 1) * TICK_SECONDS +
                                   clamp(effect->delay, 0, TICK_SECONDS)};
    ARRAY_PUSH(page->happenings, happening);
}

void mirror_log_effects(Mirror *mirror) {
    EffectPage *page = &mirror->effects[mirror->tick % EFFECT_TICKS_KEPT];
    page->tick = mirror->tick;
    page->happenings.count = 0;
    page->reliable.count = 0;
    page->unreliable.count = 0;
    size_t count = 0;
    const Effect *effects = world_effects(mirror->world, &count);
    size_t name = SIZE_MAX;
    for (size_t i = 0; i < count && i < MAX_EFFECTS_A_TICK; i++) {
        if (!i || strcmp(effects[i].name, effects[i - 1].name) != 0) {
            name = wire_effect_name(mirror->world, effects[i].name);
        }
        if (name != SIZE_MAX) {
            log_effect(page, &effects[i], name);
        }
    }
    spots_arrange(&page->reliable);
    spots_arrange(&page->unreliable);
}
