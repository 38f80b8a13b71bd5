/* A client's input frames, taken one a tick however they arrive. */
#pragma once

#include "protocol/messages.h"

enum { INPUT_QUEUE_LENGTH = 3, TICKS_BEFORE_LETTING_GO = TICKS_PER_SECOND };

/* All zeros is an empty one. */
typedef struct {
    InputFrame waiting[INPUT_QUEUE_LENGTH]; /* the oldest first */
    size_t count;
    int64_t newest; /* sequence number */
    InputFrame last;
    int ticks_starved;
} InputQueue;

/* Keeps the frames that it has not had yet. */
void input_queue_offer(InputQueue *queue, const InputMessage *message);
/* With none waiting it repeats the last, and after a second of that lets go of everything. */
InputFrame input_queue_take(InputQueue *queue);
/* The sequence number of the last frame taken. */
int64_t input_queue_taken(const InputQueue *queue);
