/* What a fuzz target supplies, and what all of them share. */
#pragma once

#include "common/random.h"
#include "protocol/packing.h"

/* Each target defines these. */

void target_set_up(void);
/* Calls fuzz_save_seed for each. */
void target_make_seeds(void);
void target_run(Bytes input);
void target_mutate(Writer *input, Random *random);

/* fuzz.c */

/* Also empties the writer. */
void fuzz_save_seed(Writer *seed);

/* mutate.c */

void mutate_bytes(Writer *bytes, Random *random);
/* Often swaps a number for an awkward one, or repeats or drops a line. */
void mutate_text(Writer *text, Random *random);
/* Usually changes one element, and leaves the whole valid MessagePack. */
void mutate_message(Writer *message, Random *random);

static inline Bytes bytes_of(const Writer *writer) {
    return (Bytes){writer->items, writer->count};
}
