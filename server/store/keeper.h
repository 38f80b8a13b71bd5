/* Keeps a running world on disk. The tick only copies what has changed; a thread of the keeper's
 * own does the rest, one commit at a time, so a slow disk makes commits fewer and the tick no
 * later. */
#pragma once

#include "common/histogram.h"
#include "server/store/opening.h"

enum { DEFAULT_BACKUPS = 6 };
#define DEFAULT_BACKUP_MINUTES 5.0

typedef struct {
    SaveDef save;
    int backups; /* how many to keep; 0 makes none */
    double backup_minutes;
} KeeperDef;

typedef struct Keeper Keeper;

/* Takes the folder for itself, and loads the world that is saved there. If there is none, it makes
 * one from the level of the save's name. Returns once that world is on disk; NULL on failure. */
Keeper *keeper_open(const KeeperDef *def, const WorldDef *world, SaveTrouble *trouble);
/* Destroys the world too, and commits nothing. Accepts NULL. */
void keeper_close(Keeper *keeper);

World *keeper_world(const Keeper *keeper);
/* Its texts last as long as the keeper. */
SavePlace keeper_place(const Keeper *keeper);
/* Whether the world came from a save. */
bool keeper_resumed(const Keeper *keeper);

/* Between ticks, and often. It never waits. If no commit is under way it starts one, when one is
 * due or `at_once`. `progress` may be NULL. */
void keeper_tend(Keeper *keeper, bool at_once, const Progress *progress);
/* Waits until the world as it stands is on disk. */
bool keeper_flush(Keeper *keeper, Error *error);

/* The world has been changed with no tick, which may never come while it is paused. */
void keeper_note_edit(Keeper *keeper);
/* Whether that tick is on disk, with the edits that followed it. */
bool keeper_holds(const Keeper *keeper, int64_t tick);
/* As of the last keeper_tend. */
bool keeper_is_committing(const Keeper *keeper);
/* As soon as the world's modules have been swapped, which must not be done during a commit. */
void keeper_redeclare(Keeper *keeper);

/* Since it opened. */
typedef struct {
    Histogram seconds; /* that each commit took; its count is the number of them */
    uint64_t failures;
    uint64_t backups, backup_failures;
} SaveCounts;

SaveCounts keeper_counts(const Keeper *keeper);
/* Of the last commit that is known to be on disk. */
const SaveSummary *keeper_saved(const Keeper *keeper);
/* NULL unless the last commit failed. It is tried again by itself. */
const char *keeper_failure(const Keeper *keeper);
