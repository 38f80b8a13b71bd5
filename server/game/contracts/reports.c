/* The reports `board` and `missions`. */
#include <string.h>

#include "common/text.h"
#include "server/game/contracts/office.h"

enum { MOST_OF_A_KIND = 4, MOST_REFUSED = 2 };
enum { NEAR_RANK = 2, REFUSED_RANK = 100 };

#define OWN .seen_by = SEEN_BY_OWNER, .internal = true

static const char *const danger_names[] = {"none", "low", "high", "combat", NULL};

static const Field listing_fields[] = {
    FIELD(Listing, id, FIELD_INTEGER),
    FIELD(Listing, kind, FIELD_TEXT),
    FIELD(Listing, title, FIELD_TEXT),
    FIELD(Listing, text, FIELD_TEXT),
    FIELD(Listing, payer, FIELD_TEXT),
    FIELD(Listing, reward, FIELD_INTEGER),
    FIELD(Listing, share, FIELD_INTEGER),
    FIELD(Listing, system, FIELD_INTEGER),
    FIELD(Listing, station, FIELD_INTEGER),
    FIELD(Listing, place, FIELD_TEXT),
    FIELD(Listing, gates, FIELD_INTEGER),
    FIELD(Listing, seconds, FIELD_NUMBER),
    FIELD(Listing, due, FIELD_NUMBER),
    FIELD(Listing, danger, FIELD_CHOICE, .choices = danger_names),
    FIELD(Listing, good, FIELD_INTEGER),
    FIELD(Listing, units, FIELD_INTEGER),
    FIELD(Listing, fits, FIELD_FLAG),
    FIELD(Listing, outlay, FIELD_INTEGER),
    FIELD(Listing, crew, FIELD_TEXT),
    FIELD(Listing, step, FIELD_TEXT),
    FIELD(Listing, refusal, FIELD_TEXT),
};

static const Field board_fields[] = {LIST_FIELD(Board, rows, listing_fields, OWN)};
static const Field missions_fields[] = {LIST_FIELD(Missions, rows, listing_fields, OWN),
                                        FIELD(Missions, paid, FIELD_TEXT, OWN)};

const State board_state = {
    .name = "board", .record = RECORD(Board, board_fields), .most = MAX_REPORTS};
const State missions_state = {
    .name = "missions", .record = RECORD(Missions, missions_fields), .most = MAX_REPORTS};

void reports_declare(World *world) {
    engine->declare_state(world, &board_state);
    engine->declare_state(world, &missions_state);
}

static void name_place(World *world, int64_t system, int64_t station, char *out, size_t size) {
    const char *name = system_at(world, system)->name;
    if (station == NONE) {
        compose(out, size, "%s", name);
    } else {
        compose(out, size, "%s, in %s", station_at(world, station)->name, name);
    }
}

static void describe_way(World *world, const Contract *contract, Entity career, Listing *row) {
    Step step = pursuit_step(world, contract, career);
    row->system = step.system;
    row->station = step.station;
    COMPOSE(row->step, "%s", step.text);
    row->gates = route_length(world, career_at(world, career)->system, step.system) +
                 route_length(world, step.system, contract->system);
    row->danger = rates_danger(world, contract, career);
    name_place(world, contract->system, contract->station, row->place, sizeof row->place);
}

static void describe(World *world, const Contract *contract, Entity career, Listing *row) {
    bool is_own = crew_has(contract, career);
    size_t member = 0;
    while (member < contract->crew.count && !entity_equal(contract->crew.items[member], career)) {
        member++;
    }
    row->id = contract->id;
    COMPOSE(row->kind, "%s", contract->kind);
    COMPOSE(row->title, "%s", contract->title);
    COMPOSE(row->text, "%s", contract->text);
    COMPOSE(row->payer, "%s", contract->payer_name);
    row->reward = contract->reward;
    row->share = settlement_share(contract->reward, contract->crew.count + !is_own, member);
    row->seconds = contract->on_offer ? rates_seconds(world, contract, career) : 0;
    row->due = contract->due;
    row->good = contract->good;
    row->units = kind_of(contract)->load == LOAD_NONE ? 0 : contract->amount - contract->done;
    row->fits = eligibility_fits(world, contract, career);
    row->outlay = eligibility_outlay(world, contract, career);
    crew_names(world, contract, career, row->crew, sizeof row->crew);
    describe_way(world, contract, career, row);
    const char *refusal = is_own ? NULL : eligibility_refusal(world, contract, career);
    COMPOSE(row->refusal, "%s", refusal ? refusal : "");
}

typedef struct {
    int64_t rank, id;
    Entity contract;
} Candidate;

static int compare_candidates(const void *a, const void *b) {
    const Candidate *one = a;
    const Candidate *other = b;
    return one->rank != other->rank ? COMPARE(one->rank, other->rank) : COMPARE(one->id, other->id);
}

/* A new pilot's first mission leads. Then come those of other players and of this station, the
 * nearest of the rest, and last those that the pilot cannot take. */
static int64_t rank_of(World *world, const Contract *contract, Entity career) {
    const Career *pilot = career_at(world, career);
    if (entity_equal(contract->reserved, career)) {
        return 0;
    }
    bool is_loaded_here = contract->origin == pilot->station;
    int64_t rank = is_loaded_here || contract->crew.count
                       ? 1
                       : NEAR_RANK + route_gates_from(world, pilot->system, contract->start);
    return eligibility_refusal(world, contract, career) ? rank + REFUSED_RANK : rank;
}

/* The board keeps its variety, and its last places for what another ship or purse could take. */
static bool has_place_for(const Board *board, const Contract *contract, int64_t rank) {
    bool is_refused = rank >= REFUSED_RANK;
    bool is_far = rank % REFUSED_RANK > NEAR_RANK + NEAR_GATES;
    size_t like = 0;
    for (size_t i = 0; i < board->rows.count; i++) {
        const Listing *row = &board->rows.items[i];
        like += is_refused ? row->refusal[0] != '\0' : text_equal(row->kind, contract->kind);
    }
    if (is_refused) {
        return !is_far && like < MOST_REFUSED && board->rows.count < MAX_LISTINGS;
    }
    bool is_shared = contract->crew.count > 0;
    return (is_shared || like < (is_far ? 1 : MOST_OF_A_KIND)) &&
           board->rows.count < MAX_LISTINGS - MOST_REFUSED;
}

static void fill_board(World *world, Entity career, Board *board) {
    StateArray all = engine->all(world, &contract_state);
    const Contract *contracts = all.items;
    Candidate *candidates = memory_new(all.count + 1, sizeof *candidates);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (eligibility_is_listed(world, &contracts[i], career) &&
            offers_review(world, all.entities[i])) {
            candidates[count++] = (Candidate){rank_of(world, &contracts[i], career),
                                              contracts[i].id, all.entities[i]};
        }
    }
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    for (size_t i = 0; i < count; i++) {
        const Contract *contract = contract_at(world, candidates[i].contract);
        if (has_place_for(board, contract, candidates[i].rank)) {
            describe(world, contract, career, &board->rows.items[board->rows.count++]);
        }
    }
    free(candidates);
}

void reports_refresh(World *world, Entity career) {
    const Career *pilot = career_at(world, career);
    if (entity_is_nobody(pilot->player)) {
        return;
    }
    Board board;
    Missions missions;
    memset(&board, 0, sizeof board);
    memset(&missions, 0, sizeof missions);
    if (pilot->station != NONE) {
        if (lessons_is_new(world, career)) {
            offers_welcome(world, career);
        }
        fill_board(world, career, &board);
        const Missions *last = engine->read(world, pilot->player, &missions_state);
        COMPOSE(missions.paid, "%s", last ? last->paid : "");
    }
    Holdings held = crew_holdings(world, career);
    for (size_t i = 0; i < held.count; i++) {
        const Contract *contract = contract_at(world, held.items[i]);
        if (kind_of(contract)) {
            describe(world, contract, career, &missions.rows.items[missions.rows.count++]);
        }
    }
    career_report(world, pilot->player, &board_state, &board);
    career_report(world, pilot->player, &missions_state, &missions);
    pursuit_update(world, career);
    lessons_update(world, career);
}
