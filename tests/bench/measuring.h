/* What the commands of driftyard-bench share. */
#pragma once

#include "common/options.h"
#include "server/world/world.h"

typedef ARRAY(double) Samples;

/* The one that so large a share lie below: 0.5 is the median, and 1 the most. It sorts them, and
 * there must be some. */
double samples_at(Samples *samples, double share);

/* Of all threads. */
double processor_seconds(void);

/* With a key of its own. The AI flies for one that is watching. */
void join_player(World *world, int number, bool watching);

/* The one operand of a command that has been parsed. It refuses a file that is there already. */
const char *new_file_operand(const Command *command);
