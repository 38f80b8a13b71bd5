#include "client/ui/template.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/scene/hulls.h"
#include "common/text.h"

Subjects subjects_of(const Replica *replica) {
    const ReplicaEntity *ship = replica_avatar(replica);
    return (Subjects){.replica = replica,
                      .game = replica_game(replica),
                      .player = replica_player(replica),
                      .ship = ship,
                      .target = replica_link(replica, ship, "targeting.target"),
                      .watched = ship ? NULL : replica_subject(replica),
                      .missile = replica_link(replica, ship, "threat.missile"),
                      .time = replica_time(replica)};
}

/* Returns what follows the subject, or NULL if the reference starts with none. */
static const char *split_reference(const char *reference, const Subjects *subjects,
                                   const ReplicaEntity **entity) {
    const ReplicaEntity *entities[] = {subjects->game,   subjects->player,  subjects->ship,
                                       subjects->target, subjects->watched, subjects->missile,
                                       subjects->row};
    ReferenceStart start = OF_GAME;
    const char *field = reference_split(reference, &start);
    *entity = field ? entities[start] : NULL;
    return field;
}

double reference_number(const char *reference, const Subjects *subjects) {
    const ReplicaEntity *entity = NULL;
    const char *field = split_reference(reference, subjects, &entity);
    if (!entity) {
        return NAN;
    }
    Motion motion = replica_motion(entity);
    if (text_equal(field, "speed")) {
        return vec3_length(motion.velocity);
    }
    if (text_equal(field, "distance")) {
        Vec3 here = replica_motion(subjects->ship).position;
        return subjects->ship ? vec3_distance(motion.position, here) : NAN;
    }
    return replica_number(entity, field, NAN);
}

bool reference_is_set(const char *reference, const Subjects *subjects) {
    const ReplicaEntity *entity = NULL;
    const char *field = split_reference(reference, subjects, &entity);
    return entity &&
           (fabs(reference_number(reference, subjects)) > 0 || replica_text(entity, field)[0] ||
            replica_link(subjects->replica, entity, field));
}

void format_distance(char *out, size_t size, double metres) {
    if (metres < 999.5) {
        snprintf(out, size, "%.0f m", metres);
    } else {
        snprintf(out, size, "%.1f km", metres / 1000);
    }
}

static bool fill_slot(const TemplateSlot *slot, const Subjects *subjects, char *out, size_t size) {
    const ReplicaEntity *entity = NULL;
    const char *field = split_reference(slot->reference, subjects, &entity);
    const char *text = replica_text(entity, field);
    char title[PART_TITLE_SIZE];
    const PlacedPart *part =
        text_equal(field, "part") ? hull_aimed_part(subjects->ship, entity) : NULL;
    if (part) {
        hull_part_title(replica_design(entity), part, title);
        text = title;
    }
    if (text[0]) {
        text_copy_printable(out, size, text);
        if (slot->format == FORMAT_CAPITAL) {
            out[0] = (char)toupper((unsigned char)out[0]);
        }
        return true;
    }
    double number = reference_number(slot->reference, subjects);
    if (slot->format == FORMAT_METRES) {
        format_distance(out, size, number);
    } else if (slot->format == FORMAT_COUNTDOWN) {
        snprintf(out, size, "%.0f", fmax(ceil(number - subjects->time), 1));
    } else {
        snprintf(out, size, "%.0f", number);
    }
    return !isnan(number);
}

bool template_fill(const char *template, const Subjects *subjects, char *out, size_t size) {
    out[0] = '\0';
    for (;;) {
        size_t plain = strcspn(template, "{");
        size_t used = strlen(out);
        snprintf(out + used, size - used, "%.*s", (int)plain, template);
        TemplateSlot slot;
        if (!template_parse_slot(template + plain, &slot)) {
            return true;
        }
        used = strlen(out);
        if (!fill_slot(&slot, subjects, out + used, size - used)) {
            return false;
        }
        template = slot.rest;
    }
}
