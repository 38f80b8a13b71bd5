/* The packs in the player's mods folder: which are on, their order, and why any is refused. */
#pragma once

#include "client/app/services.h"
#include "common/content/content.h"
#include "common/module_choice.h"
#include "common/packs_survey.h"

typedef enum { MOD_LOADED, MOD_OFF, MOD_REFUSED, MOD_SUPERSEDED /* by a --mod */ } ModStanding;

typedef struct {
    FoundPack pack;
    bool is_on;
    ModStanding standing; /* at the last mods_load */
    Error refusal;
    Error fault; /* "" unless mods_blame has found one */
} Mod;

/* All of it is borrowed. */
typedef struct {
    const char *data_folder;
    Storage *storage;
    const Words *given; /* by --mod; they come last */
    const ModuleChoice *modules;
    bool (*can_host)(Content *content, const ModuleChoice *modules, Error *error);
} ModsDef;

typedef struct Mods {
    ModsDef def;
    char folder[PATH_SIZE];
    ARRAY(Mod) list;
    Words paths;        /* of the packs in force, which it owns */
    uint64_t scenes;    /* the stamp of the saved ones, at the last look in the folder */
    bool needs_loading; /* a screen has changed something */
} Mods;

/* Finds the packs, and recalls the player's choices. Nothing is in force yet. */
Mods *mods_open(const ModsDef *def);
void mods_close(Mods *mods);
/* Looks in the folder again. A pack that is new is on, and last. */
void mods_rescan(Mods *mods);
/* The same, but only if a game has saved a scene since. */
void mods_notice_scenes(Mods *mods);
/* Whether a pack has come or gone since. */
bool mods_folder_has_changed(const Mods *mods);

/* The base pack, then each mod that is on and loads, then those given. It sets each standing. NULL
 * only if those given do not load. */
Content *mods_load(Mods *mods, Error *error);
/* Makes `paths` those of the last load. No server of our own may be running. */
void mods_put_in_force(Mods *mods);
/* For shaders that the display would not take: the last mod in `content` that has any is refused
 * until the next rescan. False if there is none. */
bool mods_blame_for_shaders(Mods *mods, const Content *content, const Error *cause);
size_t mods_count(const Mods *mods, ModStanding standing);

/* Each of these saves the choices and sets `needs_loading`. */
bool mods_switch(Mods *mods, size_t index, bool is_on, Error *error);
bool mods_move(Mods *mods, size_t from, size_t to, Error *error);
/* Copies a zip into the folder and turns it on, and other versions of it off. */
bool mods_install(Mods *mods, const char *zip, size_t *index, Error *error);
