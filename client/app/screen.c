#include "client/app/screen.h"

#include "client/app/app.h"
#include "common/log.h"

void *screen_new(const ScreenKind *kind, size_t size) {
    Screen *screen = memory_new(1, size);
    screen->kind = kind;
    return screen;
}

void screens_push(ScreenStack *stack, Screen *screen) {
    ARRAY_PUSH(*stack, screen);
}

Screen *screens_top(const ScreenStack *stack) {
    return stack->items[stack->count - 1];
}

InputMode screens_plan(ScreenStack *stack, const App *app) {
    unsigned allowed = ~0U;
    for (size_t i = stack->count; i-- > 0;) {
        Screen *screen = stack->items[i];
        FramePlan plan = screen->kind->plan(screen, app);
        screen->running = plan.components & allowed;
        allowed &= plan.beneath | RUN_NETWORK;
    }
    return screens_top(stack)->kind->plan(screens_top(stack), app).input;
}

static void close_down_to(ScreenStack *stack, size_t count, App *app) {
    while (stack->count > count) {
        Screen *screen = stack->items[--stack->count];
        if (screen->kind->close) {
            screen->kind->close(screen, app);
        }
        free(screen);
    }
}

void screens_go_home(ScreenStack *stack, App *app) {
    close_down_to(stack, 1, app);
}

static void make_transition(ScreenStack *stack, size_t index, Transition transition, App *app) {
    if (transition.kind == SCREEN_HOME) {
        screens_go_home(stack, app);
    } else if (transition.kind != SCREEN_PUSH) {
        close_down_to(stack, index, app);
    }
    if (transition.next) {
        screens_push(stack, transition.next);
    }
    /* A drag that was under way when it was covered has been let go unseen. */
    screens_top(stack)->widgets.pressed = 0;
    screens_top(stack)->widgets.holds_bar = false;
    /* A key that changed the screen and made no gesture may have been a dead one. */
    app->input.drops_accent = app->input.gesture == GESTURE_NONE;
    log_info("screen: %s", screens_top(stack)->kind->name);
}

bool screens_advance(ScreenStack *stack, App *app) {
    for (size_t i = 0; i < stack->count; i++) {
        Screen *screen = stack->items[i];
        bool is_asked = screen->running && screen->kind->next;
        Transition transition = is_asked ? screen->kind->next(screen, app) : screen->chosen;
        screen->chosen = (Transition){SCREEN_STAY, NULL};
        if (transition.kind == SCREEN_QUIT) {
            return false;
        }
        if (transition.kind != SCREEN_STAY) {
            make_transition(stack, i, transition, app);
            break;
        }
    }
    return true;
}

void screens_free(ScreenStack *stack, App *app) {
    close_down_to(stack, 0, app);
    free(stack->items);
}
