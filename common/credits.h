/* Sums of money as players read them. */
#pragma once

#include <stdint.h>

typedef struct {
    char text[32];
} Credits;

/* Such as "12,500". */
Credits credits_digits(int64_t credits);
/* Such as "12,500 cr". */
Credits credits_text(int64_t credits);
