/* driftyard-admin: gives a server commands, over the game's own link. */
#include <string.h>

#include "client/admin/lines.h"
#include "client/admin/prompt.h"
#include "common/options.h"
#include "common/platform_files.h"
#include "common/text.h"
#include "protocol/local_server.h"

typedef struct {
    const char *address, *identity, *server_key, *config, *data, *new_identity;
    bool as_json, stops_on_error, prints_public_key;
    ARRAY(const char *) words;
    char local_address[ADDRESS_TEXT_SIZE];
    char local_identity[PATH_SIZE + 16];
} Call;

/* While it is set, an exit is the parser's refusal, and --json still owes its object. */
static bool owes_refusal;

static void print_owed_refusal(void) {
    if (owes_refusal) {
        puts("{\"ok\": false, \"error\": \"The call is wrong; standard error says how.\"}");
    }
}

static const Option *option_named(const Command *command, const char *word) {
    size_t length = strcspn(word, "=");
    for (size_t i = 0; i < command->option_count; i++) {
        const char *name = command->options[i].name;
        if (strlen(name) == length && strncmp(name, word, length) == 0) {
            return &command->options[i];
        }
    }
    return NULL;
}

/* Takes the command's words out of argv, and returns how many are left. Once the command has
 * begun, a word with a dash is its own unless it is one of our options, and after -- even then. */
static int take_words(const Command *command, int argc, char **argv, Call *call) {
    int left = 1;
    bool is_literal = false;
    for (int i = 1; i < argc; i++) {
        const Option *option = option_named(command, argv[i]);
        bool is_ours =
            option || text_equal(argv[i], "--help") || (argv[i][0] == '-' && !call->words.count);
        if (!is_literal && text_equal(argv[i], "--")) {
            is_literal = true;
        } else if (is_literal || !is_ours) {
            ARRAY_PUSH(call->words, argv[i]);
        } else {
            bool has_value = option && option->argument && !strchr(argv[i], '=') && i + 1 < argc;
            argv[left++] = argv[i];
            if (has_value) {
                argv[left++] = argv[++i];
            }
        }
    }
    return left;
}

static bool is_given(int argc, char **argv, const char *word) {
    for (int i = 1; i < argc; i++) {
        if (text_equal(argv[i], word)) {
            return true;
        }
    }
    return false;
}

static void parse(int argc, char **argv, Call *call, Remote *remote) {
    const Option options[] = {
        {"--connect", "HOST:PORT", "the server (default: the one that is using the data folder)",
         .text = &call->address},
        {"--identity", "FILE", "an admin's key file (default: admin.key in the data folder)",
         .text = &call->identity},
        {"--server-key", "KEY", "refuse a server with any other public key",
         .text = &call->server_key},
        {"--data", "DIR", "the server's data folder (default: DRIFTYARD_DATA, or the server's)",
         .text = &call->data},
        {"--config", "FILE", "the server's settings, for its port and data folder",
         .text = &call->config},
        {"--json", NULL, "print one JSON object", .flag = &call->as_json},
        {"--stop-on-error", NULL, "end a script at its first refused command",
         .flag = &call->stops_on_error},
        {"--new-identity", "FILE", "make a key file, print its public key, and exit",
         .text = &call->new_identity},
        {"--public-key", NULL, "print the identity's public key, and exit",
         .flag = &call->prints_public_key},
    };
    const Command command = {
        .program = "driftyard-admin",
        .usage = "[OPTIONS] [--] [COMMAND ...]",
        .summary =
            "Gives a server one command, or with none, those typed at a prompt or piped in.\n"
            "The server knows the commands: 'driftyard-admin help' lists them.",
        .options = options,
        .option_count = COUNT_OF(options)};
    argc = take_words(&command, argc, argv, call);
    owes_refusal = is_given(argc, argv, "--json") && !is_given(argc, argv, "--help") &&
                   !is_given(argc, argv, "-h") && !is_given(argc, argv, "--version");
    atexit(print_owed_refusal);
    command_parse(&command, argc, argv);
    remote->knows_server = call->server_key != NULL;
    if (call->server_key && !key_parse(call->server_key, &remote->server_key)) {
        command_refuse(&command, "--server-key takes 64 hexadecimal digits, not '%s'",
                       call->server_key);
    }
    if ((call->new_identity || call->prints_public_key) && call->words.count) {
        command_refuse(&command, "unexpected argument '%s'; --identity names the key file",
                       call->words.items[0]);
    }
    owes_refusal = false;
}

static bool make_identity(const char *path, KeyPair *keys, Error *error) {
    if (!platform_is_absent(path)) {
        return error_set(error, "%s is there already, and is left as it is", path);
    }
    const char *slash = strrchr(path, '/');
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", slash ? (int)(slash - path) : 1, slash ? path : ".");
    return key_pair_open(folder, slash ? slash + 1 : path, keys, error);
}

static bool read_identity(const char *path, KeyPair *keys, Error *error) {
    if (platform_is_absent(path)) {
        return error_set(error,
                         "%s: there is no such identity. Give --identity FILE: a server writes its "
                         "first admin's to admin.key in its data folder.",
                         path);
    }
    return key_pair_read(path, keys, error);
}

/* Fills in whichever of the address and the identity was not given. */
static bool find_local_server(Call *call, Error *error) {
    LocalSettings settings;
    if (!local_settings_read(call->config, call->data, &settings, error)) {
        return false;
    }
    if (!call->identity) {
        snprintf(call->local_identity, sizeof call->local_identity, "%s/admin.key",
                 settings.folder);
        call->identity = call->local_identity;
    }
    if (!call->address && !call->prints_public_key) {
        Address address;
        if (!local_server_find(&settings, &address, error)) {
            return false;
        }
        address_format(address, call->local_address);
        call->address = call->local_address;
    }
    return true;
}

static bool prepare(Call *call, Remote *remote, Error *error) {
    if (call->new_identity) {
        return make_identity(call->new_identity, &remote->keys, error);
    }
    if ((!call->address || !call->identity) && !find_local_server(call, error)) {
        return false;
    }
    remote->address = call->address;
    return read_identity(call->identity, &remote->keys, error) &&
           (call->prints_public_key || remote_connect(remote, error));
}

static bool conclude(Answer answer, bool as_json) {
    bool ok = answer.ok;
    answer_print(&answer, as_json);
    answer_free(&answer);
    return ok;
}

static bool run(Call *call, Remote *remote) {
    Error error;
    if (!prepare(call, remote, &error)) {
        return conclude(answer_of_failure(0, error.message), call->as_json);
    }
    if (call->new_identity || call->prints_public_key) {
        char key[KEY_TEXT_SIZE];
        key_format(&remote->keys.public_key, key);
        printf(call->as_json ? "{\"ok\": true, \"key\": \"%s\"}\n" : "%s\n", key);
        return true;
    }
    if (call->words.count) {
        return conclude(remote_ask(remote, MESSAGE_COMMAND, call->words.items, call->words.count),
                        call->as_json);
    }
    if (!platform_is_terminal(stdin)) {
        return script_run(remote, call->as_json, call->stops_on_error);
    }
    prompt_run(remote, call->as_json);
    return true;
}

int main(int argc, char **argv) {
    Call call = {0};
    Remote remote = {0};
    parse(argc, argv, &call, &remote);
    bool ok = run(&call, &remote);
    remote_close(&remote);
    free(call.words.items);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
