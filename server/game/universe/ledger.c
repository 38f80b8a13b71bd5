#include "server/game/universe/ledger.h"

#include <assert.h>

#include "common/text.h"

static const Field purse_fields[] = {FIELD(Purse, credits, FIELD_INTEGER, .internal = true)};

const State purse_state = {.name = "purse", .record = RECORD(Purse, purse_fields)};

static const Field flow_fields[] = {
    FIELD(Flow, name, FIELD_TEXT),
    FIELD(Flow, minted, FIELD_INTEGER),
    FIELD(Flow, burned, FIELD_INTEGER),
};

static const Field ledger_fields[] = {LIST_FIELD(Ledger, flows, flow_fields, .internal = true)};

const State ledger_state = {.name = "ledger", .record = RECORD(Ledger, ledger_fields), .most = 1};

/* The game entity's, once a host has asked for it. */
typedef struct {
    int64_t money, minted, burned;
} Audit;

static const Field audit_fields[] = {
    FIELD(Audit, money, FIELD_INTEGER, .internal = true),
    FIELD(Audit, minted, FIELD_INTEGER, .internal = true),
    FIELD(Audit, burned, FIELD_INTEGER, .internal = true),
};

static const State audit_state = {
    .name = "audit", .record = RECORD(Audit, audit_fields), .most = 1};

static ActionResult run_audit(const ActionCall *call) {
    Flow flows = money_flows(call->world);
    Audit *audit = engine->add(call->world, engine->game(call->world), &audit_state);
    *audit = (Audit){money_total(call->world), flows.minted, flows.burned};
    return ACTION_DONE;
}

void ledger_declare(World *world) {
    static const Action audit = {"audit", PHASE_AT_ONCE, .needs = {"universe"}, .run = run_audit};
    engine->declare_action(world, &audit);
    engine->declare_state(world, &audit_state);
    engine->declare_state(world, &purse_state);
    engine->declare_state(world, &ledger_state);
}

static Flow *flow_named(World *world, const char *name) {
    Ledger *ledger = engine->add(world, engine->game(world), &ledger_state);
    for (size_t i = 0; i < ledger->flows.count; i++) {
        Flow *flow = &ledger->flows.items[i];
        if (flow->name[0] == name[0] && text_equal(flow->name, name)) {
            return flow;
        }
    }
    assert(ledger->flows.count < COUNT_OF(ledger->flows.items));
    Flow *flow = &ledger->flows.items[ledger->flows.count++];
    *flow = (Flow){0};
    text_copy_printable(flow->name, sizeof flow->name, name);
    return flow;
}

int64_t money_of(World *world, Entity owner) {
    const Purse *purse = engine->read(world, owner, &purse_state);
    return purse ? purse->credits : 0;
}

static bool can_spare(World *world, Entity owner, int64_t credits) {
    return credits >= 0 && money_of(world, owner) >= credits;
}

static void take(World *world, Entity owner, int64_t credits) {
    Purse *purse = engine->write(world, owner, &purse_state);
    purse->credits -= credits;
}

/* False if there is no such owner. */
static bool give(World *world, Entity owner, int64_t credits) {
    Purse *purse = engine->write(world, owner, &purse_state);
    purse = purse ? purse : engine->add(world, owner, &purse_state);
    if (purse) {
        purse->credits += credits;
    }
    return purse != NULL;
}

bool money_pay(World *world, Entity from, Entity to, int64_t credits) {
    if (credits == 0) {
        return true;
    }
    if (!can_spare(world, from, credits) || !give(world, to, credits)) {
        return false;
    }
    take(world, from, credits);
    return true;
}

bool money_burn(World *world, Entity from, int64_t credits, const char *sink) {
    if (!can_spare(world, from, credits)) {
        return false;
    }
    if (credits > 0) {
        take(world, from, credits);
        flow_named(world, sink)->burned += credits;
    }
    return true;
}

void money_mint(World *world, Entity to, int64_t credits, const char *source) {
    if (credits > 0 && give(world, to, credits)) {
        flow_named(world, source)->minted += credits;
    }
}

int64_t money_total(World *world) {
    StateArray all = engine->all(world, &purse_state);
    const Purse *purses = all.items;
    int64_t total = 0;
    for (size_t i = 0; i < all.count; i++) {
        total += purses[i].credits;
    }
    return total;
}

Flow money_flows(World *world) {
    const Ledger *ledger = engine->read(world, engine->game(world), &ledger_state);
    Flow sum = {0};
    for (size_t i = 0; ledger && i < ledger->flows.count; i++) {
        sum.minted += ledger->flows.items[i].minted;
        sum.burned += ledger->flows.items[i].burned;
    }
    return sum;
}
