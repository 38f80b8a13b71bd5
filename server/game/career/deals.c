#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "server/game/career/property.h"
#include "server/game/damage/damage.h"

#define HIGHEST_TICKET 1000000000000000

bool deal_number(double number, int64_t least, int64_t most, int64_t *out) {
    bool is_sound = number >= (double)least && number <= (double)most && number == floor(number);
    *out = is_sound ? (int64_t)number : least;
    return is_sound;
}

const char *deal_refusal(const ActionCall *call, bool needs_dock) {
    const Career *career = career_at(call->world, career_of(call->world, call->user));
    int64_t ticket = 0;
    if (!career) {
        return "You have no career here.";
    }
    if (!deal_number(call->invocation->point.x, 1, HIGHEST_TICKET, &ticket)) {
        return "That request has no ticket.";
    }
    if (ticket <= career->ticket) {
        return "That request has been dealt with already.";
    }
    if (!health_is_alive(call->world, career->ship)) {
        return "Wait until you have a ship.";
    }
    return needs_dock && career->station == NONE ? "Dock at a station first." : NULL;
}

static void notify(World *world, Entity career, Notice *notice) {
    const Career *life = career_at(world, career);
    if (life && engine->exists(world, life->player)) {
        notice->to = life->player;
        engine->notify(world, notice);
    }
}

void deal_done(const ActionCall *call, const char *format, ...) {
    Entity career = career_of(call->world, call->user);
    Career *life = engine->write(call->world, career, &career_state);
    life->ticket = (int64_t)call->invocation->point.x;
    journal_count(call->world, career, TALLY_DEALS);
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    career_confirm(call->world, career, "%s", text);
}

void career_confirm(World *world, Entity career, const char *format, ...) {
    Notice notice = {.kind = "deal", .confirms = true};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.text, sizeof notice.text, format, arguments);
    va_end(arguments);
    journal_write(world, career, notice.text);
    notify(world, career, &notice);
}

void career_tell(World *world, Entity career, const char *format, ...) {
    Notice notice = {.kind = "career"};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.text, sizeof notice.text, format, arguments);
    va_end(arguments);
    notify(world, career, &notice);
}

void career_report(World *world, Entity player, const State *state, const void *report) {
    const void *old = engine->read(world, player, state);
    if (!old || memcmp(old, report, state->record.size) != 0) {
        void *fresh = engine->add(world, player, state);
        if (fresh) {
            memcpy(fresh, report, state->record.size);
        }
    }
}
