/* Whom a command's first argument means. A word is read in every way that it can be, as a name, a
 * number, a key or an address, and is refused unless all readings agree. A whole key is longer than
 * any name, so no choice of name makes a player impossible to single out. */
#pragma once

#include "server/admin/orders.h"

/* Of a key, in digits: as much as lists show, and the least that may be typed. */
enum { SHOWN_KEY_DIGITS = 12, FEWEST_KEY_DIGITS = 8 };

typedef struct {
    Subject subject;
    char name[PLAYER_NAME_SIZE]; /* "" if none is known */
    int64_t number;              /* of the seat; 0 if it was named by key, or has none */
    size_t words;                /* arguments that named it, since a name may have spaces */
} Target;

/* A player who has a seat. */
bool target_find_seated(const Order *order, Target *target, Error *error);
/* The same, or one who left lately, or any whole key, or if `takes_ranges` any address. */
bool target_find_anyone(const Order *order, bool takes_ranges, Target *target, Error *error);
/* An entry of a list. */
bool target_find_listed(const Order *order, ListKind list, Target *target, Error *error);

typedef struct {
    char text[PLAYER_NAME_SIZE + SUBJECT_TEXT_SIZE + 8];
} Label;

/* Its name and the start of its key, or if it has no name the whole key or the address. */
Label target_label(const Target *target);

void complete_seated(Completion *completion);
void complete_anyone(Completion *completion);
void complete_listed(Completion *completion, ListKind list);
