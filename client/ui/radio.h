/* What a mission's characters and the player's wingmen have just said. */
#pragma once

#include "client/ui/keyed_text.h"

enum { RADIO_LINES = 3 };

/* All zeros is a silent one. */
typedef struct {
    struct {
        SessionNotice notice;
        double seconds_left;
    } lines[RADIO_LINES]; /* the oldest first */
} Radio;

void radio_add(Radio *radio, const SessionNotice *notice);
void radio_age(Radio *radio, double seconds);
/* Down the column, the latest first; no older one starts below `foot`. */
void radio_draw(const Radio *radio, const Keyboard *keyboard, double foot, Ui *ui);
