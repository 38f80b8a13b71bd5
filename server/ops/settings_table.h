/* The one table of the server's settings, and what reads and prints by it. */
#pragma once

#include "server/ops/settings.h"

enum { SETTING_NAME_SIZE = 64 };

typedef enum {
    SETTING_SWITCH,
    SETTING_INTEGER,
    SETTING_UNSIGNED,
    SETTING_NUMBER,
    SETTING_TEXT,
    SETTING_LIST, /* a flag is repeated, and a variable has commas */
} SettingKind;

typedef struct {
    const char *heading;  /* of the group that begins with this row */
    const char *name;     /* "max-players" */
    const char *argument; /* "N"; NULL for a switch */
    const char *help;
    size_t offset; /* in Settings; INTO gives this and the kind */
    SettingKind kind;
    const char *initial;        /* the default, as it would be typed */
    const char *otherwise;      /* what holds if there is none, in words */
    double min, max;            /* of a number; for text, `max` is bytes, and 0 is any */
    const char *const *choices; /* ends with NULL */
    /* Of text, or of each item of a list. The error goes on from the setting's name: "takes ...".
     */
    bool (*check)(const char *value, Error *error);
    bool is_path;   /* in a file, it starts from that file's folder */
    bool has_lines; /* text that may hold line breaks, and is left to `check` */
    bool is_tidied; /* text that is too long or unprintable is mended, with a warning */
    bool is_secret;
    const char *holds;            /* the name of the secret whose file this names */
    SettingSource weakest_source; /* for what a file, or a variable too, cannot say */
} Setting;

/* The last has no name. */
extern const Setting settings_table[];

/* "max_players" */
void setting_key(const Setting *setting, char key[SETTING_NAME_SIZE]);
/* "DRIFTYARD_MAX_PLAYERS" */
void setting_variable(const Setting *setting, char variable[SETTING_NAME_SIZE]);
/* NULL if there is none of that name. */
const Setting *setting_find(const char *name);

/* Where the value in force came from. */
SettingOrigin setting_origin(const Settings *settings, const Setting *setting);
/* The same as text: "--port", "DRIFTYARD_PORT", "server.yaml:3" or "default". */
void setting_describe_origin(const Settings *settings, const Setting *setting,
                             char text[PATH_SIZE]);

void settings_print_help(void);
void settings_print_reference(void);
/* As a settings file, or as JSON. */
void settings_print(const Settings *settings);
