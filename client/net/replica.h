/* The client's copy of what the server lets it see, as it stood at the moment being drawn. It knows
 * states only by the names that the server declared. Pointers last until the next session_update.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/content/design.h"
#include "common/motion.h"

typedef struct Replica Replica;
typedef struct ReplicaEntity ReplicaEntity;

/* Something to see or hear once, described by effects/NAME.yaml. */
typedef struct {
    char name[CONTENT_ID_SIZE];
    double time; /* when it began, on the clock of replica_time */
    Vec3 position;
    Vec3 velocity;
    double size;    /* metres; 0 leaves it to the effect's file */
    double seconds; /* how long it lasts; 0 leaves it to the effect's file */
    uint32_t tag;   /* 0, or a number by which a later effect may end this one */
    uint32_t ends;  /* 0, or the tag of an effect that ends as this one begins */
} ReplicaEffect;

/* The server's time that is being drawn, in seconds. It stands still while the world is paused. */
double replica_time(const Replica *replica);

size_t replica_count(const Replica *replica);
const ReplicaEntity *replica_at(const Replica *replica, size_t index);

/* Each may be NULL: the game entity, this client's player, and what that player is flying. */
const ReplicaEntity *replica_game(const Replica *replica);
const ReplicaEntity *replica_player(const Replica *replica);
const ReplicaEntity *replica_avatar(const Replica *replica);
/* What to look from: the avatar, or without one whatever the player is spectating. May be NULL. */
const ReplicaEntity *replica_subject(const Replica *replica);

/* The effects that began during the last session_update. */
const ReplicaEffect *replica_effects(const Replica *replica, size_t *count);

/* All that follow accept a NULL entity. A `field` is "STATE.FIELD", such as "health.points". */

/* Never the same for two entities of one session; 0 for NULL. */
uint64_t replica_key(const ReplicaEntity *entity);
/* NULL unless the entity has a form that is drawn and its motion is known. One that has lost parts
 * is a variant; loads do not travel. */
const Design *replica_design(const ReplicaEntity *entity);
/* Of that design's centre of mass, which moves within the hull when a part is lost. */
Motion replica_motion(const ReplicaEntity *entity);

bool replica_has(const ReplicaEntity *entity, const char *state);
/* For numbers, integers and flags. */
double replica_number(const ReplicaEntity *entity, const char *field, double fallback);
Vec3 replica_vector(const ReplicaEntity *entity, const char *field, Vec3 fallback);
/* For text, names and choices; "" if there is none. Always printable UTF-8. */
const char *replica_text(const ReplicaEntity *entity, const char *field);
/* The entity that a field refers to, or NULL. */
const ReplicaEntity *replica_link(const Replica *replica, const ReplicaEntity *entity,
                                  const char *field);
/* The items of any other list. The functions above read a row, by its fields' bare names, or by ""
 * if it is a bare value, and a row may hold lists of its own. A row that is not there is NULL. */
size_t replica_rows(const ReplicaEntity *entity, const char *field);
const ReplicaEntity *replica_row(const ReplicaEntity *entity, const char *field, size_t index);
/* Copies up to `capacity` of a list of numbers, and returns how many it copied. */
size_t replica_numbers(const ReplicaEntity *entity, const char *field, double *out,
                       size_t capacity);
