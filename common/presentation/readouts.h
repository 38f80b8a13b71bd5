/* Figures, gauges and tables, as the `readouts` and `tables` of the packs' interface/ files say. */
#pragma once

#include "common/presentation/binding.h"
#include "common/presentation/color.h"
#include "common/presentation/template.h"

enum { MAX_COLUMNS = 4 };

typedef enum {
    PLACE_TOP,
    PLACE_CENTER,
    PLACE_LEFT,
    PLACE_BOTTOM_LEFT,
    PLACE_BOTTOM_RIGHT,
    PLACE_RESULT,
} Place;

typedef enum { EMPHASIS_NORMAL, EMPHASIS_LARGE, EMPHASIS_SMALL } Emphasis;

/* Each is a reference, or empty. */
typedef struct {
    char when[REFERENCE_SIZE];
    char unless[REFERENCE_SIZE];
} Condition;

typedef struct {
    Place place;
    Emphasis emphasis;
    Condition condition;
    char label[LABEL_SIZE];
    char text[TEMPLATE_SIZE];
    char row[LABEL_SIZE];      /* neighbours with the same one stand side by side */
    char key[CONTENT_ID_SIZE]; /* an action, whose key is shown */
    char bar[REFERENCE_SIZE];
    char bar_max[REFERENCE_SIZE];
    double full;                   /* what fills the bar, if `bar_max` is empty */
    double warn_below, warn_above; /* shares of the bar */
    Meaning meaning;               /* which gives the bar its colour */
    Color own_color;               /* instead, unless it is clear */
    bool is_tinted;                /* it has no bar, and its text takes the colour */
} Readout;

typedef enum { TABLE_TOP_RIGHT, TABLE_SCOREBOARD } TablePlace;

typedef struct {
    TablePlace place;
    Condition condition;
    char state[CONTENT_ID_SIZE]; /* each entity that has it gets a row */
    char total[REFERENCE_SIZE];  /* how many have it, where the server may send only some */
    char sort[REFERENCE_SIZE];
    char group[REFERENCE_SIZE];
    char heading[TEMPLATE_SIZE]; /* of a group, filled from its first row */
    char dim[REFERENCE_SIZE];
    char dim_note[LABEL_SIZE];
    struct {
        char label[LABEL_SIZE];
        char text[TEMPLATE_SIZE];
        double width; /* of a column of words; 0 for one of figures */
    } columns[MAX_COLUMNS];
    size_t column_count;
} Table;

typedef enum { SIGN_FOR_ALL, SIGN_FOR_FRIENDS, SIGN_FOR_OTHERS } SignSide;

typedef struct {
    char state[CONTENT_ID_SIZE]; /* it stands over each entity that has it */
    SignSide side;
    Condition condition;
    char text[TEMPLATE_SIZE];
    Meaning meaning;
} Sign;

typedef struct {
    ARRAY(Readout) lines;
    ARRAY(Table) tables;
    ARRAY(Sign) signs;
} Readouts;

/* Adds those of one file. */
bool readouts_read(Readouts *readouts, const Node *root, Error *error);
void readouts_free(Readouts *readouts);
