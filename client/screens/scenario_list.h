/* The packs' scenarios, in the order that menus offer them. */
#pragma once

#include "common/content/playable.h"

/* The items and names last as long as the content. */
typedef struct {
    const ContentItem **items;
    const char **names;
    size_t count;
} ScenarioList;

/* Those that the modules can play, or if that is none, all: choosing one then says why not. */
ScenarioList scenario_list_gather(const Content *content, const ModuleChoice *modules);
/* The next in that order that is no career, or NULL. */
const ContentItem *scenario_after(const Content *content, const ModuleChoice *modules,
                                  const char *id);
void scenario_list_free(ScenarioList *list);
/* The text of a key at the top of the scenario's file. */
const char *scenario_text(const ContentItem *scenario, const char *key, const char *fallback);
