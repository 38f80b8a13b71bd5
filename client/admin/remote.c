#include "client/admin/remote.h"

#include <jansson.h>

#include "common/allowance.h"
#include "common/platform.h"
#include "protocol/bulk.h"

#define CONNECT_SECONDS 4.0
#define ADMISSION_SECONDS 10.0 /* once the server has shown that it is there */
#define COMPLETE_SECONDS 3.0
#define COMMAND_SECONDS 600.0 /* a backup may be slow; a dead server is noticed much sooner */
#define TRUSTED_SECONDS 1.0   /* after an answer, for which the link is taken to be good */
#define POLL_SECONDS 0.05

enum { GOODBYE_REPEATS = 3, NO_QUESTION = -1 };

/* A server refuses questions that come much faster. */
static const Rate question_rate = {.per_second = 18, .burst = 80};

/* It ends with the answer, or with the link lost and the cause in `error`. */
typedef struct {
    int64_t id;
    Answer answer;
    bool has_failed;
    Error error;
} Wait;

static void fail(Wait *wait, const char *reason) {
    if (!wait->has_failed) {
        error_set(&wait->error, "%s", reason);
    }
    wait->has_failed = true;
}

static bool is_object(const char *text) {
    json_t *value = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
    bool is_one = json_is_object(value);
    json_decref(value);
    return is_one;
}

static void read_answer(Reader *reader, Wait *wait) {
    Answer answer;
    answer_read(reader, &answer);
    if (reader_ok(reader) && !is_object(answer.json)) {
        reader_fail(reader);
    }
    if (reader_ok(reader) && answer.id == wait->id) {
        wait->answer = answer;
    } else {
        answer_free(&answer);
    }
}

static void read_bye(Reader *reader, Wait *wait) {
    char reason[REASON_SIZE];
    read_skip(reader);
    read_text(reader, reason, sizeof reason);
    if (reader_ok(reader)) {
        fail(wait, reason);
    }
}

/* With `chunks`, it gives the message that this one completes, if any, for the caller to free. */
static Writer read_message(Bytes bytes, Writer *chunks, Wait *wait) {
    Writer whole = {0};
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, bytes, MAX_SERVER_ELEMENTS);
    int64_t type = message_type(&reader);
    if (type == MESSAGE_ANSWER) {
        read_answer(&reader, wait);
    } else if (type == MESSAGE_BYE) {
        read_bye(&reader, wait);
    } else if (type == MESSAGE_CHUNK && chunks &&
               !bulk_receive(chunks, &reader, MAX_SERVER_MESSAGE_BYTES, &whole)) {
        whole = (Writer){0};
    }
    if (unpacked.failed) {
        fail(wait, "The server sent something that this program cannot read.");
    }
    unpacked_free(&unpacked);
    return whole;
}

static void greet(Remote *remote) {
    remote->server_key = link_peer(remote->link, 0).key;
    remote->knows_server = true;
    admin_hello_write(&remote->message);
    link_send(remote->link, 0, CHANNEL_RELIABLE, &remote->message);
}

static void refuse_key(const Remote *remote, Wait *wait) {
    PeerStatus server = link_peer(remote->link, 0);
    char key[KEY_TEXT_SIZE];
    key_format(&server.key, key);
    wait->has_failed = true;
    error_set(&wait->error,
              "The server at %s has the key %s, which is not the one expected. Either it has been "
              "set up afresh, or someone is posing as it.",
              remote->address, key);
}

static void handle(Remote *remote, const LinkEvent *event, Wait *wait) {
    if (event->kind == LINK_CONNECTED) {
        greet(remote);
    } else if (event->kind == LINK_WRONG_KEY) {
        refuse_key(remote, wait);
    } else if (event->kind == LINK_DISCONNECTED) {
        fail(wait, "The connection to the server was lost.");
    } else {
        Writer whole = read_message(event->message, &remote->chunks, wait);
        if (whole.items) {
            read_message((Bytes){whole.items, whole.count}, NULL, wait);
        }
        free(whole.items);
    }
}

static void drop_link(Remote *remote) {
    link_drop(remote->link, 0);
    link_close(remote->link);
    remote->link = NULL;
    remote->chunks.count = 0;
}

/* Returns whether the answer came in that time. */
static bool listen_for(Remote *remote, Wait *wait, double seconds) {
    double deadline = platform_now() + seconds;
    while (!wait->answer.text && !wait->has_failed && platform_now() < deadline) {
        LinkEvent event;
        if (link_poll(remote->link, POLL_SECONDS, &event)) {
            handle(remote, &event, wait);
        }
    }
    if (wait->answer.text) {
        remote->trusted_until = platform_now() + TRUSTED_SECONDS;
    }
    return wait->answer.text != NULL;
}

static bool exchange(Remote *remote, MessageType type, CommandLine *line, Wait *wait) {
    while (!allowance_take(&remote->allowance, platform_now(), question_rate)) {
        platform_sleep(1 / question_rate.per_second);
    }
    line->id = ++remote->questions;
    *wait = (Wait){.id = line->id};
    command_line_write(&remote->message, type, line);
    link_send(remote->link, 0, CHANNEL_RELIABLE, &remote->message);
    if (listen_for(remote, wait, type == MESSAGE_COMMAND ? COMMAND_SECONDS : COMPLETE_SECONDS)) {
        return true;
    }
    fail(wait, "The server did not answer in time.");
    drop_link(remote);
    return false;
}

/* A server that has restarted would lose a command in silence, so a harmless question goes first.
 */
static void test_link(Remote *remote) {
    CommandLine line = {0};
    command_line_add(&line, "");
    Wait wait;
    exchange(remote, MESSAGE_COMPLETE, &line, &wait);
    answer_free(&wait.answer);
}

static bool await_welcome(Remote *remote, Error *error) {
    Wait wait = {.id = 0};
    bool is_welcome =
        listen_for(remote, &wait, CONNECT_SECONDS) ||
        (link_was_answered(remote->link) && listen_for(remote, &wait, ADMISSION_SECONDS));
    answer_free(&wait.answer);
    if (is_welcome) {
        return true;
    }
    drop_link(remote);
    return wait.has_failed
               ? error_set(error, "%s", wait.error.message)
               : error_set(error,
                           "No answer from %s. Check the address, and that the server is running.",
                           remote->address);
}

bool remote_connect(Remote *remote, Error *error) {
    remote_tend(remote);
    if (remote->link && platform_now() > remote->trusted_until) {
        test_link(remote);
    }
    if (remote->link) {
        return true;
    }
    Address address;
    if (address_parse(remote->address, &address, error)) {
        remote->link = link_connect(address, &remote->keys,
                                    remote->knows_server ? &remote->server_key : NULL, error);
    }
    return remote->link ? await_welcome(remote, error)
                        : error_set(error, "Cannot connect: %s.", error->message);
}

Answer remote_ask(Remote *remote, MessageType type, const char *const *words, size_t count) {
    CommandLine line = {0};
    Error error;
    if (!command_line_fill(&line, words, count, &error) || !remote_connect(remote, &error)) {
        return answer_of_failure(0, error.message);
    }
    Wait wait;
    if (exchange(remote, type, &line, &wait)) {
        return wait.answer;
    }
    error_set(&error, "%s The command may or may not have run.", wait.error.message);
    return answer_of_failure(line.id, error.message);
}

void remote_doubt(Remote *remote) {
    remote->trusted_until = 0;
}

void remote_tend(Remote *remote) {
    Wait wait = {.id = NO_QUESTION};
    LinkEvent event;
    while (remote->link && link_poll(remote->link, 0, &event)) {
        handle(remote, &event, &wait);
        if (wait.has_failed) {
            drop_link(remote);
        }
    }
}

void remote_close(Remote *remote) {
    bye_write(&remote->message, BYE_LEAVING, "");
    for (int i = 0; remote->link && i < GOODBYE_REPEATS; i++) {
        link_send(remote->link, 0, CHANNEL_UNRELIABLE, &remote->message);
        link_flush(remote->link);
    }
    link_close(remote->link);
    free(remote->message.items);
    free(remote->chunks.items);
    remote->link = NULL;
    remote->message = (Writer){0};
    remote->chunks = (Writer){0};
}
