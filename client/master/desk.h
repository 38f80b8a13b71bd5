/* All that the game master's view keeps, which its files share. */
#pragma once

#include "client/app/app.h"
#include "client/master/plotting.h"
#include "client/master/survey.h"
#include "client/theatre/free_camera.h"
#include "common/typed_line.h"

typedef struct Desk Desk;

/* A command that changes the world. Its words are JSON arrays of strings, which it owns. */
typedef struct {
    json_t *words;
    json_t *undo;      /* what takes it back; may be NULL */
    const char *place; /* the path beside which a refusal shows; NULL for the foot of the picture */
    /* Hears the answer, which is an object; may be NULL. */
    void (*then)(Desk *desk, const json_t *answer);
} Edit;

typedef struct {
    Edit edit;
    int64_t id;
    int64_t selected; /* when it was sent */
    char place[FIELD_PATH_SIZE];
} SentEdit;

typedef enum { PANE_NONE, PANE_BROWSER, PANE_INSPECTOR, PANE_TOOLBAR, PANE_COUNT } PaneId;

typedef struct {
    Box box;
    UiMemory memory;
    InputFrame input; /* its share of the frame's */
} Pane;

typedef enum { TOOL_SELECT, TOOL_PLACE, TOOL_ROUTE } Tool;
typedef enum { HANDLE_NONE, HANDLE_BODY, HANDLE_HEIGHT, HANDLE_NOSE, HANDLE_WAYPOINT } HandleKind;

/* Something in the world to take hold of. */
typedef struct {
    HandleKind kind;
    int64_t serial;
    size_t waypoint;
    Vec3 place; /* that moves with it */
} Handle;

typedef struct {
    Handle handle;
    Point began;
    Vec3 slack;     /* from the place under the pointer to the handle's */
    bool has_moved; /* enough to be more than a click */
    bool is_upright;
    double next_send;
    json_t *undo;
} Grab;

/* A field that is being typed in. */
typedef struct {
    char path[FIELD_PATH_SIZE]; /* "" if none is */
    char text[TYPED_LINE_SIZE];
    char settled[TYPED_LINE_SIZE]; /* the text as it began, or was last sent */
    bool is_vector;
    bool is_shown; /* in this frame */
} Typing;

typedef void Chooser(Desk *desk, const char *value);

/* A list to choose from, in place of the inspector. */
typedef struct {
    Chooser *choose; /* NULL if it is closed */
    char title[FIELD_PATH_SIZE];
    char filter[TITLE_SIZE];
    json_t *options;    /* each is [value, label, detail] */
    int64_t completion; /* the id of the answer that will bring them, or 0 */
    UiMemory beneath;   /* the inspector's, to go back to */
} Picker;

typedef struct {
    bool is_open, is_waiting, is_saved;
    char id[CONTENT_ID_SIZE], sent_id[CONTENT_ID_SIZE];
    Error outcome;
} Saving;

struct Desk {
    App *app;
    Lore lore;
    Survey survey;

    ARRAY(SentEdit) sent;
    json_t *undoings; /* the latest last */
    struct {
        char place[FIELD_PATH_SIZE];
        Error reason;
    } refusal;
    struct {
        Error text;
        bool is_bad;
        double until;
    } news;
    bool has_paused;        /* the world, which it then resumes on leaving */
    int clock_orders;       /* that await their answers */
    double deletable_until; /* it has been asked for once */

    FreeCamera flyer;
    bool rides; /* along with the selection, which was at `ridden` */
    Vec3 ridden;
    double level; /* the height of the grid, on which new things go */
    bool is_level_due;

    Tool tool;
    Handle pointed;
    Grab grab;
    Point aim;
    bool aims_at_world;
    char template[CONTENT_ID_SIZE], design[CONTENT_ID_SIZE]; /* to place; no design is its own */

    Pane panes[PANE_COUNT];
    PaneId navigated; /* with the arrow keys or a pad */
    PaneId typed_in;
    size_t tab;
    char filter[TITLE_SIZE];
    json_t *unfolded;                 /* the paths of states and lists, as keys */
    char sought[FIELD_PATH_SIZE];     /* a state to scroll to, once it is there */
    char picked_for[FIELD_PATH_SIZE]; /* the field that the picker is to set */
    Typing typing;
    Picker picker;
    Saving saving;
    bool shows_keys, hides_panes;
    Transition wanted;
};

/* edits.c */

#define WORDS(...) words_of((const char *const[]){__VA_ARGS__, NULL})
#define SELECTED(desk) serial_word((desk)->survey.selected).text
json_t *words_of(const char *const *words);
/* VERB SERIAL X Y Z */
json_t *vector_words(const char *verb, int64_t serial, Vec3 vector);

void desk_send(Desk *desk, Edit edit);
/* Of the selection. It can be undone. */
void desk_set(Desk *desk, const char *path, const char *value,
              void (*then)(Desk *desk, const json_t *answer));
void desk_undo(Desk *desk);
void edits_listen(Desk *desk);
void edits_free(Desk *desk);
void desk_tell(Desk *desk, bool is_bad, const char *format, ...) PRINTF_LIKE(3);

/* deeds.c: what both keys and buttons do */

/* 0 selects nothing. */
void desk_select(Desk *desk, int64_t serial);
/* The selection's title. */
const char *desk_title(const Desk *desk);
/* Of the selection. False if it has no form, or that is not known yet. */
bool desk_pose(const Desk *desk, Motion *motion, double *radius);
void desk_turn(Desk *desk, double angle_in_degrees);
/* The first time only asks. */
void desk_delete(Desk *desk);
void desk_spawn(Desk *desk, Vec3 place);
void desk_toggle_pause(Desk *desk);
void desk_step(Desk *desk);
/* Before the answers are heard. */
void desk_hush_own_news(Desk *desk);
void desk_change_speed(Desk *desk, bool faster);

/* eye.c */

void eye_begin(Desk *desk);
void eye_fly(Desk *desk);
/* Frames the selection, and rides along with it. */
void eye_look(Desk *desk);
/* After each update of the replica. */
void eye_keep_up(Desk *desk);

/* routes.c: of the selection */

/* The one that it has, or else would be given. NULL if the packs name none. */
const RouteKind *route_kind(const Desk *desk);
/* May be NULL. */
json_t *route_points(const Desk *desk);
/* Returns its index. */
size_t route_add(Desk *desk, Vec3 place);
/* Takes `undo`, which may be NULL. */
void route_move(Desk *desk, size_t index, Vec3 place, json_t *undo);
json_t *route_restoring(const Desk *desk, size_t index);
void route_remove(Desk *desk, size_t index);
void route_clear(Desk *desk);
void route_toggle_drawing(Desk *desk);

/* handling.c */

/* Where the selection's own handles are drawn. */
typedef struct {
    Vec3 middle, top, nose;
    double radius;
} Gizmo;

bool handling_gizmo(const Desk *desk, const Plotter *plotter, Gizmo *gizmo);
/* Where a new thing would go. */
Vec3 handling_spot(const Desk *desk, const Plotter *plotter);
void handling_take_pointer(Desk *desk, Ui *ui);
void handling_let_go(Desk *desk);

/* overlay.c and guidance.c */

void overlay_draw(const Desk *desk, Ui *ui);
/* The news, and what the pointer would do, at the foot of `room`. */
void guidance_draw_hints(const Desk *desk, Box room, Ui *ui);
/* In the inspector, while nothing is selected. */
void guidance_draw_welcome(const Desk *desk, Ui *ui);

/* toolbar.c, browser.c, inspector.c, field_rows.c, picker.c and save_form.c: each in its pane's Ui
 */

void toolbar_present(Desk *desk, Ui *ui);
void browser_present(Desk *desk, Ui *ui);
void inspector_present(Desk *desk, Ui *ui);

/* The fields of one of the selection's states. */
void field_rows_present(Desk *desk, const char *state, Ui *ui);
/* Under the row with that path, if it was refused. */
void field_rows_draw_refusal(const Desk *desk, const char *path, Ui *ui);
/* Sends what has been typed, if anything was, and closes the field. */
void typing_finish(Desk *desk);
bool desk_is_unfolded(const Desk *desk, const char *path);
void desk_toggle_fold(Desk *desk, const char *path);

/* It starts with no options. */
void picker_open(Desk *desk, const char *title, Chooser *choose);
void picker_offer(Desk *desk, const char *value, const char *label, const char *detail);
void picker_offer_designs(Desk *desk);
/* Those of a list in the declarations, or any other list of names. */
void picker_offer_names(Desk *desk, const json_t *names);
/* What the server would complete after VERB and the selection. */
void picker_offer_completions(Desk *desk, const char *verb);
void picker_close(Desk *desk);
void picker_listen(Desk *desk);
void picker_present(Desk *desk, Ui *ui);

void save_form_open(Desk *desk);
void save_form_present(Desk *desk, Ui *ui);
