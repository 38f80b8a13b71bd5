#include "client/screens/arrival.h"

#include "client/ui/marks.h"
#include "common/log.h"

static const double CAPTION_SECONDS = 4.5;
static const double VEIL_SECONDS = 1.0;
static const double VEIL_FRAMES = 20; /* at the least, which gives the sky time to be painted */
static const Color VEIL = {0.03, 0.09, 0.22, 1}; /* dark, so that it is no flash */

uint64_t arrival_sky(const Replica *replica) {
    double level = replica_number(replica_game(replica), "level.sky", 0);
    double sky = replica_number(replica_player(replica), "bearings.sky", level);
    return (uint64_t)fmod(fabs(sky), 0x1p63);
}

void arrival_follow(Arrival *arrival, App *app) {
    const ReplicaEntity *player = replica_player(app->link.replica);
    double jumps = replica_number(player, "bearings.jumps", 0);
    arrival->veil = fmax(0, arrival->veil - fmin(app->seconds / VEIL_SECONDS, 1 / VEIL_FRAMES));
    if (jumps > arrival->jumps) {
        arrival->veil = 1;
        arrival->until = app->now + CAPTION_SECONDS;
        stage_stop_effects(app->stage);
        log_info("arrived: %s", replica_text(player, "bearings.name"));
    }
    arrival->jumps = jumps;
}

bool arrival_is_veiled(const Arrival *arrival) {
    return arrival->veil > 0;
}

bool arrival_hides_all(const Arrival *arrival) {
    return arrival->veil > 0.5;
}

void arrival_draw(const Arrival *arrival, const App *app, Ui *ui) {
    const ReplicaEntity *player = replica_player(app->link.replica);
    Canvas *canvas = ui->canvas;
    if (arrival_is_veiled(arrival)) {
        canvas_fill(canvas, (Box){0, 0, canvas->width, canvas->height}, 0,
                    color_faded(VEIL, fmin(2 * arrival->veil, 0.92)));
    }
    double strength = fmin(arrival->until - app->now, 1);
    if (strength > 0) {
        Point at = {canvas->width / 2, canvas->height * 0.33};
        mark_note(ui, at, style_colored(STYLE_FIGURE, color_faded(COLOR_TEXT, strength)),
                  replica_text(player, "bearings.name"));
        mark_note(ui, (Point){at.x, at.y + 34},
                  style_colored(STYLE_BODY, color_faded(COLOR_QUIET, strength)),
                  replica_text(player, "bearings.holder"));
    }
}
