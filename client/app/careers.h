/* The single player's saved games: a folder each in `careers`, under the data folder. The folder's
 * name is the career's, with what a path cannot hold written as in a URL. */
#pragma once

#include "client/app/services.h"
#include "common/content/content.h"
#include "common/platform.h"

#define CAREER_SCENARIO "universe"

enum { CAREER_NAME_SIZE = 64 };

typedef struct {
    char name[CAREER_NAME_SIZE];
    SaveGlance save;
} SavedCareer;

typedef ARRAY(SavedCareer) Careers;

/* The last to be played comes first. The caller frees the items. */
Careers careers_list(const Services *services);
/* Whatever the case of its name. */
bool career_find(const Services *services, const char *name, SavedCareer *found);
void career_folder(const Services *services, const char *name, char folder[PATH_SIZE]);

/* Of the career that a scenario is played in when none is named. */
void career_default_name(const char *scenario, char name[CAREER_NAME_SIZE]);

/* Such as "Day 41  ·  52,300 credits". */
void career_describe(const SaveGlance *save, char *text, size_t size);
/* Such as "3 hours ago". */
void career_describe_age(const SaveGlance *save, char *text, size_t size);
