/* A last chance to act when the program crashes. */
#pragma once

/* After this, a fault or an abort first calls `last_act`, as a signal handler on the thread that
 * crashed, and then ends the program as it would have. Only the first call counts. */
void platform_catch_crashes(void (*last_act)(void));
