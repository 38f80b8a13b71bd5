#include "client/screens/server_list.h"

#include <stdio.h>

#include "common/text.h"

enum { MAX_RECENT = 12 };

typedef struct {
    const char *address;
    char label[ADDRESS_SIZE + 8];
    char detail[ADDRESS_SIZE];
} Entry;

typedef ARRAY(Entry) Entries;

static Entry entry_of(const char *address, const char *name, bool favourite) {
    Entry entry = {.address = address};
    snprintf(entry.label, sizeof entry.label, "%s%s", favourite ? "★ " : "",
             name[0] ? name : address);
    text_copy_printable(entry.detail, sizeof entry.detail, name[0] ? address : "");
    return entry;
}

static void add_sighting(Entries *entries, const ServerList *list, const Sighting *seen) {
    bool favourite = known_servers_find(&list->known, seen->address).favourite;
    Entry entry = entry_of(seen->address, seen->name, favourite);
    snprintf(entry.detail, sizeof entry.detail, "%s  ·  %zu/%zu%s  ·  %.0f ms", seen->scenario,
             seen->players, seen->max_players, seen->has_password ? "  ·  password" : "",
             ceil(seen->round_trip * 1000));
    ARRAY_PUSH(*entries, entry);
}

static bool is_sighted(const ServerList *list, const char *address) {
    for (size_t i = 0; i < list->sighting_count; i++) {
        if (text_equal(list->sightings[i].address, address)) {
            return true;
        }
    }
    return false;
}

static void add_known(Entries *entries, const ServerList *list, bool favourites, size_t limit) {
    for (size_t i = 0; i < list->known.count && limit > 0; i++) {
        const KnownServer *server = &list->known.items[i];
        if (server->favourite == favourites && !is_sighted(list, server->address)) {
            ARRAY_PUSH(*entries, entry_of(server->address, server->name, favourites));
            limit--;
        }
    }
}

bool server_list_present(ServerList *list, char address[ADDRESS_SIZE], Ui *ui) {
    Entries entries = {0};
    for (size_t i = 0; i < list->sighting_count; i++) {
        add_sighting(&entries, list, &list->sightings[i]);
    }
    add_known(&entries, list, true, SIZE_MAX);
    add_known(&entries, list, false, MAX_RECENT);
    const char **labels = memory_new(2 * entries.count + 1, sizeof *labels);
    const char **details = labels + entries.count;
    for (size_t i = 0; i < entries.count; i++) {
        labels[i] = entries.items[i].label;
        details[i] = entries.items[i].detail;
    }
    bool is_picked =
        entries.count > 0 && ui_detailed_list(ui, labels, details, entries.count, &list->current);
    if (is_picked) {
        text_copy_printable(address, ADDRESS_SIZE, entries.items[list->current].address);
    }
    free(labels);
    free(entries.items);
    return is_picked;
}
