/* Inputs to and from MessagePack, for recordings. */
#pragma once

#include "server/world/world.h"

/* Two elements: the kind's name, and [member's path, value, ...] for each that is not zero. */
void input_save(World *world, const Input *input, Writer *writer);
/* Safe on any bytes. Whatever it returns, the input needs input_forget. */
bool input_restore(World *world, Reader *reader, Input *input, Error *error);
/* Releases the designs of a restored input. */
void input_forget(const Input *input);

/* Whether it is an INPUT_CONTROLS with nothing but a player's number, `controls` and `held`. */
bool input_is_only_controls(const Input *input);
