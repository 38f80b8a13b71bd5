#include "server/offline/annals.h"

#include "common/text.h"
#include "server/world/fields.h"
#include "server/world/store.h"

/* All the values of a state; none if the game has not declared it. */
static const Store *table_named(World *world, const char *name) {
    static const Store empty = {0};
    size_t count = 0;
    Store *const *stores = world_stores(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (text_equal(stores[i]->state.name, name)) {
            return stores[i];
        }
    }
    return &empty;
}

static int64_t integer_at(const Store *table, size_t row, const char *name) {
    const Field *field = record_field(&table->state.record, name);
    return field ? (int64_t)field_as_number(field, field_value(field, store_item(table, row))) : 0;
}

static char *copy_text_at(const Store *table, size_t row, const char *name) {
    const Field *field = record_field(&table->state.record, name);
    return memory_copy_text(field ? field_as_text(field, field_value(field, store_item(table, row)))
                                  : "");
}

static int64_t count_of(World *world, const char *state) {
    return (int64_t)table_named(world, state)->count;
}

static double game_number(World *world, const char *path) {
    return world_number(world, engine_services.game(world), path);
}

static bool ask(World *world, const char *action, double amount, Error *error) {
    const char *refusal = engine_services.invoke(world, engine_services.game(world), action,
                                                 &(Invocation){.amount = amount});
    return !refusal ||
           error_set(error, "the scenario 'universe' cannot do '%s': %s", action, refusal);
}

static double largest_share(World *world) {
    const Store *systems = table_named(world, "system");
    size_t governments = table_named(world, "government")->count;
    size_t *held = memory_new(governments + 1, sizeof *held);
    size_t most = 0;
    for (size_t i = 0; i < systems->count; i++) {
        size_t holder = (size_t)integer_at(systems, i, "government");
        if (holder < governments && ++held[holder] > most) {
            most = held[holder];
        }
    }
    free(held);
    return systems->count ? (double)most / (double)systems->count : 0;
}

static AnnalDay read_totals(World *world) {
    return (AnnalDay){.money = (int64_t)game_number(world, "audit.money"),
                      .minted = (int64_t)game_number(world, "audit.minted"),
                      .burned = (int64_t)game_number(world, "audit.burned"),
                      .starving = (int64_t)game_number(world, "books.starving"),
                      .trades = (int64_t)game_number(world, "books.trades"),
                      .wars = count_of(world, "war"),
                      .price_index = game_number(world, "books.price_index"),
                      .largest_share = largest_share(world)};
}

static int compare_events(const void *a, const void *b) {
    return COMPARE(((const AnnalEvent *)a)->id, ((const AnnalEvent *)b)->id);
}

static void note_new_events(Annals *annals, World *world) {
    const Store *table = table_named(world, "event");
    size_t known = annals->events.count;
    int64_t latest = known ? annals->events.items[known - 1].id : 0;
    for (size_t i = 0; i < table->count; i++) {
        int64_t id = integer_at(table, i, "id");
        if (id > latest) {
            ARRAY_PUSH(annals->events, (AnnalEvent){.id = id,
                                                    .day = integer_at(table, i, "day"),
                                                    .cause = integer_at(table, i, "cause"),
                                                    .system = integer_at(table, i, "system"),
                                                    .weight = integer_at(table, i, "weight"),
                                                    .kind = copy_text_at(table, i, "kind"),
                                                    .text = copy_text_at(table, i, "text")});
        }
    }
    if (annals->events.count > known) {
        qsort(annals->events.items + known, annals->events.count - known, sizeof(AnnalEvent),
              compare_events);
    }
}

bool annals_begin(Annals *annals, World *world, Error *error) {
    if (!ask(world, "audit", 0, error)) {
        return false;
    }
    annals->systems = count_of(world, "system");
    annals->stations = count_of(world, "station");
    annals->governments = count_of(world, "government");
    annals->so_far = read_totals(world);
    annals->money = annals->so_far.money;
    note_new_events(annals, world);
    return annals->systems > 0 ||
           error_set(error, "the scenario 'universe' made no systems: it must do create_universe");
}

bool annals_pass_day(Annals *annals, World *world, Error *error) {
    if (!ask(world, "pass_days", 1, error) || !ask(world, "audit", 0, error)) {
        return false;
    }
    AnnalDay totals = read_totals(world);
    AnnalDay day = totals;
    day.minted -= annals->so_far.minted;
    day.burned -= annals->so_far.burned;
    day.trades -= annals->so_far.trades;
    annals->so_far = totals;
    ARRAY_PUSH(annals->days, day);
    note_new_events(annals, world);
    return true;
}

void annals_finish(Annals *annals, World *world) {
    const Store *table = table_named(world, "contract");
    for (size_t i = 0; i < table->count; i++) {
        if (integer_at(table, i, "on_offer")) {
            ARRAY_PUSH(annals->missions, (AnnalMission){.cause = integer_at(table, i, "cause"),
                                                        .reward = integer_at(table, i, "reward"),
                                                        .kind = copy_text_at(table, i, "kind"),
                                                        .title = copy_text_at(table, i, "title"),
                                                        .text = copy_text_at(table, i, "text")});
        }
    }
    world_hash(world, annals->state_hash);
}

const AnnalEvent *annals_event(const Annals *annals, int64_t id) {
    if (!annals->events.count) {
        return NULL;
    }
    return bsearch(&(AnnalEvent){.id = id}, annals->events.items, annals->events.count,
                   sizeof(AnnalEvent), compare_events);
}

void annals_free(Annals *annals) {
    for (size_t i = 0; i < annals->events.count; i++) {
        free(annals->events.items[i].kind);
        free(annals->events.items[i].text);
    }
    for (size_t i = 0; i < annals->missions.count; i++) {
        free(annals->missions.items[i].kind);
        free(annals->missions.items[i].title);
        free(annals->missions.items[i].text);
    }
    free(annals->days.items);
    free(annals->events.items);
    free(annals->missions.items);
}
