/* The reports `board` and `missions`. */
#include <string.h>

#include "common/text.h"
#include "server/game/contracts/office.h"

enum { MOST_OF_A_KIND = 4, LEADING_OF_A_KIND = 2, MOST_REFUSED = 2 };
enum { FIRST_RANK, HERE_RANK, NEAR_RANK };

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
    FIELD(Listing, is_shared, FIELD_FLAG),
    FIELD(Listing, can_share, FIELD_FLAG),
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
    COMPOSE(row->step, "%s%s",
            quarry_outguns(world, contract, career) ? "They outgun your ship. " : "", step.text);
    row->gates = route_length(world, career_at(world, career)->system, step.system) +
                 route_length(world, step.system, contract->system);
    row->danger = rates_danger(world, contract, career);
    name_place(world, contract->system, contract->station, row->place, sizeof row->place);
}

static void describe(World *world, const Contract *contract, Entity career, Listing *row) {
    bool is_own = crew_has(contract, career);
    row->id = contract->id;
    COMPOSE(row->kind, "%s", contract->kind);
    COMPOSE(row->title, "%s", contract->title);
    COMPOSE(row->text, "%s", contract->text);
    COMPOSE(row->payer, "%s", contract->payer_name);
    row->reward = contract->reward;
    row->share = contract->reward / (int64_t)(contract->crew.count + !is_own);
    row->is_shared = contract->is_shared;
    row->can_share = is_own && !crew_share_refusal(contract, career) &&
                     engine->all(world, &career_state).count > 1;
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

/* A new pilot's first mission leads. Then come those of other players and of this station, and the
 * nearest of the rest. */
static int64_t rank_of(World *world, const Contract *contract, Entity career) {
    const Career *pilot = career_at(world, career);
    if (entity_equal(contract->reserved, career)) {
        return FIRST_RANK;
    }
    bool is_loaded_here = contract->origin == pilot->station;
    return is_loaded_here || contract->crew.count
               ? HERE_RANK
               : NEAR_RANK + route_gates_from(world, pilot->system, contract->start);
}

typedef ARRAY(Candidate) Candidates;

static Candidates list_candidates(World *world, Entity career) {
    StateArray all = engine->all(world, &contract_state);
    const Contract *contracts = all.items;
    Candidates candidates = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (eligibility_is_listed(world, &contracts[i], career)) {
            int64_t rank = rank_of(world, &contracts[i], career);
            ARRAY_PUSH(candidates, (Candidate){rank, contracts[i].id, all.entities[i]});
        }
    }
    ARRAY_SORT(candidates, compare_candidates);
    return candidates;
}

static size_t count_of_kind(const Board *board, const char *kind) {
    size_t count = 0;
    for (size_t i = 0; i < board->rows.count; i++) {
        count += text_equal(board->rows.items[i].kind, kind);
    }
    return count;
}

/* The board keeps its variety. */
static bool has_place_for(const Board *board, const Contract *contract, bool is_far) {
    size_t like = count_of_kind(board, contract->kind);
    bool is_shared = contract->crew.count > 0;
    return (is_shared || like < (is_far ? 1 : MOST_OF_A_KIND)) &&
           board->rows.count < MAX_LISTINGS - MOST_REFUSED;
}

/* Freight is nearly always nearest, and would fill all the rows that a small window shows. */
static void put_repeats_last(Board *board) {
    const Board by_rank = *board;
    LIST(const Listing *, MAX_LISTINGS) repeats = {0};
    board->rows.count = 0;
    for (size_t i = 0; i < by_rank.rows.count; i++) {
        const Listing *row = &by_rank.rows.items[i];
        if (!row->crew[0] && count_of_kind(board, row->kind) >= LEADING_OF_A_KIND) {
            repeats.items[repeats.count++] = row;
        } else {
            board->rows.items[board->rows.count++] = *row;
        }
    }
    for (size_t i = 0; i < repeats.count; i++) {
        board->rows.items[board->rows.count++] = *repeats.items[i];
    }
}

static size_t count_refusals(const Board *board) {
    size_t refusals = 0;
    for (size_t i = 0; i < board->rows.count; i++) {
        refusals += board->rows.items[i].refusal[0] != '\0';
    }
    return refusals;
}

/* Its last places are for what another ship or purse could take. Judging a contract is dear, so
 * only one that could have a place is judged. */
static void fill_board(World *world, Entity career, Board *board) {
    Candidates candidates = list_candidates(world, career);
    LIST(const Contract *, MOST_REFUSED) refused = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        const Candidate *each = &candidates.items[i];
        const Contract *contract = contract_at(world, each->contract);
        bool is_far = each->rank > NEAR_RANK + NEAR_GATES;
        bool has_place = has_place_for(board, contract, is_far);
        bool has_last_place = !is_far && refused.count < MOST_REFUSED;
        if (!(has_place || has_last_place) || !offers_review(world, each->contract)) {
            continue;
        }
        bool is_refused = each->rank != FIRST_RANK && eligibility_refusal(world, contract, career);
        if (is_refused && has_last_place) {
            refused.items[refused.count++] = contract;
        } else if (!is_refused && has_place) {
            describe(world, contract, career, &board->rows.items[board->rows.count++]);
        }
    }
    put_repeats_last(board);
    for (size_t i = 0; i < refused.count && count_refusals(board) < MOST_REFUSED; i++) {
        describe(world, refused.items[i], career, &board->rows.items[board->rows.count++]);
    }
    free(candidates.items);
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
