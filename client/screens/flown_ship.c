#include "client/screens/flown_ship.h"

#include <string.h>

#include "client/career/career_screen.h"
#include "common/files.h"
#include "common/text.h"

static const double WRITE_INTERVAL = 10; /* seconds of flight that a crash can lose */

FlownShip flown_ship_begin(const Trip *trip, const App *app) {
    FlownShip ship = {.written_at = app->now};
    if (!trip->ship || !design_names_file(trip->ship)) {
        return ship;
    }
    ship.text = file_read(trip->ship, DOCUMENT_MAX_BYTES, &ship.size, &(Error){{0}});
    const char *file = trip->test_of;
    file = file ? file : own_ship_file(app->services.data_folder, trip->ship);
    if (ship.text && file) {
        ship.origin = origin_of(file, ship.text, ship.size);
        memcpy(ship.log_key, ship.origin.file, sizeof ship.log_key);
    }
    return ship;
}

static void write_log(FlownShip *ship, const App *app) {
    const ShipLog *more = &ship->unwritten;
    if (ship->log_key[0] && more->distance + more->kills + more->parts_lost > 0) {
        ship_log_add(app->services.data_folder, ship->log_key, *more);
    }
    ship->unwritten = (ShipLog){0};
    ship->written_at = app->now;
}

/* A server's own ship has a log here only if our packs have it too. */
static void name_stock_log(FlownShip *ship, const Design *design, const App *app) {
    const Design *ours = content_design(app->content, design->whole->id, NULL);
    if (!text_equal(ship->log_key, design->whole->id)) {
        write_log(ship, app);
        snprintf(ship->log_key, sizeof ship->log_key, "%s", ours ? ours->id : "");
    }
}

static double figure(const ReplicaEntity *avatar, const char *field) {
    double value = replica_number(avatar, field, 0);
    return isfinite(value) ? value : 0;
}

/* The server keeps the logs of a career's ships, and the file is only of the ship that it built. */
static void follow_career(FlownShip *ship, const ReplicaEntity *avatar) {
    ship->log_key[0] = '\0';
    if (replica_key(avatar) != ship->entity) {
        free(ship->text);
        ship->text = NULL;
    }
}

/* The server's figures start again with each new ship, so only their growth is counted. */
void flown_ship_follow(FlownShip *ship, const App *app) {
    const ReplicaEntity *avatar = replica_avatar(app->link.replica);
    ship->may_be_same |= app->link.status == SESSION_RECONNECTING;
    if (app->link.status != SESSION_PLAYING || !replica_has(avatar, "log")) {
        return;
    }
    if (career_is_played(app)) {
        follow_career(ship, avatar);
        return;
    }
    if (!ship->text && replica_design(avatar)) {
        name_stock_log(ship, replica_design(avatar), app);
    }
    ShipLog now = {figure(avatar, "log.built"), figure(avatar, "log.distance"),
                   figure(avatar, "log.kills"), figure(avatar, "log.parts_lost")};
    const ShipLog *was = &ship->counted;
    if (ship->may_be_same ? now.built == was->built : replica_key(avatar) == ship->entity) {
        ship->unwritten.distance += fmax(now.distance - was->distance, 0);
        ship->unwritten.kills += fmax(now.kills - was->kills, 0);
        ship->unwritten.parts_lost += fmax(now.parts_lost - was->parts_lost, 0);
    }
    ship->entity = replica_key(avatar);
    ship->may_be_same = false;
    ship->counted = now;
    if (app->now > ship->written_at + WRITE_INTERVAL) {
        write_log(ship, app);
    }
}

void flown_ship_change(FlownShip *ship, const char *text, const Origin *origin, const App *app) {
    flown_ship_end(ship, app);
    ship->text = memory_copy_text(text);
    ship->size = strlen(text);
    ship->origin = *origin;
    if (career_is_played(app)) {
        ship->entity = replica_key(replica_avatar(app->link.replica));
    }
    memcpy(ship->log_key, origin->file, sizeof ship->log_key);
}

void flown_ship_end(FlownShip *ship, const App *app) {
    write_log(ship, app);
    free(ship->text);
    ship->text = NULL;
}

bool player_is_docked(const App *app) {
    const Replica *replica = app->link.replica;
    return app->link.status == SESSION_PLAYING &&
           replica_link(replica, replica_avatar(replica), "docking.host");
}
