/* A refit in a career. Parts come from the ship, then from the spares, and then from the dealer.
 * The yard cannot work on a holed hull, so mending that is on the bill. */
#include "common/text.h"
#include "server/game/career/property.h"
#include "server/game/universe/ledger.h"

typedef struct {
    Vessel old, rebuilt;
    Spares spares;
    bool is_fitted[MAX_PARTS]; /* of the new design */
    bool is_taken[MAX_PARTS];  /* of the old one */
    size_t bought;
    int64_t credits;
    bool overflows; /* the store has no room for what is left over */
} Rebuild;

static void move_parts(Rebuild *job, bool only_in_place) {
    const Design *from = job->old.design;
    const Design *to = job->rebuilt.design;
    int64_t kinds[MAX_PARTS];
    for (size_t k = 0; k < from->part_count; k++) {
        kinds[k] = part_kind(from->parts[k].part);
    }
    for (size_t i = 0; i < to->part_count; i++) {
        int64_t kind = part_kind(to->parts[i].part);
        for (size_t k = 0; k < from->part_count && !job->is_fitted[i]; k++) {
            if (kinds[k] == kind && !job->is_taken[k] &&
                job->old.fittings.items[k].title < TITLE_LENT &&
                (!only_in_place || vec3_distance(from->parts[k].at, to->parts[i].at) < 1e-3)) {
                job->rebuilt.fittings.items[i] = job->old.fittings.items[k];
                job->is_fitted[i] = true;
                job->is_taken[k] = true;
            }
        }
    }
}

/* The soundest spare of its kind, or else a new one. */
static Fitting obtain(Rebuild *job, const Part *part) {
    int64_t kind = part_kind(part);
    const Spare *stacks = job->spares.stacks.items;
    size_t best = SIZE_MAX;
    for (size_t i = 0; i < job->spares.stacks.count; i++) {
        if (stacks[i].kind == kind && (best == SIZE_MAX || stacks[i].wear < stacks[best].wear)) {
            best = i;
        }
    }
    if (best == SIZE_MAX) {
        job->bought++;
        job->credits += part_cost(part);
        return (Fitting){.title = TITLE_OWNED};
    }
    Fitting fitting = spare_fitting(&stacks[best]);
    fitting.spent = fitting.spent < part->magazine.count ? fitting.spent : part->magazine.count;
    spares_take(&job->spares, best, 1);
    return fitting;
}

static void shelve_the_rest(Rebuild *job) {
    for (size_t k = 0; k < job->old.fittings.count && !job->overflows; k++) {
        Fitting fitting = job->old.fittings.items[k];
        if (!job->is_taken[k] && fitting.title < TITLE_LENT) {
            Spare spare = spare_of_part(job->old.design->parts[k].part, fitting);
            job->overflows = !spares_have_room(&job->spares, &spare);
            if (!job->overflows) {
                spares_add(&job->spares, spare);
            }
        }
    }
}

/* For the caller to free. */
static Rebuild *plan(World *world, Entity career, const Design *design) {
    Rebuild *job = memory_new(1, sizeof *job);
    vessel_survey(world, career, vessel_flown(world, career), &job->old);
    job->spares = *spares_of(world, career);
    job->credits = repair_bill(world, &job->old).hull;
    job->rebuilt = job->old;
    job->rebuilt.design = design;
    job->rebuilt.fittings.count = design->part_count;
    job->rebuilt.harm = 0;
    if (!text_equal(design->name, job->old.design->name)) {
        text_copy_printable(job->rebuilt.name, sizeof job->rebuilt.name, design->name);
    }
    move_parts(job, true);
    move_parts(job, false);
    for (size_t i = 0; i < design->part_count; i++) {
        if (!job->is_fitted[i]) {
            job->rebuilt.fittings.items[i] = obtain(job, design->parts[i].part);
        }
    }
    shelve_the_rest(job);
    return job;
}

const char *rebuild_refusal(World *world, Entity career, const Design *design) {
    Rebuild *job = plan(world, career, design);
    const char *refusal = dealer_change_refusal(world, career_at(world, career)->ship, design,
                                                job->rebuilt.fittings.items);
    if (!refusal && job->credits > money_of(world, career)) {
        refusal = "You cannot pay for this design yet. Save it for later.";
    }
    if (!refusal && job->overflows) {
        refusal = "Your store of spares has no room for the parts left over. Sell some first.";
    }
    free(job);
    return refusal;
}

/* It needs no ticket: asked again, it finds every part on the ship, and charges nothing. */
void rebuild(World *world, Entity career, const Design *design) {
    Rebuild *job = plan(world, career, design);
    money_burn(world, career, job->credits, "ships and parts");
    *(Spares *)engine->add(world, career, &spares_state) = job->spares;
    body_note(world, career);
    body_remove(world, career);
    *vessel_record(world, career) = job->rebuilt;
    body_launch(world, career);
    if (job->credits || design != job->old.design) {
        career_confirm(world, career, "Rebuilt %s for %s, with %zu new part%s.", job->rebuilt.name,
                       credits_text(job->credits).text, job->bought, job->bought == 1 ? "" : "s");
    }
    free(job);
}
