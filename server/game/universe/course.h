/* A career's route through the gates. The action `set_course` plans it, and it shortens as the
 * career moves. The player's report `course` lists it. */
#pragma once

#include "server/game/career/career.h"

enum { MAX_WAY = 128 };

/* The systems to pass, less the first. A longer way is cut short, and planned again later. */
typedef LIST(int64_t, MAX_WAY) Way;

void course_declare(World *world);
/* Each tick of play, once the careers know where they are. */
void course_update(World *world);

/* A goal of NONE clears it. `station` is NONE or one of the goal's. */
void course_set(World *world, Entity career, int64_t goal, int64_t station, bool is_safest);
/* The system whose gate to take; NONE with no course, or in its last system. */
int64_t course_next(World *world, Entity career);
/* The system in which it ends, or NONE. */
int64_t course_goal(World *world, Entity career);
/* At which it ends, or NONE. */
int64_t course_station(World *world, Entity career);

/* From where the career is. */
Way course_plan(World *world, Entity career, int64_t goal, bool is_safest);
/* How many gates the safest way would add to keep out of a system; 0 if nothing is to be feared. */
double course_peril(World *world, Entity career, int64_t system);
/* The system or station that a request's number names among so many, or else NONE. */
int64_t course_number(double asked, int64_t count);
