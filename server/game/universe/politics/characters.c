/* The kinds of government that the packs describe. */
#include "server/game/universe/politics/private.h"

static const Field a_title[] = {VALUE(Word, FIELD_TEXT)};
static const Field a_color[] = {VALUE(Vec3, FIELD_VECTOR, .max = 1)};

static const Field character_fields[] = {
    FIELD(Character, name, FIELD_TEXT),
    FIELD(Character, description, FIELD_TEXT),
    LIST_FIELD(Character, titles, a_title),
    FIELD(Character, warships, FIELD_TEXT, .initial_text = "Guards"),
    LIST_FIELD(Character, colors, a_color),
    FIELD(Character, tax, FIELD_NUMBER, .initial = 0.03, .min = 0.005, .max = 0.25),
    FIELD(Character, aggression, FIELD_NUMBER, .initial = 0.5, .max = 1),
    FIELD(Character, loyalty, FIELD_NUMBER, .initial = 0.5, .max = 1),
    FIELD(Character, endurance, FIELD_NUMBER, .initial = 0.5, .max = 1),
    FIELD(Character, spending, FIELD_NUMBER, .initial = 0.5, .max = 1),
};

static bool check_character(World *world, Entity entity, const void *state, Error *error) {
    (void)world;
    (void)entity;
    const Character *character = state;
    if (!character->name[0] || !character->titles.count || !character->colors.count) {
        return error_set(error, "a government needs a 'name', and some 'titles' and 'colors'");
    }
    for (size_t i = 0; i < character->colors.count; i++) {
        Vec3 color = character->colors.items[i];
        if (color.x < 0 || color.y < 0 || color.z < 0) {
            return error_set(error, "the red, green and blue of 'colors' run from 0 to 1");
        }
    }
    return true;
}

const State character_state = {.name = "character",
                               .record = RECORD(Character, character_fields),
                               .check = check_character,
                               .folder = "governments",
                               .most = 256};

const Character *character_of(World *world, int64_t government) {
    return engine->read(world, realm_at(world, government)->character, &character_state);
}

Entity character_choose(World *world, Random *random) {
    StateArray characters = engine->all(world, &character_state);
    Entity best = NOBODY;
    double least = INFINITY;
    for (size_t i = 0; i < characters.count; i++) {
        double uses = random_between(random, 0, 1);
        for (int64_t other = 0; other < government_count(world); other++) {
            uses += entity_equal(realm_at(world, other)->character, characters.entities[i]);
        }
        if (uses < least) {
            least = uses;
            best = characters.entities[i];
        }
    }
    return best;
}
