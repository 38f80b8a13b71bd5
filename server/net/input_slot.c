#include "server/net/input_slot.h"

void input_slot_offer(InputSlot *slot, const InputMessage *message) {
    int64_t news = message->sequence - slot->sequence;
    if (news <= 0) {
        return;
    }
    for (size_t age = 0; age < message->held_count && (int64_t)age < news; age++) {
        slot->pressed |= message->held[age];
    }
    slot->sequence = message->sequence;
    slot->newest = (Hands){message->controls, message->held_count ? message->held[0] : 0};
    slot->ticks_starved = 0;
}

Hands input_slot_take(InputSlot *slot) {
    if (slot->ticks_starved == TICKS_BEFORE_LETTING_GO) {
        return (Hands){0};
    }
    Hands hands = {slot->newest.controls, slot->newest.held | slot->pressed};
    slot->pressed = 0;
    slot->ticks_starved++;
    return hands;
}
