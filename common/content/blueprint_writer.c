#include <stdio.h>
#include <string.h>

#include "common/content/blueprint_file.h"
#include "common/content/carried.h"
#include "common/text.h"
#include "common/text_buffer.h"

static const double STEPS_A_UNIT = 1e6;

/* One of the different parts that a ship has. */
typedef struct {
    const Part *part;
    char *recipe; /* NULL unless it travels inside the file */
    char id[CONTENT_ID_SIZE];
} Kind;

typedef ARRAY(Kind) Kinds;

/* Quoted if it must be. What can stand bare in a list can stand bare anywhere. */
static void add_words(TextBuffer *text, const char *before, const char *words) {
    Node scalar = {.text = words};
    Node list = {.kind = NODE_LIST, .text = "", .items = &scalar, .count = 1};
    size_t size = 0;
    char *written = node_write(&list, 10 * strlen(words) + 32, &size);
    text_append(text, "%s%.*s", before, (int)(strrchr(written, ']') - written - 1), written + 1);
    free(written);
}

/* Adding zero turns a negative zero into a plain one. */
static double shortened(double number) {
    return round(number * STEPS_A_UNIT) / STEPS_A_UNIT + 0.0;
}

static void add_number(TextBuffer *text, const char *before, double number) {
    text_append(text, "%s%.6f", before, shortened(number));
    while (text->items[text->count - 1] == '0') {
        text->count--;
    }
    text->count -= text->items[text->count - 1] == '.';
}

static void add_triple(TextBuffer *text, const char *before, Vec3 triple) {
    text_append(text, "%s", before);
    add_number(text, "[", triple.x);
    add_number(text, ", ", triple.y);
    add_number(text, ", ", triple.z);
    text_append(text, "]");
}

static void add_color(TextBuffer *text, const char *before, Vec3 color) {
    Vec3 bytes = {round(color.x * 255), round(color.y * 255), round(color.z * 255)};
    if (vec3_distance(vec3_scale(color, 255), bytes) > 1e-9) {
        add_triple(text, before, color);
    } else {
        text_append(text, "%s\"#%02x%02x%02x\"", before, (unsigned)bytes.x, (unsigned)bytes.y,
                    (unsigned)bytes.z);
    }
}

/* Over -180, and up to 180. */
static double short_angle(double angle) {
    double wrapped = shortened(remainder(angle, 360));
    return wrapped == -180 ? 180 : wrapped;
}

/* The angles that give the rotation, with that one about Z. Taking the turn about Z away first
 * keeps the other two exact near gimbal lock. */
static Vec3 angles_with(const Mat3 *rotation, double about_z) {
    const Vec3 *row = rotation->row;
    Vec3 first = vec3_add_scaled(vec3_scale(row[0], cos(about_z)), row[1], sin(about_z));
    Vec3 second = vec3_add_scaled(vec3_scale(row[1], cos(about_z)), row[0], -sin(about_z));
    return vec3_of(short_angle(degrees(atan2(-second.z, second.y))),
                   short_angle(degrees(atan2(-row[2].x, first.x))), short_angle(degrees(about_z)));
}

static double total_turn(Vec3 angles) {
    return fabs(angles.x) + fabs(angles.y) + fabs(angles.z);
}

/* Each rotation has two spellings, and this gives the one that turns less. In gimbal lock, turns
 * about X and Z are the same, and X takes it all. */
static Vec3 angles_of(const PlacedPart *placed) {
    Mat3 rotation = placed->basis;
    for (int i = 0; i < 3 && mat3_determinant(&placed->basis) < 0; i++) {
        rotation.row[i].x *= -1;
    }
    if (hypot(rotation.row[0].x, rotation.row[1].x) < 1e-9) {
        return angles_with(&rotation, 0);
    }
    double about_z = atan2(rotation.row[1].x, rotation.row[0].x);
    Vec3 one = angles_with(&rotation, about_z);
    Vec3 other = angles_with(&rotation, about_z + PI);
    return total_turn(other) < total_turn(one) - 1e-3 ? other : one;
}

static void add_entry(TextBuffer *text, const PlacedPart *placed, const char *id) {
    add_words(text, "  - {part: ", id);
    add_triple(text, ", at: ", placed->at);
    Vec3 angles = angles_of(placed);
    if (!vec3_is_zero(angles)) {
        add_triple(text, ", rotate: ", angles);
    }
    if (mat3_determinant(&placed->basis) < 0) {
        text_append(text, ", mirror: true");
    }
    if (placed->has_paint) {
        add_color(text, ", paint: ", placed->paint);
    }
    if (placed->group > 1) {
        text_append(text, ", group: %d", placed->group);
    }
    text_append(text, "}\n");
}

static bool is_same_part(const Part *a, const Part *b) {
    return a == b ||
           (a->recipe && b->recipe && text_equal(a->id, b->id) && text_equal(a->recipe, b->recipe));
}

/* NULL if it is not among them. */
static const Kind *kind_of(const Kinds *kinds, const Part *part) {
    for (size_t i = 0; i < kinds->count; i++) {
        if (is_same_part(kinds->items[i].part, part)) {
            return &kinds->items[i];
        }
    }
    return NULL;
}

static bool is_id_taken(const Kinds *kinds, const char *id) {
    for (size_t i = 0; i < kinds->count; i++) {
        if (text_equal(kinds->items[i].id, id)) {
            return true;
        }
    }
    return false;
}

static char *recipe_of(const Content *content, const Part *part) {
    if (content) {
        return carried_recipe(content, part);
    }
    return part->recipe ? memory_copy_text(part->recipe) : NULL;
}

static void add_kind(Kinds *kinds, const Content *content, const Part *part) {
    Kind kind = {.part = part, .recipe = recipe_of(content, part)};
    char stem[CONTENT_ID_SIZE - 12];
    text_copy_printable(stem, sizeof stem, part->id);
    memcpy(kind.id, part->id, sizeof kind.id);
    for (int number = 2; is_id_taken(kinds, kind.id); number++) {
        snprintf(kind.id, sizeof kind.id, "%s-%d", stem, number);
    }
    ARRAY_PUSH(*kinds, kind);
}

/* Custom parts come last, since they can take another id if theirs is taken. */
static Kinds gather_kinds(const Content *content, const Blueprint *blueprint) {
    Kinds kinds = {0};
    for (int is_custom = 0; is_custom <= 1; is_custom++) {
        for (size_t i = 0; i < blueprint->parts.count; i++) {
            const Part *part = blueprint->parts.items[i].part;
            if ((part->recipe != NULL) == is_custom && !kind_of(&kinds, part)) {
                add_kind(&kinds, content, part);
            }
        }
    }
    return kinds;
}

static void add_label(TextBuffer *text, const char *key, const char *words) {
    if (words[0]) {
        add_words(text, key, words);
        text_append(text, "\n");
    }
}

/* A recipe is one line of YAML. */
static void add_recipes(TextBuffer *text, const Kinds *kinds) {
    const char *before = "custom_parts:\n  ";
    for (size_t i = 0; i < kinds->count; i++) {
        const Kind *kind = &kinds->items[i];
        if (kind->recipe) {
            add_words(text, before, kind->id);
            text_append(text, ": %.*s\n", (int)strcspn(kind->recipe, "\n"), kind->recipe);
            before = "  ";
        }
    }
}

/* With no content, mods' parts stay outside. */
char *blueprint_write_portable(const Content *content, const Blueprint *blueprint, size_t *size) {
    TextBuffer text = {0};
    add_label(&text, "name: ", blueprint->name);
    add_label(&text, "description: ", blueprint->description);
    add_label(&text, "maker: ", blueprint->maker);
    add_color(&text, "paint: ", blueprint->paint);
    text_append(&text, "\nparts:%s\n", blueprint->parts.count ? "" : " []");
    Kinds kinds = gather_kinds(content, blueprint);
    for (size_t i = 0; i < blueprint->parts.count; i++) {
        const PlacedPart *placed = &blueprint->parts.items[i];
        add_entry(&text, placed, kind_of(&kinds, placed->part)->id);
    }
    add_recipes(&text, &kinds);
    for (size_t i = 0; i < kinds.count; i++) {
        free(kinds.items[i].recipe);
    }
    free(kinds.items);
    if (size) {
        *size = text.count;
    }
    return text.items;
}

char *blueprint_write(const Blueprint *blueprint, size_t *size) {
    return blueprint_write_portable(NULL, blueprint, size);
}
