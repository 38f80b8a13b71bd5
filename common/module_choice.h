/* The native modules that whoever started the program has named. Nothing else is ever loaded. */
#pragma once

#include "common/options.h"

/* All zeros is the base game alone. */
typedef struct {
    Words paths; /* loaded in this order, after the base game */
    bool no_base_game;
} ModuleChoice;

/* Rows of an Option table. */
#define MODULE_OPTIONS(choice)                                                                     \
    {"--module", "PATH", "load a native module that you trust; repeatable",                        \
     .words = &(choice).paths},                                                                    \
    {                                                                                              \
        "--no-base-game", NULL, "leave out the base game's module", .flag = &(choice).no_base_game \
    }
