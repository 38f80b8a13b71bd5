/* Governments: what they hold, and the terms that they are on. */
#include "common/text.h"
#include "server/game/universe/politics/private.h"

/* A realm is easily ruled up to the first share of all systems, and wants no more at the second. */
#define EASY_SHARE 0.17
#define SATED_SHARE 0.4

static const char *const terms_names[] = {"peace", "alliance", "embargo", "war", NULL};

static const Field relation_fields[] = {
    FIELD(Relation, terms, FIELD_CHOICE, .choices = terms_names),
    FIELD(Relation, event, FIELD_INTEGER),
    FIELD(Relation, since, FIELD_NUMBER),
};

static const Field government_fields[] = {
    FIELD(Government, number, FIELD_INTEGER, .internal = true, .seen_by = SEEN_BY_ALL),
    FIELD(Government, name, FIELD_TEXT, .internal = true, .seen_by = SEEN_BY_ALL),
    FIELD(Government, character, FIELD_TEXT, .internal = true, .seen_by = SEEN_BY_ALL),
    FIELD(Government, description, FIELD_TEXT, .internal = true, .seen_by = SEEN_BY_ALL),
    FIELD(Government, color, FIELD_VECTOR, .internal = true, .seen_by = SEEN_BY_ALL),
    FIELD(Government, capital, FIELD_INTEGER, .internal = true, .seen_by = SEEN_BY_ALL),
    FIELD(Government, tax, FIELD_NUMBER, .internal = true, .seen_by = SEEN_BY_ALL),
    LIST_FIELD(Government, relations, relation_fields, .internal = true, .seen_by = SEEN_BY_ALL),
};

const State government_state = {
    .name = "government", .record = RECORD(Government, government_fields), .most = MAX_GOVERNMENTS};

static const Field a_count[] = {VALUE(int64_t, FIELD_INTEGER)};

static const Field realm_fields[] = {
    FIELD(Realm, character, FIELD_ENTITY, .internal = true),
    FIELD(Realm, systems, FIELD_INTEGER, .internal = true),
    FIELD(Realm, share, FIELD_NUMBER, .internal = true),
    FIELD(Realm, ships, FIELD_INTEGER, .internal = true),
    FIELD(Realm, fleets_named, FIELD_INTEGER, .internal = true),
    LIST_FIELD(Realm, arsenal, a_count, .internal = true),
    FIELD(Realm, ambition, FIELD_NUMBER, .internal = true),
    FIELD(Realm, weariness, FIELD_NUMBER, .internal = true),
    FIELD(Realm, unrest, FIELD_NUMBER, .internal = true),
    FIELD(Realm, last_gain, FIELD_INTEGER, .internal = true),
};

const State realm_state = {
    .name = "realm", .record = RECORD(Realm, realm_fields), .most = MAX_GOVERNMENTS};

int64_t government_count(World *world) {
    return (int64_t)engine->all(world, &government_state).count;
}

Entity government_entity(World *world, int64_t number) {
    StateArray all = engine->all(world, &government_state);
    return (size_t)number < all.count ? all.entities[number] : NOBODY;
}

const Government *government_at(World *world, int64_t number) {
    StateArray all = engine->all(world, &government_state);
    return (size_t)number < all.count ? (const Government *)all.items + number : NULL;
}

const Realm *realm_at(World *world, int64_t number) {
    StateArray all = engine->all(world, &realm_state);
    return (size_t)number < all.count ? (const Realm *)all.items + number : NULL;
}

Realm *realm_write(World *world, int64_t government) {
    return engine->write(world, government_entity(world, government), &realm_state);
}

static Government *government_write(World *world, int64_t number) {
    return engine->write(world, government_entity(world, number), &government_state);
}

Terms government_terms(World *world, int64_t a, int64_t b) {
    const Government *government = government_at(world, a);
    bool is_known = government && (size_t)b < government->relations.count;
    return is_known ? government->relations.items[b].terms : TERMS_PEACE;
}

void government_set_terms(World *world, int64_t a, int64_t b, Terms terms, int64_t event) {
    Relation relation = {terms, event, universe_day(world)};
    government_write(world, a)->relations.items[b] = relation;
    government_write(world, b)->relations.items[a] = relation;
}

double government_strain(World *world, int64_t government) {
    return fmax(0, realm_at(world, government)->share - EASY_SHARE) / (SATED_SHARE - EASY_SHARE);
}

/* The second government of a kind takes its second title and colour, and so on. */
static void describe(World *world, Government *government, Entity kind) {
    const Character *character = engine->read(world, kind, &character_state);
    size_t elders = 0;
    for (int64_t i = 0; i < government->number; i++) {
        elders += entity_equal(realm_at(world, i)->character, kind);
    }
    size_t title = (elders + (size_t)government->capital) % character->titles.count;
    snprintf(government->name, sizeof government->name, "%s %s",
             system_name(world, government->capital), character->titles.items[title]);
    text_copy_printable(government->character, sizeof government->character, character->name);
    text_copy_printable(government->description, sizeof government->description,
                        character->description);
    government->color = character->colors.items[elders % character->colors.count];
    government->tax = character->tax;
}

int64_t government_found(World *world, int64_t capital) {
    int64_t number = government_count(world);
    Entity kind = character_choose(world, random_of(world, system_entity(world, capital)));
    bool can_be = number < MAX_GOVERNMENTS && !entity_is_nobody(kind);
    Entity entity = can_be ? engine->create(world, NOBODY) : NOBODY;
    if (entity_is_nobody(entity)) {
        return NONE;
    }
    Realm *realm = engine->add(world, entity, &realm_state);
    realm->character = kind;
    realm->arsenal.count = STORE_COUNT;
    Government *government = engine->add(world, entity, &government_state);
    government->number = number;
    government->capital = capital;
    describe(world, government, kind);
    for (int64_t i = 0; i <= number; i++) {
        government_write(world, i)->relations.count = (size_t)number + 1;
    }
    return number;
}

int64_t government_gates_from(World *world, int64_t government, int64_t system) {
    const System *systems = engine->all(world, &system_state).items;
    int64_t gates = 0;
    for (size_t i = 0; i < systems[system].gates.count; i++) {
        gates += systems[systems[system].gates.items[i]].government == government;
    }
    return gates;
}

uint32_t government_neighbours(World *world, int64_t government) {
    StateArray all = engine->all(world, &system_state);
    const System *systems = all.items;
    uint32_t neighbours = 0;
    for (size_t s = 0; s < all.count; s++) {
        for (size_t i = 0; systems[s].government == government && i < systems[s].gates.count; i++) {
            neighbours |= 1U << systems[systems[s].gates.items[i]].government;
        }
    }
    return neighbours & ~(1U << government);
}

static void move_capital(World *world, int64_t government) {
    int64_t most_gates = -1;
    for (int64_t system = 0; system < system_count(world); system++) {
        if (system_at(world, system)->government != government) {
            continue;
        }
        int64_t gates = government_gates_from(world, government, system);
        if (gates > most_gates) {
            most_gates = gates;
            government_write(world, government)->capital = system;
        }
    }
}

static void count_systems(World *world, int64_t government, int64_t change) {
    Realm *realm = realm_write(world, government);
    realm->systems += change;
    realm->share = (double)realm->systems / (double)system_count(world);
}

void government_annex(World *world, int64_t government, int64_t system) {
    System *place = engine->write(world, system_entity(world, system), &system_state);
    int64_t former = place->government;
    place->government = government;
    count_systems(world, government, 1);
    if (former != NONE) {
        count_systems(world, former, -1);
        if (government_at(world, former)->capital == system) {
            move_capital(world, former);
        }
    }
    Security *security = security_write(world, system);
    security->besieger = NONE;
    security->siege = 0;
    security->hunger = 0;
    security_muster(world, system);
}
