/* Reading a crowd's inputs is a fifth of a server's work, so one that is far short of time asks for
 * fewer. A press or release of a button never waits. */
#pragma once

#include "protocol/messages.h"

/* A client's. All zeros is an input on every tick. */
typedef struct {
    int ticks;   /* between inputs, as the server asked */
    int skipped; /* since the last */
} InputPace;

void input_pace_write(Writer *writer, int ticks);
void input_pace_read(Reader *reader, InputPace *pace);
/* Once a tick: whether to send an input, in which these buttons would be held. */
bool input_pace_allows(InputPace *pace, const InputMessage *last, uint32_t held);
