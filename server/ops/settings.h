/* What an operator chooses, by flag, variable or file. A new setting is a member here and a row in
 * settings_table.c; `driftyard-server --help-markdown > docs/settings.md` then rewrites its page.
 */
#pragma once

#include "common/platform.h"
#include "server/host/rotation.h"

enum { MAX_SETTINGS = 64 };

/* Each beats those before it. */
typedef enum { SOURCE_DEFAULT, SOURCE_FILE, SOURCE_VARIABLE, SOURCE_FLAG } SettingSource;

/* Where the value in force came from. */
typedef struct {
    SettingSource source;
    int line; /* in the file */
    bool has_value;
} SettingOrigin;

/* Text is NULL where nothing is set. */
typedef struct {
    GameDef game;
    Words mods; /* after settings_find_mods, with those of the folder */
    const char *mods_folder;
    bool has_base_game;
    int systems;
    double day_seconds;

    RotationDef rotation;
    bool plays_rotation_first; /* since no scenario is set */
    const char *motd;
    double agones_wait_seconds;

    const char *bind;
    int port;
    const char *name;

    const char *password; /* as given, or as read from its file */
    const char *password_file;
    bool allow_list;
    Words admins;
    int max_players;
    int max_per_address;
    ShipLimits ship_limits;

    const char *data; /* never NULL */
    const char *owner;

    const char *log_format;
    const char *http;
    double stuck_seconds, stop_seconds;

    const char *config;
    bool prints_settings;
    bool prints_json;
    SettingOrigin origins[MAX_SETTINGS]; /* by row of the table */
    ARRAY(char *) texts;                 /* what the pointers above lead to */
} Settings;

/* Reads the flags from argv[1] onward, the variables and the file, and sets the log's format. Ends
 * the program after --help, --version, --print-settings or a wrong setting. */
void settings_read(Settings *settings, int argc, char **argv);
/* Adds the packs of the mods folder to `mods`, and logs them all. */
bool settings_find_mods(Settings *settings, Error *error);
/* For what shows only on starting: puts where the setting was given before the error, unless it is
 * at its default. Returns false. */
bool settings_blame(const Settings *settings, const char *name, Error *error);
void settings_release(Settings *settings);
