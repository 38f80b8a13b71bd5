#include "server/net/input_queue.h"

#include <string.h>

static InputFrame pop(InputQueue *queue) {
    InputFrame oldest = queue->waiting[0];
    memmove(queue->waiting, queue->waiting + 1, --queue->count * sizeof oldest);
    return oldest;
}

/* A backlog is delay, so the oldest frame gives way; its button presses are kept. */
static void push(InputQueue *queue, InputFrame frame) {
    if (queue->count == INPUT_QUEUE_LENGTH) {
        uint32_t held = pop(queue).held;
        queue->waiting[0].held |= held;
    }
    queue->waiting[queue->count++] = frame;
}

void input_queue_offer(InputQueue *queue, const InputMessage *message) {
    for (size_t age = message->frame_count; age-- > 0;) {
        int64_t sequence = message->sequence - (int64_t)age;
        if (sequence > queue->newest) {
            queue->newest = sequence;
            push(queue, message->frames[age]);
        }
    }
}

InputFrame input_queue_take(InputQueue *queue) {
    if (queue->count) {
        queue->last = pop(queue);
        queue->ticks_starved = 0;
    } else if (queue->ticks_starved < TICKS_BEFORE_LETTING_GO) {
        queue->ticks_starved++;
    } else {
        queue->last = (InputFrame){0};
    }
    return queue->last;
}

int64_t input_queue_taken(const InputQueue *queue) {
    return queue->newest - (int64_t)queue->count;
}
