/* A career's store of parts that are on no ship. It is at hand at any station. */
#include <string.h>

#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/universe/ledger.h"

enum { MOST_IN_A_STACK = 9999 };

static const Field spare_fields[] = {
    FIELD(Spare, id, FIELD_INTEGER),    FIELD(Spare, kind, FIELD_INTEGER),
    FIELD(Spare, part, FIELD_TEXT),     FIELD(Spare, name, FIELD_TEXT),
    FIELD(Spare, price, FIELD_INTEGER), FIELD(Spare, capacity, FIELD_INTEGER),
    FIELD(Spare, count, FIELD_INTEGER), FIELD(Spare, wear, FIELD_NUMBER),
    FIELD(Spare, spent, FIELD_INTEGER), FIELD(Spare, title, FIELD_CHOICE, .choices = title_names),
};

static const Field store_fields[] = {
    LIST_FIELD(Spares, stacks, spare_fields, .internal = true),
    FIELD(Spares, ids_used, FIELD_INTEGER),
};

const State spares_state = {
    .name = "spare_parts", .record = RECORD(Spares, store_fields), .most = MAX_CAREERS};

const Spares *spares_of(World *world, Entity career) {
    static const Spares none;
    const Spares *spares = engine->read(world, career, &spares_state);
    return spares ? spares : &none;
}

Spare spare_of_part(const Part *part, Fitting fitting) {
    Spare spare = {.kind = part_kind(part),
                   .price = part_cost(part),
                   .capacity = part->magazine.count,
                   .count = 1,
                   .wear = fitting.wear,
                   .spent = fitting.spent,
                   .title = fitting.title};
    text_copy_printable(spare.part, sizeof spare.part, part->recipe ? "" : part->id);
    text_copy_printable(spare.name, sizeof spare.name, part->name);
    return spare;
}

Fitting spare_fitting(const Spare *spare) {
    return (Fitting){spare->wear, spare->spent, spare->title};
}

int64_t spare_value(World *world, const Spare *spare) {
    return fitting_value(world, spare_fitting(spare), (double)spare->price, spare->capacity);
}

/* The count of stacks if none is of such parts. */
static size_t stack_for(const Spares *spares, const Spare *spare) {
    size_t i = 0;
    for (; i < spares->stacks.count; i++) {
        const Spare *stack = &spares->stacks.items[i];
        if (stack->kind == spare->kind && stack->wear == spare->wear &&
            stack->spent == spare->spent && stack->title == spare->title &&
            stack->price == spare->price && stack->count + spare->count <= MOST_IN_A_STACK) {
            break;
        }
    }
    return i;
}

bool spares_have_room(const Spares *spares, const Spare *spare) {
    return stack_for(spares, spare) < MAX_SPARE_STACKS;
}

void spares_add(Spares *spares, Spare spare) {
    size_t index = stack_for(spares, &spare);
    if (index < spares->stacks.count) {
        spares->stacks.items[index].count += spare.count;
    } else {
        spare.id = ++spares->ids_used;
        spares->stacks.items[spares->stacks.count++] = spare;
    }
}

void spares_take(Spares *spares, size_t index, int64_t count) {
    Spare *stack = &spares->stacks.items[index];
    stack->count -= count;
    if (!stack->count) {
        memmove(stack, stack + 1, (--spares->stacks.count - index) * sizeof *stack);
    }
}

void spares_reclaim_issued(World *world, Entity career) {
    Spares *spares = engine->write(world, career, &spares_state);
    for (size_t i = spares ? spares->stacks.count : 0; i-- > 0;) {
        if (spares->stacks.items[i].title == TITLE_ISSUED) {
            spares_take(spares, i, spares->stacks.items[i].count);
        }
    }
}

const char *spares_find(const ActionCall *call, size_t *index, int64_t *count) {
    const Spares *spares = spares_of(call->world, career_of(call->world, call->user));
    for (*index = 0; *index < spares->stacks.count; ++*index) {
        const Spare *stack = &spares->stacks.items[*index];
        if ((double)stack->id != call->invocation->point.y) {
            continue;
        }
        if (stack->title == TITLE_ISSUED) {
            return "That part came with your starter. It is yours to use, but not to part with.";
        }
        return deal_number(call->invocation->amount, 1, stack->count, count)
                   ? NULL
                   : "You do not have that many.";
    }
    return "You have no such spare.";
}

static const char *order_of(const ActionCall *call, Spare *spare) {
    const Part *part = engine->part(call->world, call->invocation->text);
    if (!part || !part->category[0]) {
        return "No such part is sold here.";
    }
    *spare = spare_of_part(part, (Fitting){0});
    return deal_number(call->invocation->amount, 1, MAX_PARTS, &spare->count)
               ? NULL
               : "Buy from 1 to 500 at a time.";
}

static const char *refuse_buy(const ActionCall *call) {
    Entity career = career_of(call->world, call->user);
    Spare spare = {0};
    const char *refusal = deal_refusal(call, true);
    refusal = refusal ? refusal : order_of(call, &spare);
    if (refusal) {
        return refusal;
    }
    if (!spares_have_room(spares_of(call->world, career), &spare)) {
        return "Your store of spares is full.";
    }
    return money_of(call->world, career) >= spare.price * spare.count ? NULL
                                                                      : "You cannot pay for that.";
}

static ActionResult run_buy(const ActionCall *call) {
    Entity career = career_of(call->world, call->user);
    Spare spare = {0};
    order_of(call, &spare);
    money_burn(call->world, career, spare.price * spare.count, "ships and parts");
    spares_add(engine->add(call->world, career, &spares_state), spare);
    deal_done(call, "Bought %d × %s for %s.", (int)spare.count, spare.name,
              credits_text(spare.price * spare.count).text);
    return ACTION_DONE;
}

static const char *refuse_sell(const ActionCall *call) {
    size_t index = 0;
    int64_t count = 0;
    const char *refusal = deal_refusal(call, true);
    return refusal ? refusal : spares_find(call, &index, &count);
}

static ActionResult run_sell(const ActionCall *call) {
    Entity career = career_of(call->world, call->user);
    size_t index = 0;
    int64_t count = 0;
    spares_find(call, &index, &count);
    Spares *spares = engine->write(call->world, career, &spares_state);
    const Spare *stack = &spares->stacks.items[index];
    int64_t credits = count * spare_value(call->world, stack);
    money_mint(call->world, career, credits, "ships and parts");
    deal_done(call, "Sold %d × %s for %s.", (int)count, stack->name, credits_text(credits).text);
    spares_take(spares, index, count);
    return ACTION_DONE;
}

static const Action actions[] = {
    {"buy_part", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_buy, .run = run_buy},
    {"sell_part", PHASE_AT_ONCE, .needs = {"player"}, .refuse = refuse_sell, .run = run_sell},
};

void spares_declare(World *world) {
    engine->declare_state(world, &spares_state);
    declare_actions(world, actions, COUNT_OF(actions));
}
