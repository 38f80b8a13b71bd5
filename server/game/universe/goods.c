/* What can be traded. */
#include <ctype.h>

#include "common/text.h"
#include "server/game/universe/industries.h"

int64_t good_count(World *world) {
    return (int64_t)engine->all(world, &good_state).count;
}

const Good *good_at(World *world, int64_t number) {
    StateArray all = engine->all(world, &good_state);
    return number >= 0 && (size_t)number < all.count ? (const Good *)all.items + number : NULL;
}

const char *good_noun(World *world, int64_t good) {
    char(*nouns)[WORD_SIZE] = engine->cache(world, "good nouns", (size_t)MAX_GOODS * WORD_SIZE);
    char *noun = nouns[good];
    if (!noun[0]) {
        text_copy_printable(noun, WORD_SIZE, good_at(world, good)->name);
        /* An abbreviation keeps its capitals. */
        noun[0] = islower((unsigned char)noun[1]) ? (char)tolower((unsigned char)noun[0]) : noun[0];
    }
    return noun;
}

int64_t good_named(World *world, const char *id) {
    StateArray all = engine->all(world, &good_state);
    const Good *goods = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (goods[i].id[0] == id[0] && text_equal(goods[i].id, id)) {
            return (int64_t)i;
        }
    }
    return NONE;
}

static void fit_good(World *world, Entity entity, void *state) {
    Good *good = state;
    good->number = good - good_at(world, 0);
    text_copy_printable(good->id, sizeof good->id, identity_of(world, entity)->name);
}

static bool is_needed_as_input(World *world, const char *id) {
    int64_t count = 0;
    const Industry *industries = industries_all(world, &count);
    for (int64_t i = 0; i < count; i++) {
        for (size_t k = 0; k < industries[i].inputs.count; k++) {
            if (text_equal(industries[i].inputs.items[k].good, id)) {
                return true;
            }
        }
    }
    return false;
}

static bool check_good(World *world, Entity entity, const void *state, Error *error) {
    (void)entity;
    const Good *good = state;
    if (!good->name[0] || !good->price) {
        return error_set(error, "a good needs a 'name' and a 'price'");
    }
    if (industries_make(world, good->id) ||
        (good->salvaged && !is_needed_as_input(world, good->id))) {
        return true;
    }
    return error_set(error, "nothing makes '%s'; add a file to industries/ with 'makes: %s'%s",
                     good->id, good->id,
                     good->salvaged ? ", or name it as a 'substitute' and as no input" : "");
}

static const Field good_fields[] = {
    FIELD(Good, number, FIELD_INTEGER, .internal = true, .seen_by = SEEN_BY_ALL),
    FIELD(Good, name, FIELD_TEXT, .seen_by = SEEN_BY_ALL),
    FIELD(Good, price, FIELD_INTEGER, .min = 5, .max = 10000, .seen_by = SEEN_BY_ALL),
    FIELD(Good, deposit, FIELD_NUMBER, .max = 100),
    FIELD(Good, salvaged, FIELD_FLAG),
    FIELD(Good, id, FIELD_TEXT, .internal = true, .seen_by = SEEN_BY_ALL),
};

const State good_state = {
    .name = "good",
    .record = RECORD(Good, good_fields),
    .fit = fit_good,
    .check = check_good,
    .folder = "goods",
    .most = MAX_GOODS,
};

void goods_declare(World *world) {
    engine->declare_state(world, &good_state);
    engine->declare_state(world, &industry_state);
}

/* Industries come first, so that a good which none of them makes is refused in its own file. */
void goods_generate(World *world) {
    engine->load_folder(world, &industry_state);
    engine->load_folder(world, &good_state);
    industries_link(world);
}
