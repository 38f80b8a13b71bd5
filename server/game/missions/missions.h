/* Who takes part in a scenario, and how it is won. */
#pragma once

#include "server/game/game.h"

typedef enum { OUTCOME_OPEN, OUTCOME_WON, OUTCOME_LOST } Outcome;

/* A player or a bot. It has no form, and outlives its ships. */
typedef struct {
    char name[NAME_SIZE];
    Outcome outcome;
    Entity ship;
    int64_t seat; /* from 1, in the order of first launch */
    int64_t kills;
    int64_t deaths;
    int64_t spares;    /* ships after this one, if lives are counted */
    double respawn_at; /* seconds; 0 unless it is waiting for a ship */
    bool ready;        /* for another round */
    bool away;
    Entity parked; /* its ship, while that is out of the world */
    double died_at;
    Entity killer;
} Pilot;

/* The game entity's. */
typedef struct {
    char objective[128];
    int64_t remaining;
    int64_t total;
    bool endless;
    bool over;
    double restart_at; /* seconds; 0 until a player is ready */
    int64_t pilots;    /* how many there are, since in a crowd a player is sent only some */
} Match;

typedef struct {
    char text[NAME_SIZE];
} Label;

typedef struct {
    Vec3 color; /* sRGB */
} Paint;

extern const State pilot_state, match_state, label_state, paint_state;

/* roster.c: pilots, their ships and their scores */

void roster_declare(World *world);
/* Scores this tick's deaths, and launches the ships that are due. */
void roster_update(World *world);
/* Tells everyone that the pilot's ship, which still exists, has been destroyed. */
void roster_report_death(World *world, Entity entity);
/* Whether it has a ship, or will get one. */
bool pilot_is_in_play(World *world, Entity entity);

/* Gives a pilot who has a ship a new one in the same pose; the old one goes when the tick ends.
 * NOBODY, with nothing changed, if the world is full. */
Entity roster_replace_ship(World *world, Entity entity, const Design *design);

/* A pilot with that number in its name, who gets a ship in this tick. NOBODY if the world is full.
 */
Entity roster_add_bot(World *world, int64_t number);

/* lineup.c */

typedef struct {
    int64_t team, seat;
    Entity ship;
} LineupPlace;

/* All zeros is one that has not been taken. */
typedef struct {
    ARRAY(LineupPlace) places;
    bool is_taken;
} Lineup;

/* Lists the seated pilots whose ships pass a test, or all with NULL, unless it has already. */
void lineup_take(World *world, Lineup *lineup, bool (*has_place)(World *world, Entity ship));
/* How many come before that seat of that team. */
size_t lineup_find(const Lineup *lineup, int64_t team, int64_t seat);
void lineup_free(Lineup *lineup);

/* arena.c */

void arena_declare(World *world);
void arena_update(World *world, double launch_radius);
/* How many times its usual width the pilots now need: 1 in a scenario that has no `arena`. */
double arena_growth(World *world);

/* stand_ins.c */

void stand_ins_declare(World *world);
/* Before ships are launched. */
void stand_ins_update(World *world);

/* refit.c */

void refit_declare(World *world);

/* starts.c */

/* The game entity's, or a pilot's own. */
typedef struct {
    Vec3 at;
    Vec3 facing;
    double spacing; /* metres between seats */
    Entity beside;  /* `at` is then measured from these, and the ship has their velocity */
} Start;

extern const State start_state;

/* A clear place: on a sphere that `layout` turns, if `radius` is not 0, or else at the start. One
 * lineup serves all who are launched together, once they have their seats and teams. */
Motion start_find(World *world, Entity pilot, const Design *design, double radius, Quat layout,
                  Lineup *lineup);
/* In ship axes, with places one unit apart; the first is at the point. */
Vec3 wedge_place(size_t index);

/* mission.c: objectives, waves and triggers, which story.h describes */

void mission_declare(World *world);
void mission_update(World *world);
bool mission_is_played(World *world);
/* Whether it is a mission, and no player has come to it. */
bool mission_is_idle(World *world);
/* Whether the mission is under way while that player still reads its briefing. */
bool mission_shelters(World *world, Entity player);

/* briefing.c */

void briefing_declare(World *world);

/* rounds.c: the rules that end a round, and start the next */

void rounds_declare(World *world);
void match_count_pilots(World *world);
bool match_has_ended(World *world);

/* teams.c: each does nothing in a game with no teams. */

enum { MAX_TEAMS = 8 };

/* By the index of a side. */
typedef struct {
    size_t pilots[MAX_TEAMS];
    size_t players[MAX_TEAMS];
    size_t flying[MAX_TEAMS];
} Muster;

void teams_declare(World *world);
Muster teams_muster(World *world);
/* Puts a pilot who has no team on the smallest, and counts it in the muster. */
void teams_enrol(World *world, Muster *muster, Entity pilot);
/* The fewest pilots with which teams differ by at most one, if no player changes sides. */
size_t teams_even_size(World *world);
/* Positive if the first pilot's team can better spare one than the second's. To make way for a
 * player, that is the team with fewer players. */
int teams_compare_surplus(World *world, const Muster *muster, Entity a, Entity b, bool for_player);
/* The direction from the middle in which the pilot's team starts; false if it has none. */
bool teams_home(World *world, Entity pilot, Vec3 *direction);
/* Moves a start to the home of the pilot's team, facing the origin; false if it has none. */
bool teams_start(World *world, Entity pilot, Start *start);
/* Gives a ship its pilot's team and colours. */
void teams_dress(World *world, Entity pilot, Entity ship);

/* chat.c */

void chat_declare(World *world);
void chat_announce(World *world, const char *kind, const char *format, ...) PRINTF_LIKE(3);

/* sidelines.c */

void sidelines_declare(World *world);
void sidelines_update(World *world);

/* scenery.c */

void scenery_declare(World *world);
void guise_declare(World *world);
/* Has each `scatter` add its share for that many pilots, between its `outer` and that radius. */
void scenery_spread(World *world, int64_t extra_pilots, double radius);
/* That point, or one near it, at which a sphere is clear of every form's in the space. */
Vec3 scenery_find_room(World *world, Entity space, Vec3 near, double radius, Random *random);
