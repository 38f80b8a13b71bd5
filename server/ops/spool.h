/* Output that a thread of its own writes, so that a full pipe or a slow disk holds up nobody. */
#pragma once

#include <stdbool.h>

typedef struct Spool Spool;

/* It lasts as long as the program. */
Spool *spool_open(int descriptor);
/* From any thread. False if too much is waiting already; then none of the text is written. */
bool spool_write(Spool *spool, const char *text);
/* Waits up to that long for all to be written. A signal handler may call it. */
void spool_drain(const Spool *spool, double seconds);
