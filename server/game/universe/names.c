#include "server/game/universe/names.h"

#include <stdio.h>

#include "common/text.h"

/* Three syllables, a number and a planet's numeral must fit in a word. */
enum { SYLLABLE_SIZE = 8, MOST_WORDS = 64, MOST_TONGUES = 64, TRIES = 12 };

typedef struct {
    char text[SYLLABLE_SIZE];
} Syllable;

typedef struct {
    char text[WORD_SIZE - 8];
} StationWord;

typedef LIST(Syllable, MOST_WORDS) Syllables;

typedef struct {
    Syllables starts, middles, ends;
    LIST(StationWord, MOST_WORDS) stations;
} Tongue;

static const Field a_syllable[] = {VALUE(Syllable, FIELD_TEXT)};
static const Field a_station_word[] = {VALUE(StationWord, FIELD_TEXT)};

static const Field tongue_fields[] = {
    LIST_FIELD(Tongue, starts, a_syllable, ),
    LIST_FIELD(Tongue, middles, a_syllable, ),
    LIST_FIELD(Tongue, ends, a_syllable, ),
    LIST_FIELD(Tongue, stations, a_station_word, ),
};

static bool check_tongue(World *world, Entity entity, const void *state, Error *error) {
    (void)world;
    (void)entity;
    const Tongue *tongue = state;
    return (tongue->starts.count && tongue->ends.count && tongue->stations.count) ||
           error_set(error, "a list of names needs 'starts', 'ends' and 'stations'");
}

static const State tongue_state = {.name = "tongue",
                                   .record = RECORD(Tongue, tongue_fields),
                                   .check = check_tongue,
                                   .folder = "names",
                                   .most = MOST_TONGUES};

void names_declare(World *world) {
    engine->declare_state(world, &tongue_state);
}

struct Namer {
    World *world;
    Random *random;
    StateArray tongues;
    char (*given)[WORD_SIZE]; /* a hash table */
    size_t places;
    unsigned numbered;
};

Namer *namer_create(World *world, Random *random, size_t names) {
    engine->load_folder(world, &tongue_state);
    Namer *namer = memory_new(1, sizeof *namer);
    *namer = (Namer){.world = world,
                     .random = random,
                     .tongues = engine->all(world, &tongue_state),
                     .given = memory_new(2 * names, WORD_SIZE),
                     .places = 2 * names};
    return namer;
}

void namer_destroy(Namer *namer) {
    for (size_t i = 0; i < namer->tongues.count; i++) {
        engine->destroy(namer->world, namer->tongues.entities[i]);
    }
    free(namer->given);
    free(namer);
}

/* False if it was given before. */
static bool claim(Namer *namer, const char *name) {
    size_t hash = 0;
    for (const char *letter = name; *letter; letter++) {
        hash = 131 * hash + (unsigned char)*letter;
    }
    size_t place = hash % namer->places;
    for (; namer->given[place][0]; place = (place + 1) % namer->places) {
        if (text_equal(namer->given[place], name)) {
            return false;
        }
    }
    text_copy_printable(namer->given[place], WORD_SIZE, name);
    return name[0] != '\0';
}

static const Tongue *tongue_of(const Namer *namer, size_t region) {
    static const Tongue none = {0};
    const Tongue *tongues = namer->tongues.items;
    return namer->tongues.count ? &tongues[region % namer->tongues.count] : &none;
}

static const char *pick(Namer *namer, const Syllables *list) {
    return list->count ? list->items[random_below(namer->random, (uint32_t)list->count)].text : "";
}

/* Short names first; longer ones as those run out; and numbers only when a list is spent. */
void namer_coin(Namer *namer, size_t region, char name[WORD_SIZE]) {
    const Tongue *tongue = tongue_of(namer, region);
    for (int tries = 0;; tries++) {
        bool is_long = tries > 1 || random_below(namer->random, 4) == 0;
        const char *start = pick(namer, &tongue->starts);
        const char *middle = is_long ? pick(namer, &tongue->middles) : "";
        const char *end = pick(namer, &tongue->ends);
        if (tries < TRIES) {
            snprintf(name, WORD_SIZE, "%s%s%s", start, middle, end);
        } else {
            snprintf(name, WORD_SIZE, "%s%s %u", start, end, ++namer->numbered);
        }
        if (claim(namer, name)) {
            return;
        }
    }
}

const char *namer_station_word(Namer *namer, size_t region) {
    const Tongue *tongue = tongue_of(namer, region);
    uint32_t count = (uint32_t)tongue->stations.count;
    return tongue->stations.items[random_below(namer->random, count)].text;
}
