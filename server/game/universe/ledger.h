/* Money: whole credits, all of them in purses. Only minting and burning change their sum. */
#pragma once

#include "server/game/game.h"

typedef struct {
    int64_t credits; /* never negative */
} Purse;

typedef struct {
    char name[WORD_SIZE];
    int64_t minted, burned;
} Flow;

/* The game entity's. */
typedef struct {
    LIST(Flow, 32) flows; /* since the beginning, by source or sink */
} Ledger;

extern const State purse_state, ledger_state;

void ledger_declare(World *world);

/* 0 if it has no purse. */
int64_t money_of(World *world, Entity owner);
/* These two do all of it, or return false and do nothing. An owner gets a purse when first paid. */
bool money_pay(World *world, Entity from, Entity to, int64_t credits);
bool money_burn(World *world, Entity from, int64_t credits, const char *sink);
void money_mint(World *world, Entity to, int64_t credits, const char *source);
/* Counted purse by purse. A purse must be emptied before its entity is destroyed. */
int64_t money_total(World *world);
/* All flows together. */
Flow money_flows(World *world);
