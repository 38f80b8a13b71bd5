/* A contract's state. */
#include "server/game/contracts/contracts.h"

static const Field career_fields[] = {VALUE(Entity, FIELD_ENTITY)};

static const Field contract_fields[] = {
    FIELD(Contract, id, FIELD_INTEGER),
    FIELD(Contract, kind, FIELD_TEXT),
    FIELD(Contract, cause, FIELD_INTEGER),
    FIELD(Contract, reward, FIELD_INTEGER),
    FIELD(Contract, title, FIELD_TEXT),
    FIELD(Contract, text, FIELD_TEXT),
    FIELD(Contract, on_offer, FIELD_FLAG),
    FIELD(Contract, payer, FIELD_ENTITY),
    FIELD(Contract, payer_name, FIELD_TEXT),
    FIELD(Contract, government, FIELD_INTEGER),
    FIELD(Contract, subject, FIELD_ENTITY),
    FIELD(Contract, origin, FIELD_INTEGER),
    FIELD(Contract, start, FIELD_INTEGER),
    FIELD(Contract, system, FIELD_INTEGER),
    FIELD(Contract, station, FIELD_INTEGER),
    FIELD(Contract, enemy, FIELD_INTEGER),
    FIELD(Contract, good, FIELD_INTEGER),
    FIELD(Contract, amount, FIELD_INTEGER),
    FIELD(Contract, done, FIELD_INTEGER),
    FIELD(Contract, waiting, FIELD_INTEGER),
    FIELD(Contract, is_begun, FIELD_FLAG),
    FIELD(Contract, expires, FIELD_NUMBER),
    FIELD(Contract, due, FIELD_NUMBER),
    FIELD(Contract, reserved, FIELD_ENTITY),
    LIST_FIELD(Contract, crew, career_fields, .internal = true),
};

const State contract_state = {
    .name = "contract", .record = RECORD(Contract, contract_fields), .most = MAX_CONTRACTS};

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
