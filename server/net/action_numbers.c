#include "server/net/action_numbers.h"

#include "common/text.h"

/* SIZE_MAX if there is none. */
static size_t number_of(const ActionNumbers *numbers, const char *name) {
    for (size_t i = 0; i < numbers->count; i++) {
        if (text_equal(numbers->items[i].name, name)) {
            return i;
        }
    }
    return SIZE_MAX;
}

/* Those that have only just gone still have their names, and so their numbers rest until the next
 * time. */
static void number_the_new(ActionNumbers *numbers, const World *world) {
    size_t count = 0;
    const Action *const *actions = world_actions(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (number_of(numbers, actions[i]->name) != SIZE_MAX) {
            continue;
        }
        if (number_of(numbers, "") == SIZE_MAX) {
            ARRAY_PUSH(*numbers, (NumberedAction){0});
        }
        text_copy_printable(numbers->items[number_of(numbers, "")].name, NAME_SIZE,
                            actions[i]->name);
    }
}

static uint32_t bits_in_use(const ActionNumbers *numbers) {
    uint32_t bits = 0;
    for (size_t i = 0; i < numbers->count; i++) {
        bits |= numbers->items[i].wire_bit;
    }
    return bits;
}

/* A bit that has only just been given up is taken last, since somebody may be holding it. */
static void give_bits(ActionNumbers *numbers, uint32_t lately_used) {
    for (size_t i = 0; i < numbers->count; i++) {
        NumberedAction *numbered = &numbers->items[i];
        if (numbered->world_bit && !numbered->wire_bit) {
            uint32_t taken = bits_in_use(numbers);
            taken |= (taken | lately_used) == UINT32_MAX ? 0 : lately_used;
            numbered->wire_bit = ~taken & (taken + 1);
        }
    }
}

void action_numbers_update(ActionNumbers *numbers, const World *world) {
    uint32_t lately_used = bits_in_use(numbers);
    number_the_new(numbers, world);
    for (size_t i = 0; i < numbers->count; i++) {
        NumberedAction *numbered = &numbers->items[i];
        numbered->action = world_action(world, numbered->name);
        numbered->world_bit = world_held_bit(world, numbered->action);
        numbered->wire_bit = numbered->world_bit ? numbered->wire_bit : 0;
        if (!numbered->action) {
            numbered->name[0] = '\0';
        }
    }
    give_bits(numbers, lately_used);
}

uint32_t action_numbers_held(const ActionNumbers *numbers, uint32_t wire_bits) {
    uint32_t held = 0;
    for (size_t i = 0; wire_bits && i < numbers->count; i++) {
        held |= numbers->items[i].wire_bit & wire_bits ? numbers->items[i].world_bit : 0;
    }
    return held;
}
