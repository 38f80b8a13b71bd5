#include "common/options.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/text.h"

void command_refuse(const Command *command, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    log_error("%s", message);
    log_info("See '%s --help'.", command->program);
    exit(EXIT_WRONG_CALL);
}

static void print_option(const char *name, const char *argument, const char *help) {
    char call[64];
    snprintf(call, sizeof call, "%s %s", name, argument ? argument : "");
    printf("  %-26s %s\n", call, help);
}

static void print_help(const Command *command) {
    printf("Usage: %s %s\n\n%s\n\nOptions:\n", command->program, command->usage, command->summary);
    for (size_t i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        print_option(option->name, option->argument, option->help);
    }
    print_option("--help", NULL, "show this help");
    print_option("--version", NULL, "show the version");
}

static void answer_standard_options(const Command *command, const char *word) {
    if (text_equal(word, "--help") || text_equal(word, "-h")) {
        print_help(command);
        exit(EXIT_SUCCESS);
    }
    if (text_equal(word, "--version")) {
        int length = (int)strcspn(command->program, " ");
        printf("%.*s %s\n", length, command->program, DRIFTYARD_VERSION);
        exit(EXIT_SUCCESS);
    }
}

static const Option *find_option(const Command *command, const char *word) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    Suggestion suggestion = {.wrong = name};
    for (size_t i = 0; i < command->option_count; i++) {
        if (text_equal(command->options[i].name, name)) {
            return &command->options[i];
        }
        suggestion_offer(&suggestion, command->options[i].name);
    }
    command_refuse(command, "unknown option '%s'%s", name, suggestion.hint);
}

static void add_word(const Command *command, Words *words, const char *word) {
    if (!words) {
        command_refuse(command, "unexpected argument '%s'", word);
    }
    if (words->count == MAX_WORDS) {
        command_refuse(command, "'%s' is one more than the limit of %d", word, MAX_WORDS);
    }
    words->items[words->count++] = word;
}

static double parse_number(const Command *command, const Option *option, const char *value) {
    char *end = NULL;
    double number = option->integer ? (double)strtoll(value, &end, 10) : strtod(value, &end);
    if (end == value || *end || !(number >= option->min && number <= option->max)) {
        command_refuse(command, "%s takes a %s from %.10g to %.10g, not '%s'", option->name,
                       option->integer ? "whole number" : "number", option->min, option->max,
                       value);
    }
    return number;
}

static uint64_t parse_unsigned(const Command *command, const Option *option, const char *value) {
    errno = 0;
    uint64_t number = strtoull(value, NULL, 10);
    if (errno || !value[0] || value[strspn(value, "0123456789")]) {
        command_refuse(command, "%s takes a whole number from 0 to 2^64 - 1, not '%s'",
                       option->name, value);
    }
    return number;
}

static void store_value(const Command *command, const Option *option, const char *value) {
    if (option->given) {
        *option->given = true;
    }
    if (option->text) {
        *option->text = value;
    } else if (option->words) {
        add_word(command, option->words, value);
    } else if (option->integer) {
        *option->integer = (int)parse_number(command, option, value);
    } else if (option->unsigned_integer) {
        *option->unsigned_integer = parse_unsigned(command, option, value);
    } else if (option->number) {
        *option->number = parse_number(command, option, value);
    } else {
        command_refuse(command, "%s takes no value", option->name);
    }
}

void command_parse(const Command *command, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (argv[i][0] != '-' || !argv[i][1]) {
            add_word(command, command->operands, argv[i]);
            continue;
        }
        answer_standard_options(command, argv[i]);
        const Option *option = find_option(command, argv[i]);
        const char *equals = strchr(argv[i], '=');
        if (equals) {
            store_value(command, option, equals + 1);
        } else if (option->flag) {
            *option->flag = true;
        } else if (i + 1 < argc) {
            store_value(command, option, argv[++i]);
        } else {
            command_refuse(command, "%s needs a value: %s", option->name, option->argument);
        }
    }
}
