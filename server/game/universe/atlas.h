/* What the Map and News pages show. These reports are made only when a player asks, so those who
 * never look cost nothing. */
#pragma once

#include "server/game/career/career.h"

#define REPORTED .seen_by = SEEN_BY_OWNER, .internal = true

/* atlas.c: the actions `survey`, `find_place` and `read_news`, and the reports `hazards` and
 * `places` */

void atlas_declare(World *world);
void atlas_answer(World *world);

/* survey.c: the report `survey`, of one system and the ways to it */

void survey_declare(World *world);
void survey_report(World *world, Entity player, Entity career, int64_t number);

/* news.c: the report `news` */

void news_declare(World *world);
void news_report(World *world, Entity player, int64_t here);
