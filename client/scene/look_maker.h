/* Prepares one look at a time on a thread: that of a large ship takes a dozen frames' time. */
#pragma once

#include <stdatomic.h>

#include "client/scene/look.h"
#include "common/platform.h"

/* Set `content`, and leave the rest zero. */
typedef struct {
    const Content *content;
    const Design *whole; /* NULL while it is idle */
    Thread *thread;
    Look *look;
    atomic_bool is_done;
    bool is_wanted; /* it was asked for since the last sweep */
} LookMaker;

/* Starts on that look if it is idle, and returns whether that look is ready to take. */
bool look_maker_ask(LookMaker *maker, const Design *whole);
/* The look, as look_prepare gives it, if it is the one that is ready; otherwise NULL. */
Look *look_maker_take(LookMaker *maker, const Design *whole);
/* Once a frame: drops a finished look that nobody asks for any more. */
void look_maker_sweep(LookMaker *maker);
/* Waits for it, and leaves it idle. */
void look_maker_clear(LookMaker *maker);
