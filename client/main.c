/* driftyard: the game. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "client/app/app.h"
#include "client/app/careers.h"
#include "client/app/mods.h"
#include "client/app/setting_table.h"
#include "client/app/settings_file.h"
#include "client/services/desktop.h"
#include "client/speakers/speakers.h"
#include "common/log.h"
#include "common/platform.h"
#include "common/text.h"

typedef struct {
    Launch launch;
    Words mods;
    ModuleChoice modules;
    bool gles;
    bool prints_key;
} Arguments;

static void parse_size(const Command *command, const char *text, Launch *launch) {
    if (text && !setting_parse_size(text, &launch->width, &launch->height)) {
        command_refuse(command, "--size takes WxH, each from %d to %d, not '%s'",
                       SMALLEST_WINDOW_SIDE, LARGEST_WINDOW_SIDE, text);
    }
}

static void check_password(const Command *command, const Launch *launch) {
    const char *password = launch->password;
    if (password && !launch->address) {
        command_refuse(command, "--password goes with --connect");
    }
    if (password &&
        (strlen(password) >= PASSPHRASE_SIZE || !text_is_printable(password, strlen(password)))) {
        command_refuse(command, "--password takes printable text of under %d bytes",
                       PASSPHRASE_SIZE);
    }
}

static void check_career(const Command *command, const Launch *launch) {
    const char *name = launch->career;
    if (name && launch->address) {
        command_refuse(command, "give --career or --connect, not both");
    }
    if (name && (!name[strspn(name, " ")] || strlen(name) >= CAREER_NAME_SIZE ||
                 !text_is_printable(name, strlen(name)))) {
        command_refuse(command, "--career takes a name of printable text, under %d bytes",
                       CAREER_NAME_SIZE);
    }
}

static void check_replay(const Command *command, const Launch *launch) {
    if (launch->replay && (launch->scenario || launch->address || launch->career)) {
        command_refuse(command, "--replay goes with none of --scenario, --career and --connect");
    }
    if (launch->replay && launch->quit_at > 0) {
        command_refuse(command, "--replay goes with --quit-after, not --quit-at");
    }
}

static void parse_arguments(Arguments *arguments, int argc, char **argv) {
    Launch *launch = &arguments->launch;
    const char *size = NULL;
    const char *pilot = NULL;
    const Option options[] = {
        {"--scenario", "ID", "play this scenario at once", .text = &launch->scenario},
        {"--career", "NAME", "go on with this career, or begin it", .text = &launch->career},
        {"--connect", "HOST:PORT", "join this server at once", .text = &launch->address},
        {"--replay", "FILE", "watch this recording at once", .text = &launch->replay},
        {"--ship", "ID_OR_FILE", "the ship to fly", .text = &launch->ship},
        {"--name", "NAME", "your name, as other players see it", .text = &launch->name},
        {"--password", "TEXT", "of the server that --connect names", .text = &launch->password},
        {"--public-key", NULL, "print the key that servers know you by, and exit",
         .flag = &arguments->prints_key},
        {"--size", "WxH", "of the window, for this run (as in the options)", .text = &size},
        {"--gles", NULL, "draw with OpenGL ES 3.0", .flag = &arguments->gles},
        {"--pilot", "ai", "watch the AI fly your ship", .text = &pilot},
        {"--quit-after", "SECONDS", "end this long after the flight begins",
         .number = &launch->quit_after, .max = 1e9},
        {"--screenshot", "FILE.png", "save the last frame", .text = &launch->screenshot},
        {"--quit-at", "SECONDS", "draw only the frame this far into the scenario, and end",
         .number = &launch->quit_at, .max = 1e9},
        {"--camera", "NAME", "chase, cockpit, orbit, free or free:X,Y,Z,PITCH,YAW,ROLL",
         .text = &launch->camera},
        {"--no-hud", NULL, "start with the HUD hidden", .flag = &launch->hides_hud},
        {"--mod", "PATH", "lay a folder or zip over the base pack (repeatable)",
         .words = &arguments->mods},
        MODULE_OPTIONS(arguments->modules),
        {"--watch", NULL, "in a game of your own, take up packs and modules as they are saved",
         .flag = &launch->watches},
        {"--seed", "N", "of the scenarios that you play alone (from the clock)",
         .unsigned_integer = &launch->seed, .given = &launch->has_seed},
    };
    const Command command = {
        .program = "driftyard",
        .usage = "[--scenario ID | --career NAME | --connect HOST:PORT | --replay FILE] "
                 "[OPTIONS]",
        .summary = "A multiplayer space sim. With no options, opens its menu.",
        .options = options,
        .option_count = COUNT_OF(options)};
    command_parse(&command, argc, argv);
    if (launch->scenario && launch->address) {
        command_refuse(&command, "give --scenario or --connect, not both");
    }
    check_password(&command, launch);
    check_career(&command, launch);
    check_replay(&command, launch);
    if (pilot && !text_equal(pilot, "ai")) {
        command_refuse(&command, "--pilot takes 'ai', not '%s'", pilot);
    }
    launch->ai_pilot = pilot != NULL;
    parse_size(&command, size, launch);
}

static bool fail(const Error *error) {
    log_error("%s", error->message);
    return false;
}

static bool run_app(Services services, Content *content, const Launch *launch) {
    Error error;
    App *app = app_create(services, content, launch, platform_now(), &error);
    if (!app) {
        return fail(&error);
    }
    while (app_frame(app, platform_now())) {
    }
    bool succeeded = !app->failed;
    app_destroy(app);
    return succeeded;
}

/* Loads the content, again without any mod whose shaders do not build. The caller releases it. */
static Display *open_display(const Arguments *arguments, Mods *mods, Content **content,
                             Error *error) {
    DisplaySettings wanted =
        launch_override(&arguments->launch, settings_file_peek(user_files())).display;
    Display *display = NULL;
    do {
        content_release(*content);
        *content = mods_load(mods, error);
        if (!*content || !launch_check(&arguments->launch, *content, error)) {
            return NULL;
        }
        display =
            window_open((Extent){wanted.width, wanted.height}, arguments->gles, *content, error);
    } while (!display && strstr(error->message, "shaders/") &&
             mods_blame_for_shaders(mods, *content, error));
    return display;
}

static bool play(const Arguments *arguments, Mods *mods, Content *content, Display *display) {
    mods_put_in_force(mods);
    Network *network =
        network_open(content, &mods->paths, &arguments->modules, arguments->launch.seed);
    Services services = {
        display,      devices_open(),  user_files(),          user_album(), network,
        scout_open(), speakers_open(), mods->def.data_folder, user_saves(), mods};
    bool succeeded = run_app(services, content, &arguments->launch);
    speakers_close(services.audio);
    scout_close(services.scout);
    network_close(services.network);
    devices_close(services.input);
    window_close(display);
    return succeeded;
}

static bool print_key(void) {
    char key[KEY_DIGITS_SIZE];
    Error error;
    return identity_public_key(key, &error) ? puts(key) >= 0 : fail(&error);
}

int main(int argc, char **argv) {
    Arguments arguments = {.launch = {.quit_after = -1, .seed = (uint64_t)time(NULL)}};
    parse_arguments(&arguments, argc, argv);
    if (arguments.prints_key) {
        return print_key() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    char data_folder[PATH_SIZE];
    platform_user_folder(data_folder, USER_FOLDER_DATA);
    Mods *mods = mods_open(&(ModsDef){data_folder, user_files(), &arguments.mods,
                                      &arguments.modules, network_can_host});
    Error error;
    Content *content = NULL;
    Display *display = open_display(&arguments, mods, &content, &error);
    bool succeeded = display ? play(&arguments, mods, content, display) : fail(&error);
    content_release(content);
    mods_close(mods);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
