/* Who sees what. In a small game that is all that is in range. In a throng a view keeps the moving
 * forms that matter most: those of interest, those that refer to its subject, as an attacker does,
 * and then the nearest. */
#include "server/net/view.h"

/* What is seen stays seen a little further out, so that nothing flickers at the edge. */
#define RANGE_SLACK 1.1
/* What distances count as, when movers compete for a place: */
#define KNOWN_WEIGHT 0.8
#define WRECKAGE_WEIGHT 2.0
#define SHORTEST_SEARCH 50.0
#define SEARCH_MARGIN 1.15 /* over the last reach, so that one search is mostly enough */
#define NEWS_METRES 300.0

enum { THRONG = 32, FEWEST_MOVERS = 64, FEWEST_ARRIVALS = 8, MOST_TURNS = 8, LEAN_THRONG = 256 };
/* For all players together: */
enum { ALL_MOVERS = 1024 * FEWEST_MOVERS, ALL_ARRIVALS = 1024 * FEWEST_ARRIVALS };

static size_t share_of(size_t all, size_t players, size_t fewest) {
    return all / players > fewest ? all / players : fewest;
}

/* Spectators are few, and an admin must see what is there. */
Ration ration_for(const View *view, const Mirror *mirror) {
    size_t players = mirror->player_count;
    if (players <= THRONG || view->is_spectator || view->roams) {
        return (Ration){.movers = MAX_NET_IDS, .arrivals = MAX_NET_IDS, .turns = 1};
    }
    size_t turns = players / THRONG;
    return (Ration){.is_thronged = true,
                    .is_lean = players > LEAN_THRONG,
                    .movers = share_of(ALL_MOVERS, players, FEWEST_MOVERS),
                    .arrivals = share_of(ALL_ARRIVALS, players, FEWEST_ARRIVALS),
                    .turns = turns < MOST_TURNS ? turns : MOST_TURNS};
}

static bool is_own(const View *view, Entity entity) {
    return entity_equal(entity, view->player) || entity_equal(entity, view->avatar) ||
           entity_equal(entity, view->subject);
}

static bool is_referrer(const View *view, size_t id) {
    bool refers = false;
    for (size_t i = 0; i < view->referrers.count; i++) {
        refers |= view->referrers.items[i] == id;
    }
    return refers;
}

/* Of a moving form, in metres: the less, the more it matters. Infinite if it may not be seen. */
static double remoteness(const View *view, const Mirror *mirror, size_t id, bool knows) {
    const Tracked *tracked = &mirror->tracked.items[id];
    if (tracked->body == BODY_MOVING && is_own(view, tracked->entity)) {
        return 0;
    }
    if (tracked->body != BODY_MOVING || !entity_equal(tracked->space, view->space)) {
        return INFINITY;
    }
    if (view_is_interested(view, id)) {
        return 0;
    }
    bool is_dim = tracked->sight > 0 && tracked->sight < view->range;
    double range = (is_dim ? tracked->sight : view->range) * (knows ? RANGE_SLACK : 1);
    double distance = vec3_distance(tracked->position, view->eye);
    if (!(distance < range)) {
        return INFINITY;
    }
    distance *= (knows ? KNOWN_WEIGHT : 1) * (tracked->is_wreckage ? WRECKAGE_WEIGHT : 1);
    return is_referrer(view, id) ? 1 : 2 + distance;
}

static bool is_withheld(const View *view, const Mirror *mirror, size_t id) {
    const Tracked *tracked = &mirror->tracked.items[id];
    return mirror_is_obscure(mirror, tracked) || (tracked->is_reference && id >= view->consulted);
}

/* What has no form is seen from everywhere, and a still form from all over its space. */
bool view_should_know(const View *view, const Mirror *mirror, size_t id, bool knows) {
    const Tracked *tracked = &mirror->tracked.items[id];
    if (!tracked->serial || is_own(view, tracked->entity)) {
        return tracked->serial != 0;
    }
    switch ((Body)tracked->body) {
    case BODY_NONE:
        return !is_withheld(view, mirror, id) || view->is_spectator || view->roams ||
               view_is_interested(view, id);
    case BODY_STILL:
        return entity_equal(tracked->space, view->space);
    case BODY_MOVING:
        return remoteness(view, mirror, id, knows) <
               (knows || view_is_interested(view, id) ? INFINITY : view->reach);
    default:
        return false;
    }
}

/* The nearest, if there are too many. */
static void find_referrers(View *view, const Mirror *mirror, Ranking *found) {
    const Census *census = &mirror->census;
    size_t subject = mirror_id(mirror, view->subject);
    size_t next =
        subject < census->first_referrers.count ? census->first_referrers.items[subject] : NO_ID;
    found->count = 0;
    for (size_t last = NO_ID; next != NO_ID; next = census->referrers.items[next].next) {
        size_t id = census->referrers.items[next].id;
        if (id != last) {
            ranking_add(found, id, vec3_distance(mirror->tracked.items[id].position, view->eye));
        }
        last = id;
    }
    ranking_keep(found, MAX_REFERRERS);
    view->referrers.count = found->count;
    for (size_t i = 0; i < found->count; i++) {
        view->referrers.items[i] = (uint32_t)ranked_item(found->items[i]);
    }
}

static void nominate(const View *view, const Mirror *mirror, size_t id, Ranking *candidates) {
    double rank = remoteness(view, mirror, id, view_knows(view, id));
    if (rank < INFINITY) {
        ranking_add(candidates, id, rank);
    }
}

static void nominate_within(const View *view, const Mirror *mirror, double radius,
                            Workbench *bench) {
    bench->found.count = 0;
    spots_find(&mirror->census.movers, view->space, view->eye, radius, &bench->found);
    for (size_t i = 0; i < bench->found.count; i++) {
        size_t id = ranked_item(bench->found.items[i]);
        if (!view_knows(view, id) && !is_referrer(view, id)) {
            nominate(view, mirror, id, &bench->candidates);
        }
    }
}

/* The search widens until nothing outside it could win a place. */
void view_choose_movers(View *view, const Mirror *mirror, Workbench *bench) {
    Ranking *candidates = &bench->candidates;
    find_referrers(view, mirror, &bench->found);
    candidates->count = 0;
    for (size_t i = 0; i < view->movers.count; i++) {
        nominate(view, mirror, view->movers.items[i].id, candidates);
    }
    for (size_t i = 0; i < view->referrers.count; i++) {
        if (!view_knows(view, view->referrers.items[i])) {
            nominate(view, mirror, view->referrers.items[i], candidates);
        }
    }
    size_t certain = candidates->count;
    size_t most = view->ration.movers;
    double radius = fmax(view->reach * SEARCH_MARGIN, SHORTEST_SEARCH);
    for (bool is_enough = false; !is_enough; radius *= 1.5) {
        radius = fmin(radius, view->range);
        candidates->count = certain;
        nominate_within(view, mirror, radius, bench);
        view->reach =
            candidates->count > most ? ranked_rank(ranking_cutoff(candidates, most)) : INFINITY;
        is_enough = view->reach <= radius || radius >= view->range;
    }
    ranking_keep(candidates, most);
}

/* It was last seen near, or it is the view's own or its target. */
static bool concerns(const View *view, const Mirror *mirror, Entity entity) {
    const Tracked *tracked = mirror_last_seen(mirror, entity);
    if (!tracked || is_own(view, entity)) {
        return !entity_is_nobody(entity) && is_own(view, entity);
    }
    return view_is_interested(view, (size_t)(tracked - mirror->tracked.items)) ||
           (entity_equal(tracked->space, view->space) &&
            vec3_distance(tracked->position, view->eye) < NEWS_METRES);
}

bool view_hears_of(const View *view, const Mirror *mirror, const Topic *topic) {
    bool hears = !topic->count || !mirror->has_many_ranked;
    for (size_t i = 0; !hears && i < topic->count; i++) {
        hears = concerns(view, mirror, topic->items[i]);
    }
    return hears;
}
