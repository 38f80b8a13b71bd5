/* Fills in references and templates from the replica. */
#pragma once

#include "client/net/replica.h"
#include "common/presentation/template.h"

/* The entities that a reference can start with. Any may be NULL. */
typedef struct {
    const Replica *replica;
    const ReplicaEntity *game, *player, *ship, *target;
    const ReplicaEntity *watched; /* by a player who has no ship */
    const ReplicaEntity *missile; /* the one that threatens the ship */
    const ReplicaEntity *row;     /* of a table */
    double time;
} Subjects;

Subjects subjects_of(const Replica *replica);

/* NaN if there is no such number. */
double reference_number(const char *reference, const Subjects *subjects);
/* Whether it is a number other than zero, a text that is not empty, or an entity in sight. */
bool reference_is_set(const char *reference, const Subjects *subjects);

/* False if any value that it names is missing. */
bool template_fill(const char *template, const Subjects *subjects, char *out, size_t size);

/* "640 m" or "1.2 km". */
void format_distance(char *out, size_t size, double metres);
