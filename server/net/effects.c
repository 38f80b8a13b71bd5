/* Effects go to those in range: the few that matter reliably, and the rest inside snapshots. */
#include "server/net/view.h"

#define UNRELIABLE_RANGE_METRES 3000.0
#define SHORTEST_REACH_METRES 60.0
#define REACH_GAIN 0.08 /* the most that it grows in a turn */
/* In a throng, an effect this close to a target or an attacker is taken for its shot or its wound,
 * and counts as that much further from the eye. */
#define CLOSE_METRES 40.0
#define OLDEST_AGE 1.0

enum { OLDEST_UNRELIABLE_TICKS = 15, MOST_RELIABLE = 1024, SMALLEST_EFFECT_BYTES = 16 };
enum { MOST_WATCHED_REFERRERS = 2, USUAL_EFFECT_BYTES = 28, FEWEST_WANTED = 4, MOST_WANTED = 8 };

typedef struct {
    View *view;
    const Mirror *mirror;
    Workbench *bench;
} Gathering;

/* A candidate is a page's place in the ring, and a happening's on the page. */
static Happening *happening_of(const Mirror *mirror, size_t item) {
    return &mirror->effects[item / MAX_EFFECTS_A_TICK].happenings.items[item % MAX_EFFECTS_A_TICK];
}

/* Adds those that this search has not yet found to the candidates. */
static void gather(const Gathering *gathering, const EffectPage *page, const Spots *spots,
                   Vec3 center, double radius, double handicap) {
    Workbench *bench = gathering->bench;
    size_t first = (size_t)(page - gathering->mirror->effects) * MAX_EFFECTS_A_TICK;
    bench->found.count = 0;
    spots_find(spots, gathering->view->space, center, radius, &bench->found);
    for (size_t i = 0; i < bench->found.count; i++) {
        Ranked found = bench->found.items[i];
        Happening *happening = &page->happenings.items[ranked_item(found)];
        if (happening->claimed != bench->searches) {
            happening->claimed = bench->searches;
            ranking_add(&bench->candidates, first + ranked_item(found),
                        ranked_rank(found) + handicap);
        }
    }
}

static void begin_search(Workbench *bench) {
    bench->searches++;
    bench->candidates.count = 0;
}

/* The next page after `told`, which moves on to it, of those that are young enough; or NULL. */
static const EffectPage *next_page(const Mirror *mirror, int64_t *told, int64_t oldest) {
    *told = *told > mirror->tick - oldest ? *told : mirror->tick - oldest;
    while (*told < mirror->tick) {
        const EffectPage *page = &mirror->effects[++*told % EFFECT_TICKS_KEPT];
        if (page->tick == *told && page->happenings.count) {
            return page;
        }
    }
    return NULL;
}

/* Adds it, unless that would take the batch past `room`. */
static bool pack(const Gathering *gathering, Ranked candidate, size_t room) {
    const Happening *happening = happening_of(gathering->mirror, ranked_item(candidate));
    Batch *batch = &gathering->bench->effects;
    size_t count = batch->count;
    size_t size = batch->elements.count;
    if (!count) {
        wire_origin_write(batch_next(batch), gathering->view->eye);
    }
    WireEffect effect = happening->effect;
    effect.age = fmin((double)gathering->mirror->tick * TICK_SECONDS - happening->time, OLDEST_AGE);
    wire_effect_write(batch_next(batch), gathering->view->eye, &effect);
    if (batch->elements.count <= room) {
        return true;
    }
    batch->count = count;
    batch->elements.count = size;
    return false;
}

/* A hit must come after the shot that it ends. */
static void sort_by_time(const Mirror *mirror, Ranking *candidates) {
    size_t count = candidates->count;
    candidates->count = 0;
    for (size_t i = 0; i < count; i++) {
        size_t item = ranked_item(candidates->items[i]);
        int64_t age = mirror->tick - mirror->effects[item / MAX_EFFECTS_A_TICK].tick;
        ranking_add(candidates, item, (double)(EFFECT_TICKS_KEPT - age));
    }
    ranking_sort(candidates);
}

void view_skip_effects(View *view, const Mirror *mirror) {
    view->reliable_effects_told = mirror->tick;
    view->effects_told = mirror->tick;
}

void view_keep_effects(View *view) {
    view->keeps_effects = true;
}

/* Unreliable ones too, if no snapshot can take them. */
static void gather_reliable(const Gathering *gathering) {
    View *view = gathering->view;
    const Mirror *mirror = gathering->mirror;
    double reach = fmin(view->range, fmax(view->reach, view->interest_reach + CLOSE_METRES));
    reach = view->ration.is_thronged ? reach : view->range;
    const EffectPage *page = NULL;
    while ((page = next_page(mirror, &view->reliable_effects_told, EFFECT_TICKS_KEPT))) {
        gather(gathering, page, &page->reliable, view->eye, reach, 0);
    }
    bool takes_all = view->keeps_effects || !view_has_declarations(view);
    while (takes_all && (page = next_page(mirror, &view->effects_told, EFFECT_TICKS_KEPT))) {
        gather(gathering, page, &page->unreliable, view->eye, view->effect_reach, 0);
    }
    view->keeps_effects = false;
}

void view_send_reliable_effects(View *view, const Mirror *mirror, Workbench *bench) {
    Gathering gathering = {view, mirror, bench};
    if (view->effect_reach == 0 || !view->ration.is_thronged) {
        view->effect_reach = UNRELIABLE_RANGE_METRES;
    }
    begin_search(bench);
    gather_reliable(&gathering);
    if (!bench->candidates.count) {
        return;
    }
    ranking_keep(&bench->candidates, MOST_RELIABLE);
    sort_by_time(mirror, &bench->candidates);
    for (size_t i = 0; i < bench->candidates.count; i++) {
        pack(&gathering, bench->candidates.items[i], SIZE_MAX);
    }
    message_begin(&bench->message, MESSAGE_EFFECTS, 2);
    write_integer(&bench->message, mirror->tick);
    write_batch(&bench->message, &bench->effects);
    view_send(view, CHANNEL_RELIABLE, &bench->message);
}

static void gather_round(const Gathering *gathering, const EffectPage *page, size_t id) {
    const Glance *glance = &gathering->mirror->glances.items[id];
    const View *view = gathering->view;
    if (glance->is_moving && vec3_distance(glance->position, view->eye) > view->effect_reach / 2) {
        gather(gathering, page, &page->unreliable, glance->position, CLOSE_METRES, CLOSE_METRES);
    }
}

static void gather_unreliable(const Gathering *gathering, const EffectPage *page) {
    const View *view = gathering->view;
    for (size_t i = 0; view->ration.is_thronged && i < view->of_interest.count; i++) {
        gather_round(gathering, page, view->of_interest.items[i]);
    }
    for (size_t i = 0;
         view->ration.is_thronged && i < view->referrers.count && i < MOST_WATCHED_REFERRERS; i++) {
        gather_round(gathering, page, view->referrers.items[i]);
    }
    gather(gathering, page, &page->unreliable, view->eye, view->effect_reach, 0);
}

/* In a throng the search settles where it finds about as many as are wanted. */
static void adapt_reach(View *view, size_t found, size_t room) {
    double wanted = clamp((double)room / USUAL_EFFECT_BYTES, FEWEST_WANTED, MOST_WANTED);
    double factor = 1 + REACH_GAIN * clamp(1 - (double)found / wanted, -3, 1);
    view->effect_reach =
        clamp(view->effect_reach * factor, SHORTEST_REACH_METRES, UNRELIABLE_RANGE_METRES);
}

void view_pack_effects(View *view, const Mirror *mirror, size_t room, Workbench *bench) {
    Gathering gathering = {view, mirror, bench};
    Ranking *candidates = &bench->candidates;
    begin_search(bench);
    const EffectPage *page = NULL;
    while ((page = next_page(mirror, &view->effects_told, OLDEST_UNRELIABLE_TICKS))) {
        gather_unreliable(&gathering, page);
    }
    size_t found = candidates->count;
    ranking_keep(candidates, room / SMALLEST_EFFECT_BYTES);
    ranking_sort(candidates);
    size_t packed = 0;
    while (packed < candidates->count && pack(&gathering, candidates->items[packed], room)) {
        packed++;
    }
    adapt_reach(view, found, room);
}
