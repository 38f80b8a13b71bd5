#include "client/app/renewal.h"

#include <string.h>

#include "client/app/mods.h"
#include "client/input/own_bindings.h"
#include "client/screens/screens.h"
#include "common/log.h"
#include "common/presentation/check.h"

static bool has_same_keys(const Binding *first, const Binding *second) {
    bool same = first->kind == second->kind && first->assigned.count == second->assigned.count;
    for (size_t i = 0; same && i < first->assigned.count; i++) {
        same = assignment_equal(&first->assigned.items[i], &second->assigned.items[i]);
    }
    return same;
}

/* A key that is down stays down, and an action whose control has gone is let go. */
static void hand_over_grips(App *app, Bindings *bindings) {
    for (size_t i = 0; i < app->bindings.count; i++) {
        const Binding *old = &app->bindings.items[i];
        Binding *heir = bindings_find(bindings, old->id);
        if (heir && has_same_keys(heir, old)) {
            memcpy(heir->grips, old->grips, sizeof heir->grips);
            heir->due_in = old->due_in;
        } else if (old->kind == BINDING_HOLD && app->link.replica) {
            app->services.network->hold(app->services.network, old->action, false);
        }
    }
}

/* Takes over both. */
static void use_interface(App *app, Bindings *bindings, const Readouts *readouts) {
    Error cause;
    if (!own_bindings_load(bindings, app->services.storage, &cause)) {
        log_warning("some of your keys are not in use: %s", cause.message);
    }
    bindings->hardware = app->bindings.hardware;
    hand_over_grips(app, bindings);
    free(app->bindings.items);
    readouts_free(&app->readouts);
    app->bindings = *bindings;
    app->readouts = *readouts;
}

/* One of the packs' own gives way to its namesake, or to the main menu's choice. */
static void renew_shown_ship(App *app, const Content *old) {
    const Design *shown = app->shown_ship;
    if (shown && shown == content_design(old, shown->id, NULL)) {
        app_show_ship(app, content_design(app->content, shown->id, NULL));
    }
}

/* The bottom screen borrows nothing. A screen that takes another's place may be handed what that
 * one borrowed, so a set is held until the place itself is empty. */
static void hold_for_screens(App *app, Content *old) {
    for (size_t i = 1; i < app->screens.count; i++) {
        if (!app->screens.items[i]->is_outdated) {
            ARRAY_PUSH(app->held, (HeldContent){content_retain(old), i});
            return;
        }
    }
}

static void renew_screens(App *app) {
    for (size_t i = 0; i < app->screens.count; i++) {
        Screen *screen = app->screens.items[i];
        screen->is_outdated = true;
        if (screen->kind->renew) {
            screen->kind->renew(screen, app);
        }
    }
}

bool app_use_content(App *app, Content *content, Error *error) {
    Content *old = app->content;
    if (content == old) {
        return true;
    }
    BindingList controls = {0};
    Readouts readouts = {0};
    Soundscape *soundscape = soundscape_create(content, app->services.audio, app->now, error);
    if (!soundscape || !interface_read(content, &controls, &readouts, error) ||
        !stage_use_content(app->stage, content, error)) {
        soundscape_destroy(soundscape);
        free(controls.items);
        readouts_free(&readouts);
        return false;
    }
    soundscape_take_over(soundscape, app->soundscape);
    app->soundscape = soundscape;
    Bindings bindings = bindings_of(controls);
    use_interface(app, &bindings, &readouts);
    app->content = content_retain(content);
    renew_shown_ship(app, old);
    hold_for_screens(app, old);
    renew_screens(app);
    content_release(old);
    return true;
}

/* Again without any mod whose shaders do not build. */
static Content *load_for_display(Mods *mods, Display *display, Error *error) {
    Content *content = mods_load(mods, error);
    while (content && !display->use_shaders(display, content, error)) {
        bool has_blamed = mods_blame_for_shaders(mods, content, error);
        content_release(content);
        content = has_blamed ? mods_load(mods, error) : NULL;
    }
    return content;
}

void renewal_follow_mods(App *app) {
    Mods *mods = app->services.mods;
    if (!mods->needs_loading) {
        return;
    }
    Error error;
    Content *content = load_for_display(mods, app->services.display, &error);
    if (content && app_use_content(app, content, &error)) {
        mods_put_in_force(mods);
        app->services.network->set_own_content(app->services.network, content);
    } else {
        screens_push(&app->screens, message_screen("The mods stay as they were", error.message));
    }
    content_release(content);
}

void renewal_release_unused(App *app) {
    for (size_t i = app->held.count; i-- > 0;) {
        if (app->screens.count <= app->held.items[i].depth) {
            content_release(app->held.items[i].content);
            app->held.items[i] = app->held.items[--app->held.count];
        }
    }
}
