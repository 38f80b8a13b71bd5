#include "client/ui/template.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/scene/hulls.h"
#include "common/memory.h"
#include "common/text.h"

static const char *const subject_names[] = {"game.",    "player.",  "ship.", "target.",
                                            "watched.", "missile.", "row."};
static const char *const format_names[] = {"", "metres", "countdown", "capital"};

typedef enum { FORMAT_PLAIN, FORMAT_METRES, FORMAT_COUNTDOWN, FORMAT_CAPITAL } Format;

typedef struct {
    char reference[REFERENCE_SIZE];
    Format format;
    const char *rest; /* of the template */
} Slot;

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
    for (size_t i = 0; i < COUNT_OF(subject_names); i++) {
        size_t length = strlen(subject_names[i]);
        if (strncmp(reference, subject_names[i], length) == 0) {
            *entity = entities[i];
            return reference + length;
        }
    }
    return NULL;
}

static bool check_reference(const Node *node, const char *reference, Error *error) {
    const ReplicaEntity *entity = NULL;
    const char *field = split_reference(reference, &(Subjects){0}, &entity);
    if (!field) {
        return node_fail(node, error,
                         "'%s' must start with game, player, ship, target, watched, missile or row",
                         reference);
    }
    if (!strchr(field, '.') && !text_equal(field, "speed") && !text_equal(field, "distance") &&
        !text_equal(reference, "target.part")) {
        return node_fail(node, error, "'%s' must end with STATE.FIELD, speed or distance",
                         reference);
    }
    return true;
}

bool reference_read(const Node *node, char reference[REFERENCE_SIZE], Error *error) {
    return !node || (node_text(node, reference, REFERENCE_SIZE, error) &&
                     check_reference(node, reference, error));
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

/* Reads the slot that starts at `brace`. */
static bool parse_slot(const char *brace, Slot *slot) {
    const char *end = strchr(brace, '}');
    if (!end) {
        return false;
    }
    snprintf(slot->reference, sizeof slot->reference, "%.*s", (int)(end - brace - 1), brace + 1);
    slot->rest = end + 1;
    char *colon = strchr(slot->reference, ':');
    if (colon) {
        *colon = '\0';
    }
    for (size_t i = 0; i < COUNT_OF(format_names); i++) {
        if (text_equal(colon ? colon + 1 : "", format_names[i])) {
            slot->format = (Format)i;
            return true;
        }
    }
    return false;
}

bool template_read(const Node *node, char template[TEMPLATE_SIZE], Error *error) {
    if (!node_text(node, template, TEMPLATE_SIZE, error)) {
        return false;
    }
    Slot slot;
    for (const char *brace = strchr(template, '{'); brace; brace = strchr(slot.rest, '{')) {
        if (!parse_slot(brace, &slot)) {
            return node_fail(node, error,
                             "'%s' must be {NAME}, {NAME:metres}, {NAME:countdown} or "
                             "{NAME:capital}",
                             brace);
        }
        if (!check_reference(node, slot.reference, error)) {
            return false;
        }
    }
    return true;
}

void format_distance(char *out, size_t size, double metres) {
    if (metres < 999.5) {
        snprintf(out, size, "%.0f m", metres);
    } else {
        snprintf(out, size, "%.1f km", metres / 1000);
    }
}

static bool fill_slot(const Slot *slot, const Subjects *subjects, char *out, size_t size) {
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
        Slot slot;
        if (!parse_slot(template + plain, &slot)) {
            return true;
        }
        used = strlen(out);
        if (!fill_slot(&slot, subjects, out + used, size - used)) {
            return false;
        }
        template = slot.rest;
    }
}
