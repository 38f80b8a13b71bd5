/* The lists of admins, of those allowed in, and of bans. */
#pragma once

#include "protocol/address.h"
#include "protocol/keys.h"
#include "protocol/messages.h"

enum { NOTE_SIZE = 201, SUBJECT_TEXT_SIZE = KEY_TEXT_SIZE, WHOLE_ADDRESS_BITS = 32 };

/* A key, or a range of addresses. */
typedef struct {
    PublicKey key;
    uint32_t network; /* its first address, as a number */
    int bits;         /* that the range's addresses share; 0 for a key */
} Subject;

/* Whether the word is written as an address is, rightly or not: digits, three dots and so on. */
bool subject_resembles_range(const char *word);
/* "A.B.C.D", "A.B.C.D:PORT" or "A.B.C.D/BITS". Nothing is looked up. */
bool subject_parse_range(const char *word, Subject *subject, Error *error);
/* `host` is in network order, as an Address has it. */
Subject subject_of_host(uint32_t host);
void subject_format(const Subject *subject, char text[SUBJECT_TEXT_SIZE]);
bool subject_equal(const Subject *a, const Subject *b);

typedef struct {
    Subject subject;
    char name[PLAYER_NAME_SIZE]; /* for people to know it by; it decides nothing */
    /* Of a ban: */
    int64_t until; /* seconds since 1970; 0 for never */
    char reason[NOTE_SIZE];
    char by[KEY_TEXT_SIZE];
} Entry;

typedef ARRAY(Entry) Entries;

typedef enum { LIST_ADMINS, LIST_ALLOWED, LIST_BANS, LIST_COUNT } ListKind;

/* All zeros is three empty lists. */
typedef struct {
    Entries lists[LIST_COUNT];
} Access;

Access access_copy(const Access *access);
void access_free(Access *access);

bool entry_has_expired(const Entry *entry, int64_t now);
/* NULL if there is none. */
const Entry *entries_find(const Entries *entries, const Subject *subject);
/* The ban that keeps this player out for longest, or NULL. */
const Entry *access_find_ban(const Access *access, const PublicKey *key, uint32_t host,
                             int64_t now);

typedef struct {
    ListKind list;
    Entry entry; /* it replaces any with the same subject */
    bool removes;
    bool may_leave_no_admin;
} Edit;

/* It also drops the bans that have expired. */
bool access_edit(Access *access, const Edit *edit, int64_t now, Error *error);
