/* The short recipe of a shaped part, as the workshop's screen edits it. */
#pragma once

#include "common/content/content.h"

typedef enum {
    KIND_HULL,
    KIND_ARMOUR,
    KIND_ENGINE,
    KIND_THRUSTER,
    KIND_REACTOR,
    KIND_HOLD,
    KIND_GUN,
    PART_KINDS
} PartKind;

typedef enum { FORM_BOX, FORM_WEDGE, FORM_TAPER, FORM_CYLINDER, FORM_CONE, PART_FORMS } PartForm;

/* As files write them. Each ends with NULL. */
extern const char *const PART_KIND_NAMES[PART_KINDS + 1];
extern const char *const PART_FORM_NAMES[PART_FORMS + 1];

#define RECIPE_GRID 0.25 /* metres; also the least size */
#define RECIPE_LEAST_TIP 0.1
#define RECIPE_THICKEST_WALL 0.5

typedef struct {
    char name[CONTENT_NAME_SIZE];
    char description[CONTENT_DESCRIPTION_SIZE];
    char maker[CONTENT_NAME_SIZE];
    PartKind kind;
    PartForm form;
    Vec3 size;  /* width, height and length, in metres */
    double tip; /* the size of the front as a share of the back's, if the form narrows */
    char material[CONTENT_ID_SIZE];
    double wall; /* metres */
} PartRecipe;

static inline bool form_narrows(PartForm form) {
    return form != FORM_BOX && form != FORM_CYLINDER;
}

/* YAML with a line for each key, for the caller to free. */
char *part_recipe_write(const PartRecipe *recipe);
