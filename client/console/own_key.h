/* The player's public key, to copy, and what an operator does with it. */
#pragma once

#include "client/ui/widgets.h"

/* All zeros is a fresh one. */
typedef struct {
    char digits[KEY_DIGITS_SIZE];
    Error trouble;
    const char *copied; /* what was, or NULL */
} OwnKey;

/* Its last button is `leaving`, unless that is NULL; returns whether that was chosen. */
bool own_key_present(OwnKey *key, Network *network, const char *leaving, Ui *ui);
