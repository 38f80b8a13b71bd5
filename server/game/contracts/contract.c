/* A contract's state. */
#include "server/game/contracts/contracts.h"

static const Field career_fields[] = {VALUE(Entity, FIELD_ENTITY)};

static const Field hand_fields[] = {FIELD(Hand, work, FIELD_INTEGER),
                                    FIELD(Hand, has_set_out, FIELD_FLAG)};

static const Field contract_fields[] = {
    FIELD(Contract, id, FIELD_INTEGER, .settled = true),
    FIELD(Contract, kind, FIELD_TEXT, .settled = true),
    FIELD(Contract, cause, FIELD_INTEGER, .settled = true),
    FIELD(Contract, reward, FIELD_INTEGER),
    FIELD(Contract, title, FIELD_TEXT),
    FIELD(Contract, text, FIELD_TEXT),
    FIELD(Contract, on_offer, FIELD_FLAG, .settled = true),
    FIELD(Contract, payer, FIELD_ENTITY, .settled = true),
    FIELD(Contract, payer_name, FIELD_TEXT),
    FIELD(Contract, government, FIELD_INTEGER, .settled = true),
    FIELD(Contract, subject, FIELD_ENTITY, .settled = true),
    FIELD(Contract, origin, FIELD_INTEGER, .settled = true),
    FIELD(Contract, start, FIELD_INTEGER, .settled = true),
    FIELD(Contract, system, FIELD_INTEGER, .settled = true),
    FIELD(Contract, station, FIELD_INTEGER, .settled = true),
    FIELD(Contract, enemy, FIELD_INTEGER, .settled = true),
    FIELD(Contract, good, FIELD_INTEGER, .settled = true),
    FIELD(Contract, amount, FIELD_INTEGER),
    FIELD(Contract, done, FIELD_INTEGER),
    FIELD(Contract, waiting, FIELD_INTEGER),
    FIELD(Contract, is_bulk, FIELD_FLAG, .settled = true),
    FIELD(Contract, is_begun, FIELD_FLAG, .settled = true),
    FIELD(Contract, expires, FIELD_NUMBER),
    FIELD(Contract, due, FIELD_NUMBER),
    FIELD(Contract, reserved, FIELD_ENTITY, .settled = true),
    LIST_FIELD(Contract, crew, career_fields, .internal = true),
    LIST_FIELD(Contract, hands, hand_fields, .internal = true),
    FIELD(Contract, is_shared, FIELD_FLAG),
};

const State contract_state = {.name = "contract",
                              .record = RECORD(Contract, contract_fields),
                              .most = MAX_CONTRACTS,
                              .permanent = true};

const Contract *contract_at(World *world, Entity contract) {
    return engine->read(world, contract, &contract_state);
}

Entity contract_find(World *world, int64_t id) {
    StateArray all = engine->all(world, &contract_state);
    const Contract *contracts = all.items;
    for (size_t i = 0; i < all.count; i++) {
        if (contracts[i].id == id && contract_is_open(&contracts[i])) {
            return all.entities[i];
        }
    }
    return NOBODY;
}
