#include "client/screens/server_list.h"

#include <stdio.h>

#include "client/screens/server_players.h"
#include "common/text.h"

enum { MAX_RECENT = 12 };

typedef struct {
    const char *address; /* as the player knows it */
    Sighting seen;
    char label[ADDRESS_SIZE + 8];
    char detail[ADDRESS_SIZE];
} Entry;

typedef ARRAY(Entry) Entries;

static void describe(Entry *entry) {
    static const char *const troubles[] = {
        [REACH_ASKING] = "…", [REACH_SILENT] = "no answer", [REACH_NO_SUCH_HOST] = "no such host"};
    const Sighting *seen = &entry->seen;
    if (seen->reach != REACH_ANSWERED) {
        snprintf(entry->detail, sizeof entry->detail, "%s", troubles[seen->reach]);
        return;
    }
    snprintf(entry->detail, sizeof entry->detail, "%s  ·  %zu/%zu%s  ·  %.0f ms", seen->scenario,
             seen->players, seen->max_players, seen->has_password ? "  ·  password" : "",
             ceil(seen->round_trip * 1000));
}

/* The name that a server gives now goes before the one that is remembered. */
static void add_entry(Entries *entries, const char *address, const KnownServer *known,
                      const Sighting *seen) {
    Entry entry = {.address = address, .seen = *seen};
    const char *name = seen->name[0] ? seen->name : known->name;
    snprintf(entry.label, sizeof entry.label, "%s%s", known->favourite ? "★ " : "",
             name[0] ? name : address);
    describe(&entry);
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

static void add_known(Entries *entries, const ServerList *list, Scout *scout, bool favourites) {
    size_t limit = favourites ? SIZE_MAX : MAX_RECENT;
    for (size_t i = 0; i < list->known.count && limit > 0; i++) {
        const KnownServer *server = &list->known.items[i];
        if (server->favourite == favourites && !is_sighted(list, server->address)) {
            Sighting seen = scout->check(scout, server->address);
            add_entry(entries, server->address, server, &seen);
            limit--;
        }
    }
}

static Entries gather(const ServerList *list, Scout *scout) {
    Entries entries = {0};
    for (size_t i = 0; i < list->sighting_count; i++) {
        const Sighting *seen = &list->sightings[i];
        KnownServer known = known_servers_find(&list->known, seen->address);
        add_entry(&entries, seen->address, &known, seen);
    }
    add_known(&entries, list, scout, true);
    add_known(&entries, list, scout, false);
    return entries;
}

static bool present_rows(const Entries *entries, size_t *current, Ui *ui) {
    const char **labels = memory_new(2 * entries->count, sizeof *labels);
    const char **details = labels + entries->count;
    for (size_t i = 0; i < entries->count; i++) {
        labels[i] = entries->items[i].label;
        details[i] = entries->items[i].detail;
    }
    double height = ui_room(ui) - SERVER_PLAYERS_HEIGHT - UI_PANEL_PADDING;
    bool is_picked = ui_scrolling_list(ui, labels, details, entries->count, current, height);
    free(labels);
    return is_picked;
}

bool server_list_present(ServerList *list, Scout *scout, char address[ADDRESS_SIZE], Ui *ui) {
    Entries entries = gather(list, scout);
    if (entries.count == 0) {
        return false;
    }
    bool is_picked = present_rows(&entries, &list->current, ui);
    const Entry *current = &entries.items[list->current];
    server_players_present(scout, current->address, &current->seen, ui);
    if (is_picked) {
        text_copy_printable(address, ADDRESS_SIZE, current->address);
    }
    free(entries.items);
    return is_picked;
}
