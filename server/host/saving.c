#include "server/host/saving.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "common/log.h"
#include "common/text.h"

/* Players who come later must hear it too. */
#define SECONDS_BETWEEN_WARNINGS 20.0

void host_data_folder(const char *data, char folder[PATH_SIZE]) {
    char own[PATH_SIZE];
    platform_user_folder(own, USER_FOLDER_DATA);
    snprintf(folder, PATH_SIZE, "%.*s%s", PATH_SIZE - 8, data ? data : own, data ? "" : "/server");
}

void saving_format_time(int64_t seconds, char text[WORD_SIZE]) {
    const struct tm *local = localtime(&(time_t){seconds});
    if (!local || !strftime(text, WORD_SIZE, "%Y-%m-%d %H:%M", local)) {
        snprintf(text, WORD_SIZE, "an unknown time");
    }
}

static void say_what_is_ignored(const GameDef *game, const SaveSummary *saved) {
    log_info("going on from the save in %s, at tick %" PRId64, game->data, saved->tick);
    if (game->seed_is_chosen) {
        log_warning("--seed is ignored: the saved world has its own, %" PRIu64, saved->seed);
    }
    for (size_t i = 0; i < game->overrides.count; i++) {
        log_warning("the value given for '%s' is ignored: the saved world has its own",
                    game->overrides.items[i].path);
    }
}

/* One tick runs before anyone can join. In it a new world is generated, and an old one's players
 * leave, so that their numbers are free. */
bool saving_open(Host *host, const GameDef *game, const WorldDef *world, Error *error) {
    KeeperDef def = {.save = {.place = {game->data, game->scenario},
                              .restores_backup = game->restores_backup,
                              .is_trusted = game->trusts_save},
                     .backups = game->backups,
                     .backup_minutes = game->backup_minutes};
    host->keeper = keeper_open(&def, world, &host->trouble);
    if (!host->keeper) {
        *error = host->trouble.error;
        return false;
    }
    host->world = keeper_world(host->keeper);
    if (keeper_resumed(host->keeper)) {
        say_what_is_ignored(game, keeper_saved(host->keeper));
    }
    world_dismiss_players(host->world);
    return world_tick_strictly(host->world, error) && keeper_flush(host->keeper, error);
}

/* The engine knows no game rule, so it reads the owner's report by name. NULL if there is none. */
static const Progress *find_progress(const Host *host, Progress *progress) {
    World *world = host->world;
    Entity owner = net_server_owner(host->net);
    const char *place = world_text(world, owner, "status.system_name");
    *progress = (Progress){.known = true,
                           .day = (int64_t)world_number(world, owner, "status.day"),
                           .credits = (int64_t)world_number(world, owner, "status.credits")};
    text_copy_printable(progress->place, sizeof progress->place, place);
    return place[0] ? progress : NULL;
}

/* Players are not told the cause in full, since it names the server's files. */
static void report_failure(Host *host, const char *failure) {
    Notice notice = {.kind = "save"};
    if (failure && platform_now() >= host->next_warning) {
        log_error("%s; nothing is confirmed until it can be written again", failure);
        snprintf(notice.text, sizeof notice.text,
                 "The game cannot be saved%s. What you do now is lost unless saving resumes.",
                 strrchr(failure, ':'));
        host->next_warning = platform_now() + SECONDS_BETWEEN_WARNINGS;
    } else if (!failure && host->next_warning > 0) {
        log_info("the save is being written again");
        snprintf(notice.text, sizeof notice.text,
                 "The game is being saved again. Nothing was lost.");
        host->next_warning = 0;
    } else {
        return;
    }
    net_server_notify(host->net, &notice);
}

void saving_tend(Host *host) {
    Progress progress;
    bool at_once = net_server_awaits_disk(host->net) || net_server_is_paused(host->net);
    keeper_tend(host->keeper, at_once, find_progress(host, &progress));
    report_failure(host, keeper_failure(host->keeper));
    net_server_confirm(host->net, keeper_saved(host->keeper)->tick);
}

bool saving_finish(Host *host, Error *error) {
    bool saved = keeper_flush(host->keeper, error);
    net_server_confirm(host->net, keeper_saved(host->keeper)->tick);
    char when[WORD_SIZE];
    saving_format_time(keeper_saved(host->keeper)->saved_at, when);
    return saved || error_set(error, "%s; it holds the game as it was at %s", error->message, when);
}
