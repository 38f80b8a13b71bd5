#include "server/host/swapper.h"

#include <string.h>

#include "common/log.h"
#include "common/platform_usage.h"
#include "common/text.h"
#include "server/host/code_trial.h"
#include "server/host/watcher.h"
#include "server/net/oversight.h"
#include "server/world/modules.h"

/* A swap goes by stages, each at another beat, so that no one pause has them all. */
typedef enum { SWAP_IDLE, SWAP_READING, SWAP_BEGUN, SWAP_ENDING } SwapStage;

struct Swapper {
    Host *host;
    Watcher *watcher; /* NULL unless it watches */
    bool is_due;      /* a file has changed */
    uint64_t content; /* the hash of that which the last swap began with */
    SwapStage stage;
    SwapRequest request;
    bool was_asked;
    CodeTrial *trial;
    Swap *swap;
    char changed[NAME_SIZE]; /* the first module that differs from the one that runs, or "" */
    SwapOutcome outcome;
    SwapOutcome answer; /* that of the last to be asked for */
    bool has_answer;
};

static Watcher *watch_modules(const World *world) {
    const char *paths[MAX_WORDS + 1];
    size_t count = 0;
    const LoadedModule *modules = world_modules(world, &count);
    for (size_t i = 0; i < count; i++) {
        paths[i] = modules[i].path;
    }
    return watcher_open(paths, count);
}

Swapper *swapper_open(Host *host, bool watches) {
    Swapper *swapper = memory_new(1, sizeof *swapper);
    swapper->host = host;
    swapper->watcher = watches ? watch_modules(host->world) : NULL;
    swapper->is_due = watches; /* one may have been built while the world was being made */
    return swapper;
}

static void release_codes(const ModuleCodes *codes) {
    for (size_t i = 0; i < codes->count; i++) {
        code_release(codes->items[i]);
    }
}

void swapper_close(Swapper *swapper) {
    if (!swapper) {
        return;
    }
    if (swapper->trial) {
        ModuleCodes codes;
        code_trial_finish(swapper->trial, &codes, &(Error){{0}});
        release_codes(&codes);
    }
    swap_end(swapper->swap);
    watcher_close(swapper->watcher);
    free(swapper);
}

static void start(Swapper *swapper, const SwapRequest *request, bool was_asked) {
    swapper->request = *request;
    swapper->was_asked = was_asked;
    swapper->content = content_hash(world_content(swapper->host->world));
    swapper->outcome = (SwapOutcome){0};
    swapper->changed[0] = '\0';
    swapper->trial = code_trial_start(swapper->host->world, request->name, !was_asked);
    swapper->stage = SWAP_READING;
}

bool swapper_ask(Swapper *swapper, const SwapRequest *request) {
    if (swapper->stage != SWAP_IDLE) {
        return false;
    }
    swapper->has_answer = false;
    start(swapper, request, true);
    return true;
}

const SwapOutcome *swapper_outcome(const Swapper *swapper) {
    return swapper->has_answer ? &swapper->answer : NULL;
}

static void name_modules(Swapper *swapper, const ModuleCodes *codes) {
    SwapOutcome *outcome = &swapper->outcome;
    size_t count = 0;
    const LoadedModule *modules = world_modules(swapper->host->world, &count);
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < codes->count; k++) {
            if (!text_equal(modules[i].path, code_path(codes->items[k]))) {
                continue;
            }
            outcome->names.items[outcome->names.count++] = modules[i].name;
            if (!outcome->is_changed && code_hash(modules[i].code) != code_hash(codes->items[k])) {
                outcome->is_changed = true;
                memcpy(swapper->changed, modules[i].name, sizeof swapper->changed);
            }
        }
    }
}

/* "game and beam" */
static void spell_names(const SwapOutcome *outcome, Error *spelled) {
    spelled->message[0] = '\0';
    for (size_t i = 0; i < outcome->names.count; i++) {
        const char *joint = i + 1 == outcome->names.count ? " and " : ", ";
        error_set(spelled, "%s%s%s", spelled->message, i ? joint : "", outcome->names.items[i]);
    }
}

static SwapStage refuse(Swapper *swapper, const char *advice) {
    SwapOutcome *outcome = &swapper->outcome;
    Error names;
    spell_names(outcome, &names);
    outcome->is_refused = true;
    const char *cause = outcome->sentence.message;
    bool is_named = strncmp(cause, "cannot load", strlen("cannot load")) == 0;
    if (!is_named) {
        error_set(&outcome->sentence, "cannot swap in %s: %s%s", names.message, cause, advice);
    }
    return SWAP_ENDING;
}

static SwapStage begin(Swapper *swapper) {
    World *world = swapper->host->world;
    Error *error = &swapper->outcome.sentence;
    ModuleCodes codes;
    bool is_sound = code_trial_finish(swapper->trial, &codes, error);
    swapper->trial = NULL;
    name_modules(swapper, &codes);
    swapper->swap = is_sound && codes.count ? swap_begin(world, &codes, error) : NULL;
    release_codes(&codes);
    if (is_sound && !codes.count) {
        error_set(error, "There is no module to reload.");
        return SWAP_ENDING;
    }
    return swapper->swap ? SWAP_BEGUN : refuse(swapper, "");
}

static SwapStage commit(Swapper *swapper) {
    Host *host = swapper->host;
    SwapOutcome *outcome = &swapper->outcome;
    if (!swap_carry(swapper->swap, swapper->request.discards, &outcome->sentence)) {
        return refuse(swapper, ". 'module reload --discard' lets that go");
    }
    if (outcome->is_changed) {
        recorder_stop_at_swap(host->recorder, swapper->changed);
    }
    swap_commit(swapper->swap);
    if (host->keeper) {
        keeper_redeclare(host->keeper);
    }
    net_server_redeclare(host->net);
    reloader_reconsider(host->reloader);
    Error names;
    spell_names(outcome, &names);
    text_copy_printable(outcome->losses, sizeof outcome->losses, swap_losses(swapper->swap));
    error_set(&outcome->sentence, "Reloaded the module%s %s%s%s.",
              outcome->names.count > 1 ? "s" : "", names.message,
              outcome->losses[0] ? ", and discarded " : "", outcome->losses);
    return SWAP_ENDING;
}

/* A notice is short, and the cause comes last, so files go by their bare names. */
static void show(const Swapper *swapper, const char *kind) {
    const char *sentence = swapper->outcome.sentence.message;
    const char *path = strchr(sentence, '/');
    const char *name = path;
    for (const char *at = path; at && *at && *at != ':'; at++) {
        name = *at == '/' ? at + 1 : name;
    }
    Error shorter;
    error_set(&shorter, "%.*s%s", (int)(path ? (size_t)(path - sentence) : strlen(sentence)),
              sentence, path ? name : "");
    Notice notice = {0};
    text_copy_printable(notice.kind, sizeof notice.kind, kind);
    text_copy_printable(notice.text, sizeof notice.text, shorter.message);
    net_server_notify_admins(swapper->host->net, &notice);
}

/* A file that was read in the middle of a build is passed over: the next reading decides. */
static void tell(Swapper *swapper) {
    const SwapOutcome *outcome = &swapper->outcome;
    if (!outcome->is_refused && outcome->names.count) {
        log_event(LOG_INFO, "module_reloaded",
                  LOG_FIELDS({"pause_milliseconds", .number = round(outcome->pause * 1e4) / 10}),
                  "%s", outcome->sentence.message);
        show(swapper, "reload");
    } else if (outcome->is_refused &&
               (swapper->was_asked || !(swapper->is_due || watcher_is_stirred(swapper->watcher)))) {
        log_event(LOG_ERROR, "module_refused", NULL, "%s (the old one stays)",
                  outcome->sentence.message);
        show(swapper, "mistake");
    }
}

/* Stores are large and mostly untouched. Each new set touches other pages of what the last has
 * freed, so without the trim a server would seem to grow with every swap. */
static SwapStage end(Swapper *swapper) {
    if (swapper->swap) {
        swap_end(swapper->swap);
        swapper->swap = NULL;
        platform_trim_memory();
    }
    return SWAP_IDLE;
}

static SwapStage advance(Swapper *swapper) {
    const Keeper *keeper = swapper->host->keeper;
    switch (swapper->stage) {
    case SWAP_READING:
        return code_trial_is_done(swapper->trial) ? begin(swapper) : SWAP_READING;
    case SWAP_BEGUN:
        /* A commit reads the old declarations. */
        return keeper && keeper_is_committing(keeper) ? SWAP_BEGUN : commit(swapper);
    default:
        return end(swapper);
    }
}

/* What was refused may suit other content. */
static bool deserves_another_try(const Swapper *swapper) {
    return swapper->watcher && swapper->outcome.is_refused &&
           swapper->content != content_hash(world_content(swapper->host->world));
}

void swapper_tend(Swapper *swapper) {
    swapper->is_due |= swapper->watcher && watcher_take_change(swapper->watcher);
    if (swapper->stage == SWAP_IDLE) {
        if (swapper->is_due || deserves_another_try(swapper)) {
            swapper->is_due = false;
            start(swapper, &(SwapRequest){0}, false);
        }
        return;
    }
    double began = platform_now();
    swapper->stage = advance(swapper);
    swapper->outcome.pause = fmax(swapper->outcome.pause, platform_now() - began);
    if (swapper->stage == SWAP_IDLE) {
        tell(swapper);
        swapper->answer = swapper->was_asked ? swapper->outcome : swapper->answer;
        swapper->has_answer |= swapper->was_asked;
    }
}
