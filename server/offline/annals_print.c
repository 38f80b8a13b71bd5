/* A universe's history, for programs and for people. */
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>

#include "common/text.h"
#include "server/offline/annals.h"

enum { DAYS_A_CHAPTER = 100, MOST_CAUSES = 2 };

static json_t *day_json(const Annals *annals, size_t index) {
    const AnnalDay *day = &annals->days.items[index];
    return json_pack("{sI sI sI sI sf sI sI sI sf}", "day", (json_int_t)index, "money",
                     (json_int_t)day->money, "minted", (json_int_t)day->minted, "burned",
                     (json_int_t)day->burned, "price_index", day->price_index, "starving",
                     (json_int_t)day->starving, "trades", (json_int_t)day->trades, "wars",
                     (json_int_t)day->wars, "largest_share", day->largest_share);
}

static json_t *event_json(const Annals *annals, size_t index) {
    const AnnalEvent *event = &annals->events.items[index];
    json_t *cause = event->cause ? json_integer(event->cause) : json_null();
    json_t *system = event->system >= 0 ? json_integer(event->system) : json_null();
    return json_pack("{sI sI ss ss so so sI}", "id", (json_int_t)event->id, "day",
                     (json_int_t)event->day, "kind", event->kind, "text", event->text, "cause",
                     cause, "system", system, "weight", (json_int_t)event->weight);
}

static json_t *mission_json(const Annals *annals, size_t index) {
    const AnnalMission *mission = &annals->missions.items[index];
    /* The game cuts its texts to length by bytes, and JSON must have whole characters. */
    char title[TEXT_SIZE];
    char text[TEXT_SIZE];
    text_copy_printable(title, sizeof title, mission->title);
    text_copy_printable(text, sizeof text, mission->text);
    return json_pack("{ss sI sI ss ss}", "kind", mission->kind, "cause", (json_int_t)mission->cause,
                     "reward", (json_int_t)mission->reward, "title", title, "text", text);
}

/* An item at a time: a large universe's events would take gigabytes as one tree. */
static void print_list(const Annals *annals, const char *key, size_t count,
                       json_t *(*item_json)(const Annals *annals, size_t index)) {
    printf(",\n\"%s\": [", key);
    for (size_t i = 0; i < count; i++) {
        json_t *item = item_json(annals, i);
        fputs(i ? ",\n" : "\n", stdout);
        json_dumpf(item, stdout, JSON_REAL_PRECISION(9));
        json_decref(item);
    }
    putchar(']');
}

void annals_print_json(const Annals *annals) {
    printf("{\"systems\": %" PRId64 ", \"stations\": %" PRId64 ", \"governments\": %" PRId64
           ", \"starting_money\": %" PRId64 ", \"state_hash\": \"%s\"",
           annals->systems, annals->stations, annals->governments, annals->money,
           annals->state_hash);
    print_list(annals, "days", annals->days.count, day_json);
    print_list(annals, "events", annals->events.count, event_json);
    print_list(annals, "missions", annals->missions.count, mission_json);
    puts("}");
}

/* A cause that the chronicle has told already is only pointed to. */
static void print_event(const Annals *annals, const AnnalEvent *event, int64_t least_weight) {
    printf("Day %-5" PRId64 " %s\n", event->day, event->text);
    for (int depth = 0; depth < MOST_CAUSES && (event = annals_event(annals, event->cause));
         depth++) {
        if (event->weight >= least_weight) {
            printf("%12sfollows from the %s of day %" PRId64 "\n", "", event->kind, event->day);
            return;
        }
        printf("%12sfollows from day %" PRId64 ": %s\n", "", event->day, event->text);
    }
}

static void print_figures(const Annals *annals, size_t first, size_t end) {
    int64_t trades = 0;
    for (size_t i = first; i < end; i++) {
        trades += annals->days.items[i].trades;
    }
    const AnnalDay *last = &annals->days.items[end - 1];
    printf("\nAfter day %zu: prices %.2f, money %.2f times the start, trades a day %" PRId64
           ", starving stations %" PRId64 ", wars %" PRId64 ", largest government %.0f%%.\n",
           end - 1, last->price_index, (double)last->money / fmax(1, (double)annals->money),
           trades / (int64_t)(end - first), last->starving, last->wars, 100 * last->largest_share);
}

/* The first of each kind stands for the rest. */
static void print_missions(const Annals *annals) {
    const AnnalMission *missions = annals->missions.items;
    printf("\nMissions on offer: %zu\n", annals->missions.count);
    for (size_t i = 0; i < annals->missions.count; i++) {
        size_t earlier = 0;
        size_t alike = 0;
        for (size_t k = 0; k < annals->missions.count && !earlier; k++) {
            bool is_alike = text_equal(missions[k].kind, missions[i].kind);
            alike += is_alike;
            earlier += is_alike && k < i;
        }
        if (!earlier) {
            printf("%5zu %-10s such as: %s (%" PRId64 " cr). %s\n", alike, missions[i].kind,
                   missions[i].title, missions[i].reward, missions[i].text);
        }
    }
}

void annals_print_chronicle(const Annals *annals, int64_t least_weight) {
    printf("The universe of seed %" PRIu64 ": %" PRId64 " systems, %" PRId64
           " stations and %" PRId64 " governments.\n",
           annals->seed, annals->systems, annals->stations, annals->governments);
    size_t next = 0;
    size_t told = 0;
    for (size_t first = 0; first < annals->days.count; first += DAYS_A_CHAPTER) {
        size_t end = first + DAYS_A_CHAPTER;
        end = end < annals->days.count ? end : annals->days.count;
        printf("\n== Days %zu to %zu ==\n\n", first, end - 1);
        for (; next < annals->events.count && annals->events.items[next].day < (int64_t)end;
             next++) {
            if (annals->events.items[next].weight >= least_weight) {
                print_event(annals, &annals->events.items[next], least_weight);
                told++;
            }
        }
        print_figures(annals, first, end);
    }
    print_missions(annals);
    printf("\nEvents told: %zu of %zu.%s\nState hash: %s\n", told, annals->events.count,
           told < annals->events.count ? " A higher --detail tells more." : "", annals->state_hash);
}
