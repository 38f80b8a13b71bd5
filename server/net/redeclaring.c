/* Tells clients that the world's states, actions or effects have become other ones. */
#include <string.h>

#include "server/net/connection.h"
#include "server/net/wire_states.h"

static void tell(NetServer *server, View *view) {
    Workbench *bench = &server->bench;
    view_keep_effects(view);
    view_send_reliable_effects(view, &server->mirror, bench);
    message_begin(&bench->message, MESSAGE_DECLARATIONS, 4);
    write_integer(&bench->message, server->mirror.tick);
    write_raw(&bench->message, server->declarations.items, server->declarations.count);
    link_send(view->link, view->peer, CHANNEL_RELIABLE, &bench->message);
    view_retell_states(view, &server->mirror, bench);
}

/* Returns whether they differ from those that clients have. */
static bool pack_declarations(NetServer *server) {
    Writer before = server->declarations;
    Writer *now = &server->declarations;
    *now = (Writer){0};
    action_numbers_update(&server->actions, server->world);
    wire_declarations(server->world, &server->actions, now);
    server->declared_content = content_hash(world_content(server->world));
    bool differ = before.count != now->count || memcmp(before.items, now->items, now->count) != 0;
    free(before.items);
    return differ;
}

void net_server_redeclare(NetServer *server) {
    bool is_redefined = mirror_redeclare(&server->mirror);
    bool is_news = pack_declarations(server) || is_redefined;
    for (Peer peer = 0; is_news && peer < server->peer_count; peer++) {
        if (connection_has_view(server->connections[peer])) {
            tell(server, &server->connections[peer]->view);
        }
    }
}

void declarations_follow_content(NetServer *server) {
    if (server->declared_content != content_hash(world_content(server->world))) {
        net_server_redeclare(server);
    }
}
