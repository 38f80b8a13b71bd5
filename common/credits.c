#include "common/credits.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

Credits credits_digits(int64_t credits) {
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, credits);
    Credits out = {""};
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        if (i > (credits < 0) && (count - i) % 3 == 0) {
            out.text[length++] = ',';
        }
        out.text[length++] = digits[i];
    }
    return out;
}

Credits credits_text(int64_t credits) {
    Credits out = credits_digits(credits);
    size_t length = strlen(out.text);
    snprintf(out.text + length, sizeof out.text - length, " cr");
    return out;
}
