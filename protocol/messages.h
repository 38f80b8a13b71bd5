/* The messages that both ends know. docs/protocol.md specifies them. */
#pragma once

#include "common/content/part.h"
#include "common/controls.h"
#include "protocol/packing.h"

enum { PROTOCOL_VERSION = 1, OLDEST_PROTOCOL_VERSION = 1, DEFAULT_PORT = 27815 };

enum {
    PLAYER_NAME_SIZE = 64,
    WIRE_NAME_SIZE = 64, /* of a state, field or action */
    REASON_SIZE = 640,
    MAX_SHIP_FILE_BYTES = 128 * 1024,
    MAX_CLIENT_MESSAGE_BYTES = MAX_SHIP_FILE_BYTES + 1024,
    MAX_SERVER_MESSAGE_BYTES = 4 * 1024 * 1024,
    MAX_NET_IDS = 65536,
    DESIGN_SLOTS = 1024,
    INPUT_REPEATS = 4,
    SAMPLED_STEPS = 255,
    MAX_SAMPLED_VALUES = 256,
};

#define LARGEST_TICK ((int64_t)1 << 48)
#define LARGEST_COORDINATE 1e15

typedef enum {
    MESSAGE_HELLO = 1,
    MESSAGE_WELCOME,
    MESSAGE_BYE,
    MESSAGE_INPUT,
    MESSAGE_REQUEST,
    MESSAGE_REFUSAL,
    MESSAGE_PAUSE,
    MESSAGE_DESIGN,
    MESSAGE_CHANGES,
    MESSAGE_SNAPSHOT,
    MESSAGE_EFFECTS,
} MessageType;

typedef enum {
    CHANGE_SPAWN,
    CHANGE_DESPAWN,
    CHANGE_STATE,
    CHANGE_DROP_STATE,
    CHANGE_FORM,
    CHANGE_ROLES,
} ChangeType;

typedef enum {
    WIRE_FLAG,
    WIRE_INTEGER,
    WIRE_NUMBER,
    WIRE_VECTOR,
    WIRE_TEXT,
    WIRE_ENTITY,
    WIRE_LIST,
    WIRE_ROTATION,
} WireType;

typedef enum {
    BYE_MALFORMED = 1,
    BYE_VERSION,
    BYE_FULL,
    BYE_SHIP,
    BYE_TIMEOUT,
    BYE_SHUTDOWN,
} ByeCode;

/* Empties the writer, and starts a message with that many elements after its type. */
void message_begin(Writer *writer, MessageType type, size_t elements);
/* The type of a message, or of a change. */
int64_t message_type(Reader *reader);

/* Each `read` starts after the message's type; each `write` writes a whole message. */

typedef struct {
    int64_t protocol;
    uint32_t codecs; /* a bit for each snapshot codec that the client can read */
    char name[PLAYER_NAME_SIZE];
    char ship[CONTENT_ID_SIZE]; /* "" for the scenario's; with a file, that file's name */
    Bytes ship_file;
    bool watching;
} Hello;

void hello_write(Writer *writer, const Hello *hello);
/* Reads no further than `protocol` if that is too old. */
void hello_read(Reader *reader, Hello *hello);

typedef struct {
    Controls controls;
    uint32_t held;
} InputFrame;

typedef struct {
    int64_t changes_seen; /* the tick of the last CHANGES received */
    int64_t sequence;     /* of frames[0]; the others count down from it */
    InputFrame frames[INPUT_REPEATS];
    size_t frame_count;
} InputMessage;

void input_write(Writer *writer, const InputMessage *input);
void input_read(Reader *reader, InputMessage *input);

typedef struct {
    int64_t id;
    size_t action;
    int64_t target; /* a serial, or 0 */
    double amount;
    Vec3 point;
    char word[32];
} Request;

void request_write(Writer *writer, const Request *request);
void request_read(Reader *reader, Request *request);

/* One element of an EFFECTS message. */
typedef struct {
    char name[CONTENT_ID_SIZE];
    double age; /* seconds before the message's tick */
    Vec3 position;
    Vec3 velocity;
    double size;
    double seconds;
    uint32_t tag;
    uint32_t ends;
} WireEffect;

void wire_effect_write(Writer *writer, const WireEffect *effect);
void wire_effect_read(Reader *reader, WireEffect *effect);
