#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "client/shipyard/shelves.h"

#include <ctype.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

#include "common/text.h"

enum { LABEL_SIZE = 2 * CONTENT_DESCRIPTION_SIZE + 2 * CONTENT_ID_SIZE };

static const char *const usual_shelves[] = {"My parts",  "Cockpits", "Hull",   "Engines",
                                            "Thrusters", "Wings",    "Armour", "Holds",
                                            "Weapons",   "Systems",  "Spares"};

/* An engine pushes its ship forward, with most of what it has. */
static bool is_engine(const Part *part) {
    double forward = 0;
    double total = 0;
    for (size_t i = 0; i < part->thruster_count; i++) {
        forward += fmax(vec3_dot(part->thrusters[i].force, VEC3_NOSE), 0);
        total += vec3_length(part->thrusters[i].force);
    }
    return forward > total / 2;
}

static const char *category_by_use(const Part *part) {
    if (part->cockpit) {
        return "cockpits";
    }
    if (part->gun_count > 0 || part->magazine.count > 0) {
        return "weapons";
    }
    if (part->thruster_count > 0) {
        return is_engine(part) ? "engines" : "thrusters";
    }
    if (part->reactor > 0 || part->shield.points > 0 || part->dampener.drag > 0 ||
        part->dampener.spin_drag > 0) {
        return "systems";
    }
    return part->hold > 0 ? "holds" : "hull";
}

static size_t singular_length(const char *word) {
    size_t length = strlen(word);
    return length - (length > 0 && tolower((unsigned char)word[length - 1]) == 's');
}

/* "Engine" is on the shelf of "engines". NULL if there is none. */
static Shelf *find_shelf(Shelves *shelves, const char *category) {
    size_t length = singular_length(category);
    for (size_t i = OWN_SHELF + 1; i < shelves->count; i++) {
        const char *name = shelves->items[i].name;
        if (singular_length(name) == length && strncasecmp(name, category, length) == 0) {
            return &shelves->items[i];
        }
    }
    return NULL;
}

static Shelf *add_shelf(Shelves *shelves, const char *name) {
    Shelf *shelf = &shelves->items[shelves->count++];
    text_copy_printable(shelf->name, sizeof shelf->name, name);
    shelf->name[0] = (char)toupper((unsigned char)shelf->name[0]);
    return shelf;
}

static Shelf *shelf_for(Shelves *shelves, const Part *part) {
    Shelf *shelf = part->category[0] ? find_shelf(shelves, part->category) : NULL;
    if (!shelf && part->category[0] && shelves->count < MAX_SHELVES) {
        shelf = add_shelf(shelves, part->category);
    }
    return shelf ? shelf : find_shelf(shelves, category_by_use(part));
}

static bool is_used_in(const Content *content, const char *folder, const Part *part) {
    size_t count = 0;
    const ContentItem *items = content_items(content, folder, &count);
    for (size_t i = 0; i < count; i++) {
        const Design *design = content_design(content, items[i].id, NULL);
        for (size_t j = 0; design && j < design->part_count; j++) {
            if (design->parts[j].part == part) {
                return true;
            }
        }
    }
    return false;
}

static bool is_offered(const Content *content, const Part *part) {
    return part->category[0] || !is_used_in(content, "structures", part) ||
           is_used_in(content, "ships", part);
}

static size_t family_length(const char *id) {
    return strcspn(id, "-");
}

/* Families, such as block-small and block-large, keep together, and each goes from light to heavy.
 */
static int compare_parts(const void *a, const void *b) {
    const Part *first = *(const Part *const *)a;
    const Part *second = *(const Part *const *)b;
    size_t length = family_length(first->id);
    bool are_kin =
        length == family_length(second->id) && strncmp(first->id, second->id, length) == 0;
    int order = are_kin ? COMPARE(first->mass.mass, second->mass.mass) : 0;
    return order ? order : strcmp(first->id, second->id);
}

void shelves_stock(Shelves *shelves, const Content *content) {
    *shelves = (Shelves){0};
    for (size_t i = 0; i < COUNT_OF(usual_shelves); i++) {
        add_shelf(shelves, usual_shelves[i]);
    }
    size_t count = 0;
    const ContentItem *items = content_items(content, "parts", &count);
    for (size_t i = 0; i < count; i++) {
        const Part *part = content_part(content, items[i].id);
        if (part && is_offered(content, part)) {
            Shelf *shelf = shelf_for(shelves, part);
            ARRAY_PUSH(shelf->parts, part_retain(part));
        }
    }
    for (size_t i = 0; i < shelves->count; i++) {
        ARRAY_SORT(shelves->items[i].parts, compare_parts);
    }
}

void shelves_add_own(Shelves *shelves, const Part *part) {
    PartList *parts = &shelves->items[OWN_SHELF].parts;
    for (size_t i = 0; i < parts->count; i++) {
        if (parts->items[i] == part || text_equal(parts->items[i]->recipe, part->recipe)) {
            return;
        }
    }
    ARRAY_PUSH(*parts, part_retain(part));
}

void shelf_clear(Shelf *shelf) {
    for (size_t i = 0; i < shelf->parts.count; i++) {
        part_release(shelf->parts.items[i]);
    }
    free(shelf->parts.items);
    shelf->parts = (PartList){0};
}

void shelves_free(Shelves *shelves) {
    for (size_t i = 0; i < shelves->count; i++) {
        shelf_clear(&shelves->items[i]);
    }
}

/* `folded` must be all zeros. */
static void fold_case(const char *text, wchar_t folded[LABEL_SIZE]) {
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t usual = uselocale(unicode);
    mbstowcs(folded, text, LABEL_SIZE - 1);
    for (wchar_t *letter = folded; *letter; letter++) {
        *letter = (wchar_t)towlower((wint_t)*letter);
    }
    uselocale(usual);
    if (unicode) {
        freelocale(unicode);
    }
}

static bool has_every_word(const char *text, const char *search) {
    wchar_t label[LABEL_SIZE] = {0};
    wchar_t words[LABEL_SIZE] = {0};
    fold_case(text, label);
    fold_case(search, words);
    wchar_t *rest = NULL;
    for (wchar_t *word = wcstok(words, L" ", &rest); word; word = wcstok(NULL, L" ", &rest)) {
        if (!wcsstr(label, word)) {
            return false;
        }
    }
    return true;
}

Match shelf_match(const Shelf *shelf, const Part *part, const char *search) {
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, "%s %s %s %s", part->name, part->maker, part->category,
             shelf->name);
    if (!search[0] || has_every_word(text, search)) {
        return MATCH_NAME;
    }
    size_t used = strlen(text);
    snprintf(text + used, sizeof text - used, " %s", part->description);
    return has_every_word(text, search) ? MATCH_MENTION : MATCH_NONE;
}
