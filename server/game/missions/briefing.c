/* What players read before they fly, in a scenario that is no mission. */
#include "server/game/missions/missions.h"

enum { PARAGRAPH_SIZE = 640 };

/* The game entity's. */
typedef struct {
    char text[PARAGRAPH_SIZE];
    char advice[PARAGRAPH_SIZE];
} Briefing;

static const Field briefing_fields[] = {
    FIELD(Briefing, text, FIELD_TEXT, .seen_by = SEEN_BY_ALL, .mentions_controls = true),
    FIELD(Briefing, advice, FIELD_TEXT, .seen_by = SEEN_BY_ALL, .mentions_controls = true),
};

static const State briefing_state = {.name = "briefing",
                                     .record = RECORD(Briefing, briefing_fields)};

void briefing_declare(World *world) {
    engine->declare_state(world, &briefing_state);
}
