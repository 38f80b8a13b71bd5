/* Decides what a view is told on its turn. It looks at its own entities, at the mirror's news, and
 * now and then at which movers matter most. Only a view that is new, has moved to another space or
 * has missed news goes through every id, and that over as many turns as its ration asks. */
#include "server/net/telling.h"

/* In a throng, the states of movers further off than the first wait for the next choice, and merge
 * meanwhile. Those beyond the second wait for several. */
#define PROMPT_METRES 250.0F
#define DISTANT_METRES 600.0F

enum { IDS_SURVEYED_AN_ARRIVAL = 128, TURNS_FOR_ARRIVALS = 3, DISTANT_WAIT = 2 * TICKS_PER_SECOND };

/* Brings the client up to date on one id. Returns false if that would take an arrival, and
 * `arrivals` has none left. */
static bool reconsider(const Telling *telling, size_t id, size_t *arrivals) {
    const View *view = telling->view;
    const Mirror *mirror = telling->mirror;
    Known *known = view_known(view, id);
    if (known && known->serial == mirror->tracked.items[id].serial &&
        view_should_know(view, mirror, id, true)) {
        tell_changes(telling, known);
        return true;
    }
    if (known) {
        tell_going(telling, known);
    }
    if (!view_should_know(view, mirror, id, false)) {
        return true;
    }
    if (!*arrivals) {
        return false;
    }
    --*arrivals;
    tell_arrival(telling, id);
    return true;
}

static void reconsider_now(const Telling *telling, size_t id) {
    if (id != SIZE_MAX) {
        reconsider(telling, id, &(size_t){1});
    }
}

/* Backwards, since any may go. */
static void reconsider_known(const Telling *telling) {
    for (size_t i = telling->view->known.count; i-- > 0;) {
        reconsider(telling, telling->view->known.items[i].id, &(size_t){0});
    }
}

static void start_over(const Telling *telling) {
    View *view = telling->view;
    reconsider_known(telling);
    view->news_read = telling->mirror->news_count;
    view->told_space = view->space;
    view->told_roams = view->roams;
    view->surveyed = 0;
    view->turns_to_choice = 0;
}

/* A mover that must wait is found by the next choice, and anything else by the survey. */
static void read_news(const Telling *telling) {
    View *view = telling->view;
    const Mirror *mirror = telling->mirror;
    size_t arrivals = view->ration.arrivals;
    for (; view->news_read < mirror->news_count; view->news_read++) {
        size_t id = mirror->news[view->news_read % NEWS_KEPT];
        if (!reconsider(telling, id, &arrivals) && id < view->surveyed &&
            mirror->tracked.items[id].body != BODY_MOVING) {
            view->surveyed = id;
        }
    }
}

static void survey(const Telling *telling) {
    View *view = telling->view;
    const Mirror *mirror = telling->mirror;
    size_t arrivals = view->ration.arrivals;
    for (size_t left = arrivals * IDS_SURVEYED_AN_ARRIVAL;
         left && view->surveyed < mirror->tracked.count; left--) {
        if (mirror->tracked.items[view->surveyed].body != BODY_MOVING &&
            !reconsider(telling, view->surveyed, &arrivals)) {
            return;
        }
        view->surveyed++;
    }
    view->surveyed = view->surveyed < mirror->tracked.count ? view->surveyed : SIZE_MAX;
}

/* Whether its states have, for all to see. */
static bool has_changed_since(const Mirror *mirror, size_t id, Revision told) {
    return mirror->glances.items[id].quiet < mirror->revision - told;
}

static void follow_role(const Telling *telling, Entity *told, Entity now) {
    const Mirror *mirror = telling->mirror;
    size_t id = mirror_id(mirror, now);
    if (!entity_equal(*told, now)) {
        reconsider_now(telling, mirror_id(mirror, *told));
        reconsider_now(telling, id);
        *told = now;
    } else if (id != SIZE_MAX &&
               (mirror->tracked.items[id].changed.for_owner > telling->view->told ||
                !view_knows(telling->view, id))) {
        reconsider_now(telling, id);
    }
}

static void follow_interests(const Telling *telling) {
    View *view = telling->view;
    follow_role(telling, &view->told_player, view->player);
    follow_role(telling, &view->told_avatar, view->avatar);
    if (!entity_equal(view->told_subject, view->subject)) {
        follow_role(telling, &view->told_subject, view->subject);
    }
    for (size_t i = 0; i < view->of_interest.count; i++) {
        size_t id = view->of_interest.items[i];
        const Known *known = view_known(view, id);
        if (!known || has_changed_since(telling->mirror, id, known->told)) {
            reconsider_now(telling, id);
        }
    }
}

static void follow_near_movers(const Telling *telling) {
    const View *view = telling->view;
    for (size_t i = 0; i < view->movers.count; i++) {
        const Mover *mover = &view->movers.items[i];
        if (mover->distance < PROMPT_METRES &&
            has_changed_since(telling->mirror, mover->id, view->told)) {
            tell_changes(telling, view_known(view, mover->id));
        }
    }
}

/* Updates the movers that were chosen, and drops the rest. Returns how many are left. */
static size_t keep_the_chosen(const Telling *telling, const Ranking *chosen) {
    View *view = telling->view;
    Revision now = telling->mirror->revision;
    bool takes_all = !view->ration.is_thronged || now - view->all_told >= DISTANT_WAIT;
    size_t kept = 0;
    while (kept < view->movers.count) {
        size_t id = view->movers.items[kept].id;
        if (kept == chosen->count || ranked_item(chosen->items[kept]) != id) {
            tell_going(telling, view_known(view, id));
            continue;
        }
        if ((takes_all || view->movers.items[kept].distance < DISTANT_METRES) &&
            has_changed_since(telling->mirror, id, view->all_told)) {
            tell_changes(telling, view_known(view, id));
        }
        kept++;
    }
    view->all_told = takes_all ? now : view->all_told;
    return kept;
}

/* Views choose in turns, by their players' numbers. */
static void choose_movers(const Telling *telling) {
    View *view = telling->view;
    const Ranking *chosen = &telling->bench->candidates;
    view_choose_movers(view, telling->mirror, telling->bench);
    view->awaited.count = 0;
    for (size_t i = keep_the_chosen(telling, chosen); i < chosen->count; i++) {
        ARRAY_PUSH(view->awaited, chosen->items[i]);
    }
    ranking_sort(&view->awaited);
    view->arrived = 0;
    size_t turns = view->ration.turns;
    size_t place = (view->tellings + (size_t)view->player_number / 2) % turns;
    view->turns_to_choice = turns - 1 - place;
    view->chosen_from = view->eye;
}

/* In a throng they come a few at a time, or they would starve the next snapshots. */
static void tell_the_awaited(const Telling *telling) {
    View *view = telling->view;
    size_t left = view->awaited.count - view->arrived;
    size_t count =
        view->ration.is_thronged ? (left + TURNS_FOR_ARRIVALS - 1) / TURNS_FOR_ARRIVALS : left;
    for (size_t i = 0; i < count && i < view->ration.arrivals; i++) {
        reconsider_now(telling, ranked_item(view->awaited.items[view->arrived++]));
    }
}

static bool must_choose(const View *view) {
    return !view->turns_to_choice || !view->ration.is_thronged ||
           vec3_distance(view->eye, view->chosen_from) > view->reach / 2;
}

static int64_t serial_of(const Mirror *mirror, Entity entity) {
    const Tracked *tracked = mirror_last_seen(mirror, entity);
    return tracked && tracked->serial ? tracked->serial : wire_serial(mirror->world, entity);
}

/* A player is given its ship only when it can see it, and a game only when it has surveyed that. */
static void settle_roles(const Telling *telling) {
    const View *view = telling->view;
    const Mirror *mirror = telling->mirror;
    int64_t roles[ROLE_COUNT] = {serial_of(mirror, engine_services.game(mirror->world)),
                                 serial_of(mirror, view->player), serial_of(mirror, view->avatar),
                                 serial_of(mirror, view->subject)};
    if (!memcmp(roles, view->roles, sizeof roles)) {
        return;
    }
    size_t id = mirror_id(mirror, view->avatar);
    const Known *avatar = id == SIZE_MAX ? NULL : view_known(view, id);
    bool awaits_game = roles[ROLE_GAME] != view->roles[ROLE_GAME] && view->surveyed != SIZE_MAX;
    if (!awaits_game && !(avatar && avatar->awaits_design)) {
        tell_roles(telling, roles);
    }
}

/* Changes that wait for one turn merge with the next, and save a message. */
static bool may_rest(const View *view, const Mirror *mirror) {
    return view->ration.is_lean && !view->has_rested && view->surveyed == SIZE_MAX && view->told &&
           mirror->revision - view->told <= 2 * (Revision)view->pacing.interval;
}

void view_send_changes(View *view, const Mirror *mirror, Workbench *bench) {
    view->has_rested = may_rest(view, mirror);
    if (view->has_rested) {
        return;
    }
    Telling telling = {view, mirror, bench};
    if (!view->told || mirror->news_count - view->news_read > NEWS_KEPT ||
        !entity_equal(view->space, view->told_space) || view->roams != view->told_roams) {
        start_over(&telling);
    } else if (view->designs.has_new) {
        reconsider_known(&telling);
    }
    view->designs.has_new = false;
    read_news(&telling);
    follow_interests(&telling);
    survey(&telling);
    if (must_choose(view)) {
        choose_movers(&telling);
    } else {
        view->turns_to_choice--;
        follow_near_movers(&telling);
    }
    tell_the_awaited(&telling);
    settle_roles(&telling);
    telling_flush(&telling);
    view->told = mirror->revision;
    view->tellings++;
}

void view_retell_states(View *view, const Mirror *mirror, Workbench *bench) {
    Telling telling = {view, mirror, bench};
    for (size_t i = 0; i < view->known.count; i++) {
        tell_redefined(&telling, &view->known.items[i]);
    }
    view->redeclared = view->changes_sent + 1;
    if (view->changes_sent) {
        telling_send(&telling);
    }
}

void view_forget_all(View *view, const Mirror *mirror, Workbench *bench) {
    Telling telling = {view, mirror, bench};
    while (view->known.count) {
        tell_going(&telling, &view->known.items[view->known.count - 1]);
    }
    telling_flush(&telling);
    view->told = 0;
    view->player = NOBODY;
    view->fine_serial = 0;
    view_skip_effects(view, mirror);
    view->pacing.waiting_since = 0;
}
