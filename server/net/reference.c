/* Reference entities, such as a map's systems, are many and seldom looked at. A player is told of
 * them only once it asks, and then a page at a time. */
#include "server/net/telling.h"

enum { PAGE = 128, LARGEST_BACKLOG = 8 * 1024 };

void view_send_reference(View *view, const Mirror *mirror, size_t backlog, Workbench *bench) {
    if (!view->consults || view->consulted == SIZE_MAX || backlog > LARGEST_BACKLOG ||
        !bench->pages_left) {
        return;
    }
    bench->pages_left--;
    Telling telling = {view, mirror, bench};
    for (size_t told = 0; told < PAGE && view->consulted < mirror->tracked.count;) {
        size_t id = view->consulted++;
        if (mirror->tracked.items[id].is_reference && !view_knows(view, id) &&
            view_should_know(view, mirror, id, false)) {
            tell_arrival(&telling, id);
            told++;
        }
    }
    telling_flush(&telling);
    view->consulted = view->consulted < mirror->tracked.count ? view->consulted : SIZE_MAX;
}
