/* What views choose from: where the moving forms are, which refer to which, and who leads. */
#include "server/net/mirror_private.h"

enum { MANY_RANKED = 64, LEADERS = 24, PLAYERS_A_TICK_OF_AGE = 16, OLDEST_CENSUS = 16 };

void census_free(Census *census) {
    free(census->movers.items);
    free(census->first_referrers.items);
    free(census->referrers.items);
    free(census->scores.items);
}

static void count_mover(const Mirror *mirror, Census *census, size_t id) {
    const Tracked *tracked = &mirror->tracked.items[id];
    spots_add(&census->movers, id, tracked->space, tracked->position);
    for (size_t i = 0; i < tracked->references.count; i++) {
        size_t other = mirror_id(mirror, tracked->references.items[i]);
        if (other != SIZE_MAX) {
            uint32_t *first = &census->first_referrers.items[other];
            ARRAY_PUSH(census->referrers, (Referrer){(uint32_t)id, *first});
            *first = (uint32_t)census->referrers.count - 1;
        }
    }
}

/* A rank may not be negative, and is lower for a higher score. */
static double rank_of_score(double score) {
    return score > 0 ? 1 / (1 + score) : 1 - fmin(score, 0);
}

static void choose_leaders(Mirror *mirror) {
    Ranking *scores = &mirror->census.scores;
    bool are_many = scores->count > MANY_RANKED;
    Ranked cutoff = are_many ? ranking_cutoff(scores, LEADERS) : UINT64_MAX;
    mirror->has_many_ranked = are_many;
    for (size_t i = 0; i < scores->count; i++) {
        size_t id = ranked_item(scores->items[i]);
        bool is_leader = scores->items[i] <= cutoff;
        if (is_leader != mirror->tracked.items[id].is_leader) {
            mirror->tracked.items[id].is_leader = is_leader;
            mirror_add_news(mirror, id);
        } else if (!is_leader && !mirror->tracked.items[id].is_counted) {
            mirror_add_news(mirror, id); /* it may have been shown while they were few */
        }
        mirror->tracked.items[id].is_counted = true;
    }
}

static void take_census(Mirror *mirror) {
    Census *census = &mirror->census;
    census->movers.count = 0;
    census->referrers.count = 0;
    census->scores.count = 0;
    census->first_referrers.count = 0;
    while (census->first_referrers.count < mirror->tracked.count) {
        ARRAY_PUSH(census->first_referrers, NO_ID);
    }
    for (size_t id = 0; id < mirror->tracked.count; id++) {
        const Tracked *tracked = &mirror->tracked.items[id];
        if (tracked->body == BODY_MOVING) {
            count_mover(mirror, census, id);
        } else if (tracked->body == BODY_NONE && tracked->is_ranked) {
            ranking_add(&census->scores, id, rank_of_score(tracked->score));
        }
    }
    spots_arrange(&census->movers);
    choose_leaders(mirror);
}

/* With many players, each looks at it seldom, and so it may be older. */
void census_tend(Mirror *mirror) {
    size_t period = 1 + mirror->player_count / PLAYERS_A_TICK_OF_AGE;
    period = period < OLDEST_CENSUS ? period : OLDEST_CENSUS;
    bool is_upheaval = mirror->news_count - mirror->census.news_count > NEWS_KEPT;
    if (mirror->has_lapsed || is_upheaval || mirror->revision % (Revision)period == 0) {
        take_census(mirror);
        mirror->census.news_count = mirror->news_count;
    }
}
