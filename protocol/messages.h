/* The messages that both ends know. docs/protocol.md specifies them. */
#pragma once

#include "common/content/design.h"
#include "common/content/part.h"
#include "common/controls.h"
#include "common/motion.h"
#include "protocol/snapshot.h"

enum { PROTOCOL_VERSION = 1, OLDEST_PROTOCOL_VERSION = 1 };

enum {
    PLAYER_NAME_SIZE = 64,
    WIRE_NAME_SIZE = 64, /* of a state, field or action */
    REASON_SIZE = 640,
    MAX_SHIP_FILE_BYTES = 1024 * 1024,
    MAX_UPLOAD_BYTES = MAX_SHIP_FILE_BYTES + 4096, /* of a client's message that goes in bulk */
    MAX_CLIENT_MESSAGE_BYTES = 132 * 1024,         /* of one that does not */
    MAX_PLAYING_MESSAGE_BYTES = 1024,              /* of such a one, after its hello */
    MAX_DESIGNS_UNDER_WAY = 4,
    MAX_CLIENT_ELEMENTS = 1024,
    MAX_SERVER_ELEMENTS = 256 * 1024,
    MAX_SERVER_MESSAGE_BYTES = 4 * 1024 * 1024,
    MAX_NET_IDS = 65536,
    DESIGN_SLOTS = 1024,
    INPUT_REPEATS = 16,
    MAX_OWN_DESIGNS = 256,
    PASSWORD_SIZE = 128,
    CHAT_SIZE = 256,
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
    MESSAGE_NOTICE,
    MESSAGE_CHUNK,
    MESSAGE_OFFER,
    MESSAGE_DESIGN_TEXT,
    MESSAGE_DESIGN_BUILT,
    MESSAGE_ADMIN_HELLO,
    MESSAGE_COMMAND,
    MESSAGE_COMPLETE,
    MESSAGE_ANSWER,
    MESSAGE_VIEWPOINT,
    MESSAGE_CLOCK,
    MESSAGE_MANIFEST,
    MESSAGE_FETCH,
    MESSAGE_FILE,
    MESSAGE_DECLARATIONS,
    MESSAGE_CONSULT,
    MESSAGE_INPUT_PACE,
} MessageType;

typedef enum {
    CHANGE_SPAWN,
    CHANGE_DESPAWN,
    CHANGE_STATE,
    CHANGE_DROP_STATE,
    CHANGE_FORM,
    CHANGE_ROLES,
} ChangeType;

typedef enum { ROLE_GAME, ROLE_PLAYER, ROLE_AVATAR, ROLE_SUBJECT, ROLE_COUNT } Role;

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
    BYE_PASSWORD,
    BYE_KICKED,
    BYE_ADDRESS_LIMIT,
    BYE_REPLACED,
    BYE_LEAVING,
    BYE_NOT_ADMIN,
    BYE_BANNED,
    BYE_NOT_ALLOWED,
    BYE_DRAINING,
} ByeCode;

/* Empties the writer, and starts a message with that many elements after its type. */
void message_begin(Writer *writer, MessageType type, size_t elements);
/* The type of a message, or of a change. */
int64_t message_type(Reader *reader);

/* BLAKE2b-256. */
typedef struct {
    uint8_t bytes[32];
} FileHash;

FileHash file_hash_read(Reader *reader);

/* Each `read` starts after the message's type; each `write` writes a whole message. */

typedef struct {
    int64_t protocol;
    uint32_t codecs; /* a bit for each snapshot codec that the client can read */
    char name[PLAYER_NAME_SIZE];
    char ship[CONTENT_ID_SIZE]; /* "" for the scenario's; with a file, that file's name */
    Bytes ship_file;
    bool watching;
    char password[PASSWORD_SIZE];
    int64_t resume;                    /* the player's number from an earlier WELCOME, or 0 */
    uint64_t designs[MAX_OWN_DESIGNS]; /* the hashes of those that the client has already */
    size_t design_count;
    bool spectates;   /* asks for a view and no player */
    bool fetches;     /* wants the server's content */
    FileHash content; /* if so, the digest of the manifest of what it has */
} Hello;

void hello_write(Writer *writer, const Hello *hello);
/* Reads no further than `protocol` if that is too old. */
void hello_read(Reader *reader, Hello *hello);

/* Only the newest controls matter, but a press of a button must not be lost with its packet. */
typedef struct {
    int64_t changes_seen; /* how many CHANGES messages have arrived */
    Receipts receipts;
    int64_t sequence;
    Controls controls;
    uint32_t held[INPUT_REPEATS]; /* in this input, the one before, and so on */
    size_t held_count;
} InputMessage;

/* Makes it the next input. */
void input_advance(InputMessage *input, Controls controls, uint32_t held);
void input_write(Writer *writer, const InputMessage *input);
void input_read(Reader *reader, InputMessage *input);

typedef struct {
    int64_t id;
    size_t action;
    int64_t target; /* a serial, or 0 */
    double amount;
    Vec3 point;
    char text[CHAT_SIZE];
} Request;

void request_write(Writer *writer, const Request *request);
void request_read(Reader *reader, Request *request);

/* A request that brings a ship. */
typedef struct {
    int64_t id;
    size_t action;
    char name[CONTENT_ID_SIZE]; /* of the file */
    Bytes file;
} Offer;

void offer_write(Writer *writer, const Offer *offer);
void offer_read(Reader *reader, Offer *offer);

void refusal_write(Writer *writer, int64_t request_id, const char *reason);

void bye_write(Writer *writer, ByeCode code, const char *reason);

/* A line for the player to read: chat, a kill, a new round. */
typedef struct {
    char kind[WIRE_NAME_SIZE];
    char from[PLAYER_NAME_SIZE];
    char text[CHAT_SIZE];
} WireNotice;

void notice_write(Writer *writer, const WireNotice *notice);
void notice_read(Reader *reader, WireNotice *notice);

/* The rest are elements of messages. */

/* A form's motion, to a millimetre. */
void motion_write(Writer *writer, const Motion *motion);
Motion motion_read(Reader *reader);

/* A bit for each part of a design. */
void lost_parts_write(Writer *writer, const Design *design);
void lost_parts_read(Reader *reader, const Design *design, bool lost[MAX_PARTS]);

typedef struct {
    size_t name; /* among those that the WELCOME declared */
    double age;  /* seconds before the message's tick */
    Vec3 position;
    Vec3 velocity;
    double size;
    double seconds;
    uint32_t tag;
    uint32_t ends;
} WireEffect;

/* A list of effects, unless it is empty, starts with a point that they are near. */
void wire_origin_write(Writer *writer, Vec3 origin);
Vec3 wire_origin_read(Reader *reader);
void wire_effect_write(Writer *writer, Vec3 origin, const WireEffect *effect);
void wire_effect_read(Reader *reader, Vec3 origin, WireEffect *effect);
