#include "server/game/universe/chronicle.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/text.h"

/* The game entity's. */
typedef struct {
    int64_t latest;
} Chronicle;

static const Field chronicle_fields[] = {FIELD(Chronicle, latest, FIELD_INTEGER, .internal = true)};

static const State chronicle_state = {
    .name = "chronicle", .record = RECORD(Chronicle, chronicle_fields), .most = 1};

static const Field event_fields[] = {
    FIELD(Event, id, FIELD_INTEGER, .internal = true),
    FIELD(Event, day, FIELD_NUMBER, .internal = true),
    FIELD(Event, kind, FIELD_TEXT, .internal = true),
    FIELD(Event, cause, FIELD_INTEGER, .internal = true),
    FIELD(Event, system, FIELD_INTEGER, .internal = true),
    FIELD(Event, weight, FIELD_INTEGER, .internal = true),
    FIELD(Event, text, FIELD_TEXT, .internal = true),
};

const State event_state = {.name = "event", .record = RECORD(Event, event_fields)};

void chronicle_declare(World *world) {
    engine->declare_state(world, &chronicle_state);
    engine->declare_state(world, &event_state);
}

typedef struct {
    int64_t id;
    Entity entity; /* which may be gone */
    int32_t system, weight;
} Entry;

static Entry entry_of(const Event *event, Entity entity) {
    return (Entry){event->id, entity, (int32_t)event->system, (int32_t)event->weight};
}

/* In order of id. */
typedef struct {
    size_t count; /* 0 until it is filled */
    Entry entries[];
} Index;

/* Past this the oldest events go early, so that no flood of them can fill the world. */
static size_t most_events(World *world) {
    return 4096 + 24 * (size_t)system_count(world);
}

static size_t index_capacity(World *world) {
    return 2 * most_events(world);
}

static int compare_entries(const void *a, const void *b) {
    return COMPARE(((const Entry *)a)->id, ((const Entry *)b)->id);
}

static Index *index_of(World *world) {
    size_t capacity = index_capacity(world);
    Index *index = engine->cache(world, "events", sizeof *index + capacity * sizeof(Entry));
    if (!index->count) {
        StateArray all = engine->all(world, &event_state);
        const Event *events = all.items;
        for (; index->count < all.count && index->count < capacity; index->count++) {
            index->entries[index->count] =
                entry_of(&events[index->count], all.entities[index->count]);
        }
        qsort(index->entries, index->count, sizeof(Entry), compare_entries);
    }
    return index;
}

int64_t chronicle_latest(World *world) {
    const Chronicle *chronicle = engine->read(world, engine->game(world), &chronicle_state);
    return chronicle ? chronicle->latest : 0;
}

static void keep(World *world, const Event *event) {
    Index *index = index_of(world);
    size_t capacity = index_capacity(world);
    bool has_room = engine->all(world, &event_state).count < capacity;
    Entity entity = has_room ? engine->create(world, NOBODY) : NOBODY;
    Event *kept = engine->add(world, entity, &event_state);
    if (!kept) {
        return;
    }
    *kept = *event;
    if (index->count < capacity) {
        index->entries[index->count++] = entry_of(event, entity);
    } else {
        index->count = 0; /* Filling it anew leaves out the forgotten. */
    }
}

int64_t chronicle_add(World *world, Event about, const char *format, ...) {
    char text[2 * TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_printable(about.text, sizeof about.text, text);

    Chronicle *chronicle = engine->add(world, engine->game(world), &chronicle_state);
    about.id = ++chronicle->latest;
    about.day = universe_day(world);
    about.weight = (int64_t)clamp((double)about.weight, 1, 3);
    keep(world, &about);
    return about.id;
}

static size_t entries_below(const Index *index, int64_t id) {
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (index->entries[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Event *chronicle_find(World *world, int64_t id) {
    const Index *index = index_of(world);
    size_t place = entries_below(index, id);
    bool is_listed = place < index->count && index->entries[place].id == id;
    return is_listed ? engine->read(world, index->entries[place].entity, &event_state) : NULL;
}

const Event *chronicle_before(World *world, int64_t id, const Sieve *sieve) {
    const Index *index = index_of(world);
    const Event *event = NULL;
    for (size_t place = entries_below(index, id); place > 0 && !event; place--) {
        const Entry *entry = &index->entries[place - 1];
        if (sieve->admits(sieve->context, entry->system, entry->weight)) {
            event = engine->read(world, entry->entity, &event_state);
        }
    }
    return event;
}

void chronicle_step(World *world) {
    static const double days_remembered[] = {[1] = 30, [2] = 60, [3] = 400};
    StateArray all = engine->all(world, &event_state);
    const Event *events = all.items;
    double today = universe_day(world);
    int64_t crowded_out = chronicle_latest(world) - (int64_t)most_events(world);
    bool is_crowded = all.count > most_events(world);
    Turns turns = universe_turns(world, (int64_t)all.count, 1);
    for (int64_t i = turns.first; i < turns.count; i++) {
        bool is_old = today - events[i].day > days_remembered[events[i].weight];
        if (is_old || (is_crowded && events[i].id <= crowded_out)) {
            engine->destroy(world, all.entities[i]);
        }
    }
}
