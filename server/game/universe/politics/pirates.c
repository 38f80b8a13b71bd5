/* Pirates gather where rich trade goes unguarded. */
#include "server/game/universe/politics/private.h"

static const Field piracy_fields[] = {
    FIELD(Piracy, raids, FIELD_INTEGER, .internal = true),
    FIELD(Piracy, last_raid, FIELD_INTEGER, .internal = true),
    FIELD(Piracy, origin, FIELD_INTEGER, .internal = true),
    FIELD(Piracy, fed_until, FIELD_NUMBER, .internal = true),
};

const State piracy_state = {
    .name = "piracy", .record = RECORD(Piracy, piracy_fields), .most = MAX_FLEETS};
