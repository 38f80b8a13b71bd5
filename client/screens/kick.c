/* The host's list of the other players. */
#include <stdio.h>

#include "client/screens/screens.h"
#include "common/log.h"

typedef struct {
    Screen screen;
    size_t current;
} Kick;

/* After a space, a word is a name and nothing else, however much it looks like a number. */
static void kick_by_name(Network *network, const char *name) {
    char word[TITLE_SIZE + 1];
    snprintf(word, sizeof word, " %s", name);
    network->command(network, (const char *[]){"kick", word}, 2);
}

static void present(Screen *screen, App *app, Ui *ui) {
    Kick *kick = (Kick *)screen;
    const Replica *replica = app->link.replica;
    ARRAY(const char *) names = {0};
    for (size_t i = 0; replica && i < replica_count(replica); i++) {
        const ReplicaEntity *entity = replica_at(replica, i);
        if (replica_has(entity, "player") && entity != replica_player(replica)) {
            ARRAY_PUSH(names, replica_text(entity, "pilot.name"));
        }
    }
    ui_side_column(ui, "Kick a player");
    if (names.count == 0) {
        ui_paragraph(ui, STYLE_BODY, "Nobody else has joined.");
    } else if (ui_list(ui, names.items, names.count, &kick->current)) {
        log_info("kicking \"%s\"", names.items[kick->current]);
        kick_by_name(app->services.network, names.items[kick->current]);
        screen->chosen = (Transition){SCREEN_POP, NULL};
    }
    ui_space(ui, 10);
    menu_back_button(screen, ui, "Back");
    ui_footnote(ui, "A kicked player can join again. To keep strangers out, host with a password.");
    free(names.items);
}

Screen *kick_screen(void) {
    static const ScreenKind kind = {.name = "kick", .plan = overlay_plan, .present = present};
    return screen_new(&kind, sizeof(Kick));
}
