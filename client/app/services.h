/* All that the game needs from the machine. Screens reach nothing else, so a test can replace any
 * of it. An implementation starts with its interface, which each function is handed back. */
#pragma once

#include "client/app/settings.h"
#include "client/audio/audio.h"
#include "client/input/input_frame.h"
#include "client/net/session.h"
#include "client/scene/scene.h"
#include "client/ui/canvas.h"
#include "common/error.h"
#include "common/replay_control.h"
#include "common/save_glance.h"

typedef struct {
    int width, height; /* pixels */
} Extent;

typedef struct Display Display;
struct Display {
    Extent (*size)(Display *display);
    Mesh *(*create_mesh)(Display *display, const Model *model);
    void (*destroy_mesh)(Display *display, Mesh *mesh);
    /* In canvas units, on a canvas of that scale. */
    double (*text_width)(Display *display, const char *text, TextStyle style, double scale);
    void (*draw_scene)(Display *display, const Scene *scene);
    void (*draw_canvas)(Display *display, const Canvas *canvas);
    /* Writes what has been drawn since the last `present` as a PNG file. */
    bool (*save_picture)(Display *display, const char *path, Error *error);
    void (*present)(Display *display);
    /* From the next scene on. It starts automatic, and setting the same again costs nothing. */
    void (*set_quality)(Display *display, Preset preset);
    /* Takes up the size, full screen, vsync and frame cap. A window that the player has dragged to
     * another size keeps it until the size or the mode changes. */
    void (*set_mode)(Display *display, const DisplaySettings *wanted);
    /* Copies up to `capacity` sizes that suit the screen, smallest first and the desktop's last;
     * returns how many. */
    size_t (*resolutions)(Display *display, Extent *out, size_t capacity);
    void (*copy_text)(Display *display, const char *text); /* to the clipboard */
    /* Draws with these from now on, or if one is wrong, with the old ones. */
    bool (*use_shaders)(Display *display, Content *content, Error *error);
};

typedef struct Input Input;
struct Input {
    /* Moves `frame` on from what the last call left in it. */
    void (*poll)(Input *input, InputMode mode, InputFrame *frame);
    /* What is printed on the player's own key. Good until the next call. */
    const char *(*key_label)(Input *input, Key key);
};

/* The player's own small files, by name. */
typedef struct Storage Storage;
struct Storage {
    /* For the caller to free; NULL if there is none. */
    char *(*read)(Storage *storage, const char *name, size_t *size);
    /* Replaces the whole file or nothing. */
    bool (*write)(Storage *storage, const char *name, const char *text, Error *error);
    /* Keeps a damaged file, if it is there, under a name that nothing else has. */
    bool (*set_aside)(Storage *storage, const char *name, Error *error);
    /* Where the last `set_aside` put its file; "" if there was none. */
    const char *(*last_kept)(Storage *storage);
};

/* The player's photos. */
typedef struct Album Album;
struct Album {
    /* Saves what the display has drawn in a file that is new, and gives its path. */
    bool (*add)(Album *album, Display *display, char *path, size_t size, Error *error);
};

/* Sizes in bytes, with the final zero. */
enum { ADDRESS_SIZE = 264, TITLE_SIZE = 64, PASSPHRASE_SIZE = 128, KEY_DIGITS_SIZE = 65 };
enum { USUAL_PORT = 27815 };

/* Its texts must last until the visit is under way, or has ended. */
typedef struct {
    const char *scenario; /* to play on a server of our own; NULL to join session.address */
    const char *bind;     /* where others may join that server; NULL to play alone */
    const char *server_name;
    const char *save_folder; /* for a scenario that is saved; it is copied */
    bool restores_backup;    /* if that save is damaged */
    const char *record;      /* a file to record our own server's game in; it is copied */
    const char *replay;      /* a recording to watch, in place of a scenario or an address */
    bool watches;            /* our own server takes up files as they are saved */
    bool has_seed;           /* without one, the service chooses */
    uint64_t seed;
    SessionDef session; /* the service adds the content and the identity */
} Visit;

/* Pointers last until the next `update` or `close`. */
typedef struct {
    SessionStatus status;
    const char *end_reason;
    SessionEnding ending;
    const SaveGlance *backup; /* NULL unless it ended for a damaged save that has a good one */
    const char *server_key, *server_name;
    const Motd *motd;       /* may be NULL */
    const char *invitation; /* NULL unless we are the host; then the addresses for others to type */
    const char *refusal;    /* NULL unless the server has just refused a request */
    const Replica *replica; /* NULL unless it is playing or reconnecting */
    const SessionNotice *notices;
    size_t notice_count;
    const SessionAnswer *answers; /* to commands and completions */
    size_t answer_count;
    SessionStats stats;
    bool paused;
    SessionClock clock;
    const ReplayStatus *replay; /* NULL unless one is being watched */
    const char *recording;      /* the file that this game is being recorded in, or NULL */
    Content *content;           /* the server's; NULL while the player's own is the same */
    FetchProgress fetching;
    bool awaits_ship; /* from `choose_ship`, among those of that content */
    Content *hosted;  /* what our own server has read from disk, or NULL */
} Link;

/* One visit to a server at a time. See session.h for what the calls mean. */
typedef struct Network Network;
struct Network {
    /* Trouble shows as SESSION_ENDED. */
    void (*open)(Network *network, const Visit *visit);
    /* Does nothing if no visit is open. Returns NULL, or why our own game could not be saved. */
    const char *(*close)(Network *network);
    Link (*update)(Network *network, double now);
    void (*set_controls)(Network *network, Controls controls);
    void (*hold)(Network *network, const char *action, bool held);
    void (*send)(Network *network, double now);
    /* `text` may be NULL. */
    void (*request)(Network *network, const char *action, const char *text);
    void (*ask_pause)(Network *network, bool pause);
    bool (*lead_point)(Network *network, const ReplicaEntity *target, double shot_speed,
                       Vec3 *point);
    void (*refit)(Network *network, const char *name, const char *text);
    void (*ask)(Network *network, const char *action, Particulars particulars);
    /* Each returns the id of the answer that a later Link brings. A visit must be under way. */
    int64_t (*command)(Network *network, const char *const *words, size_t count);
    int64_t (*complete)(Network *network, const char *const *words, size_t count);
    /* The public key that other people's servers know the player by. It needs no visit. */
    bool (*own_key)(Network *network, char key[KEY_DIGITS_SIZE], Error *error);
    void (*look)(Network *network, Vec3 eye, uint64_t followed);
    void (*consult)(Network *network);
    /* Does nothing unless a replay is being watched. */
    void (*order_replay)(Network *network, ReplayOrder order, double amount);
    /* The player's own content from the next visit on. It is retained. */
    void (*set_own_content)(Network *network, Content *content);
    void (*choose_ship)(Network *network, const char *ship);
};

typedef enum { REACH_ANSWERED, REACH_ASKING, REACH_SILENT, REACH_NO_SUCH_HOST } Reach;

typedef struct {
    char address[ADDRESS_SIZE];
    char name[TITLE_SIZE];
    char scenario[TITLE_SIZE];
    size_t players, max_players;
    bool has_password;
    double round_trip; /* seconds */
    Reach reach;
} Sighting;

typedef struct {
    char name[TITLE_SIZE];
    int score;
} SightedPlayer;

/* Asks servers about themselves, again and again for as long as it is called. No call waits for an
 * answer. */
typedef struct Scout Scout;
struct Scout {
    /* Of the local network. It forgets what the last search found. */
    bool (*search)(Scout *scout, Error *error);
    bool (*is_searching)(Scout *scout);
    /* Copies up to `capacity` of those found so far, and returns how many it copied. */
    size_t (*found)(Scout *scout, Sighting *out, size_t capacity);
    /* The latest from the server at "HOST:PORT". */
    Sighting (*check)(Scout *scout, const char *address);
    /* As `found`, but those who are playing on a server that has answered. One at a time. */
    size_t (*players)(Scout *scout, const Sighting *server, SightedPlayer *out, size_t capacity);
};

/* Saved games, each in a folder of its own. */
typedef struct Saves Saves;
struct Saves {
    /* False if nothing was ever saved there. */
    bool (*glance)(Saves *saves, const char *folder, SaveGlance *glance);
    /* The whole folder, unless a game is using it. */
    bool (*erase)(Saves *saves, const char *folder, Error *error);
    /* False if the file is no recording that can be played; only the problem is set then. */
    bool (*glance_at_replay)(Saves *saves, const char *path, ReplayGlance *glance);
};

typedef struct {
    Display *display;
    Input *input;
    Storage *storage;
    Album *album;
    Network *network;
    Scout *scout;
    Audio *audio;
    const char *data_folder; /* for the player's ships and careers; it may not exist yet */
    Saves *saves;
    struct Mods *mods; /* see mods.h */
} Services;
