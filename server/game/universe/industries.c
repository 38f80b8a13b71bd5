#include "server/game/universe/industries.h"

#include "common/text.h"

const Industry *industries_all(World *world, int64_t *count) {
    StateArray all = engine->all(world, &industry_state);
    *count = (int64_t)all.count;
    return all.items;
}

bool industries_make(World *world, const char *good) {
    int64_t count = 0;
    const Industry *industries = industries_all(world, &count);
    for (int64_t i = 0; i < count; i++) {
        if (text_equal(industries[i].makes, good)) {
            return true;
        }
    }
    return false;
}

/* The depth of the deepest recipe for a good, given the depth of each industry. */
static int64_t deepest(const Industry *industries, const int64_t *depths, int64_t count,
                       const char *good) {
    int64_t depth = 0;
    for (int64_t i = 0; i < count; i++) {
        if (depths[i] > depth && text_equal(industries[i].makes, good)) {
            depth = depths[i];
        }
    }
    return depth;
}

/* Recipes that form a circle never settle, and come out at MAX_INDUSTRIES or more. */
int64_t industries_depth(World *world, const char *good) {
    int64_t count = 0;
    const Industry *industries = industries_all(world, &count);
    int64_t depths[MAX_INDUSTRIES] = {0};
    bool is_settled = false;
    for (int round = 0; !is_settled && round < MAX_INDUSTRIES * MAX_INDUSTRIES; round++) {
        is_settled = true;
        for (int64_t i = 0; i < count; i++) {
            for (size_t k = 0; k < industries[i].inputs.count; k++) {
                const char *input = industries[i].inputs.items[k].good;
                int64_t depth = deepest(industries, depths, count, input) + 1;
                if (depth > depths[i] && depths[i] < MAX_INDUSTRIES) {
                    depths[i] = depth;
                    is_settled = false;
                }
            }
        }
    }
    return deepest(industries, depths, count, good);
}

/* A good is missing only if its file was refused, which is about to be reported. */
static void link_inputs(World *world, Industry *industry) {
    size_t kept = 0;
    for (size_t i = 0; i < industry->inputs.count; i++) {
        Ingredient input = industry->inputs.items[i];
        input.number = good_named(world, input.good);
        input.substitute_number = good_named(world, input.substitute);
        if (input.number != NONE) {
            industry->inputs.items[kept++] = input;
        }
    }
    industry->inputs.count = kept;
}

void industries_link(World *world) {
    StateArray all = engine->all(world, &industry_state);
    for (size_t i = 0; i < all.count; i++) {
        Industry *industry = engine->write(world, all.entities[i], &industry_state);
        industry->product = good_named(world, industry->makes);
        link_inputs(world, industry);
        for (size_t k = 0; k < industry->uses.count; k++) {
            industry->uses.items[k].number = good_named(world, industry->uses.items[k].good);
        }
    }
}

static bool names_good(const Ingredient *input, const char *good) {
    return good[0] && (text_equal(input->good, good) || text_equal(input->substitute, good));
}

static bool check_inputs(const Industry *industry, Error *error) {
    for (size_t i = 0; i < industry->inputs.count; i++) {
        const Ingredient *input = &industry->inputs.items[i];
        if (!input->good[0]) {
            return error_set(error, "each of the 'inputs' needs a 'good'");
        }
        if (text_equal(input->good, input->substitute)) {
            return error_set(error, "'%s' cannot be its own substitute", input->good);
        }
        for (size_t k = 0; k < i; k++) {
            const Ingredient *other = &industry->inputs.items[k];
            if (names_good(other, input->good) || names_good(other, input->substitute)) {
                return error_set(error, "a good is among the 'inputs' twice, counting substitutes");
            }
        }
    }
    return true;
}

static bool check_industry(World *world, Entity entity, const void *state, Error *error) {
    (void)entity;
    const Industry *industry = state;
    if (!industry->name[0]) {
        return error_set(error, "an industry needs a 'name'");
    }
    if (!industry->makes[0] && (industry->inputs.count || !industry->uses.count)) {
        return error_set(error, "an industry needs 'makes', or else 'uses' and no 'inputs'");
    }
    for (size_t i = 0; i < industry->uses.count; i++) {
        if (!industry->uses.items[i].good[0]) {
            return error_set(error, "each of the 'uses' needs a 'good'");
        }
    }
    if (industries_depth(world, industry->makes) >= MAX_INDUSTRIES) {
        return error_set(error,
                         "recipes go round in a circle, so that '%s' is needed to make itself; "
                         "move one of the circle's 'inputs' to 'uses'",
                         industry->makes);
    }
    return check_inputs(industry, error);
}

static const Field ingredient_fields[] = {
    FIELD(Ingredient, good, FIELD_TEXT, .folder = "goods"),
    FIELD(Ingredient, substitute, FIELD_TEXT, .folder = "goods"),
    FIELD(Ingredient, number, FIELD_INTEGER, .internal = true),
    FIELD(Ingredient, substitute_number, FIELD_INTEGER, .internal = true),
    FIELD(Ingredient, units, FIELD_INTEGER, .initial = 1, .min = 1, .max = 20),
};

static const Field use_fields[] = {
    FIELD(Use, good, FIELD_TEXT, .folder = "goods"),
    FIELD(Use, number, FIELD_INTEGER, .internal = true),
    FIELD(Use, units, FIELD_NUMBER, .initial = 60, .min = 1, .max = 1000),
    FIELD(Use, chance, FIELD_NUMBER, .initial = 1, .max = 1),
};

static const Field industry_fields[] = {
    FIELD(Industry, name, FIELD_TEXT),
    FIELD(Industry, share, FIELD_NUMBER, .initial = 3, .min = 0.01, .max = 1000),
    FIELD(Industry, people, FIELD_INTEGER, .initial = 3000, .min = 10, .max = 1e7),
    FIELD(Industry, makes, FIELD_TEXT, .folder = "goods"),
    FIELD(Industry, product, FIELD_INTEGER, .internal = true),
    FIELD(Industry, batch, FIELD_INTEGER, .initial = 1, .min = 1, .max = 20),
    LIST_FIELD(Industry, inputs, ingredient_fields),
    LIST_FIELD(Industry, uses, use_fields),
};

const State industry_state = {
    .name = "industry",
    .record = RECORD(Industry, industry_fields),
    .check = check_industry,
    .folder = "industries",
    .most = MAX_INDUSTRIES,
};
