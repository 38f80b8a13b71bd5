#include "server/admin/access.h"

#include <stdio.h>
#include <string.h>

bool subject_resembles_range(const char *word) {
    size_t dots = 0;
    for (const char *at = word; *at; at++) {
        dots += *at == '.';
    }
    return dots == 3 && !word[strspn(word, "0123456789./:")];
}

/* A leading zero is refused, since some programs take it for octal. */
static bool take_number(const char **at, unsigned long most, uint32_t *number) {
    size_t digits = strspn(*at, "0123456789");
    unsigned long value = strtoul(*at, NULL, 10);
    bool is_plain = digits == 1 || (digits > 1 && **at != '0');
    *number = (uint32_t)value;
    *at += digits;
    return is_plain && value <= most;
}

static bool take_mark(const char **at, char mark) {
    bool is_there = **at == mark;
    *at += is_there;
    return is_there;
}

static uint32_t mask_of(int bits) {
    return UINT32_MAX << (WHOLE_ADDRESS_BITS - bits);
}

bool subject_parse_range(const char *word, Subject *subject, Error *error) {
    const char *at = word;
    uint32_t address = 0;
    uint32_t bits = WHOLE_ADDRESS_BITS;
    uint32_t part = 0;
    bool ok = true;
    for (int i = 0; ok && i < 4; i++) {
        ok = (!i || take_mark(&at, '.')) && take_number(&at, UINT8_MAX, &part);
        address = address << 8 | part;
    }
    if (ok && take_mark(&at, '/')) {
        ok = take_number(&at, WHOLE_ADDRESS_BITS, &bits) && bits;
    } else if (ok && take_mark(&at, ':')) {
        ok = take_number(&at, UINT16_MAX, &part);
    }
    if (!ok || *at) {
        return error_set(
            error, "'%s' is not an address such as 203.0.113.7, or a range such as 203.0.113.0/24",
            word);
    }
    *subject = (Subject){.network = address & mask_of((int)bits), .bits = (int)bits};
    char range[SUBJECT_TEXT_SIZE];
    subject_format(subject, range);
    return subject->network == address ||
           error_set(error, "'%s' does not begin its range; did you mean %s?", word, range);
}

Subject subject_of_host(uint32_t host) {
    uint8_t bytes[sizeof host];
    memcpy(bytes, &host, sizeof host);
    Subject subject = {.bits = WHOLE_ADDRESS_BITS};
    for (size_t i = 0; i < sizeof bytes; i++) {
        subject.network = subject.network << 8 | bytes[i];
    }
    return subject;
}

void subject_format(const Subject *subject, char text[SUBJECT_TEXT_SIZE]) {
    if (!subject->bits) {
        key_format(&subject->key, text);
        return;
    }
    uint32_t first = subject->network;
    int length = snprintf(text, SUBJECT_TEXT_SIZE, "%u.%u.%u.%u", first >> 24, first >> 16 & 0xff,
                          first >> 8 & 0xff, first & 0xff);
    if (subject->bits < WHOLE_ADDRESS_BITS) {
        snprintf(text + length, SUBJECT_TEXT_SIZE - (size_t)length, "/%d", subject->bits);
    }
}

bool subject_equal(const Subject *a, const Subject *b) {
    return a->bits == b->bits && (a->bits ? a->network == b->network : key_equal(&a->key, &b->key));
}

Access access_copy(const Access *access) {
    Access copy = {0};
    for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
        for (size_t i = 0; i < access->lists[kind].count; i++) {
            ARRAY_PUSH(copy.lists[kind], access->lists[kind].items[i]);
        }
    }
    return copy;
}

void access_free(Access *access) {
    for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
        free(access->lists[kind].items);
    }
    *access = (Access){0};
}

bool entry_has_expired(const Entry *entry, int64_t now) {
    return entry->until && entry->until <= now;
}

const Entry *entries_find(const Entries *entries, const Subject *subject) {
    for (size_t i = 0; i < entries->count; i++) {
        if (subject_equal(&entries->items[i].subject, subject)) {
            return &entries->items[i];
        }
    }
    return NULL;
}

static int64_t end_of(const Entry *ban) {
    return ban->until ? ban->until : INT64_MAX;
}

const Entry *access_find_ban(const Access *access, const PublicKey *key, uint32_t host,
                             int64_t now) {
    const Entries *bans = &access->lists[LIST_BANS];
    uint32_t address = subject_of_host(host).network;
    const Entry *longest = NULL;
    for (size_t i = 0; i < bans->count; i++) {
        const Entry *ban = &bans->items[i];
        const Subject *subject = &ban->subject;
        bool covers = subject->bits ? (address & mask_of(subject->bits)) == subject->network
                                    : key_equal(key, &subject->key);
        if (covers && !entry_has_expired(ban, now) && (!longest || end_of(ban) > end_of(longest))) {
            longest = ban;
        }
    }
    return longest;
}

/* `subject` may be NULL, to drop only what has expired. */
static void drop(Entries *entries, const Subject *subject, int64_t now) {
    size_t kept = 0;
    for (size_t i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        if (!entry_has_expired(entry, now) &&
            !(subject && subject_equal(&entry->subject, subject))) {
            entries->items[kept++] = *entry;
        }
    }
    entries->count = kept;
}

bool access_edit(Access *access, const Edit *edit, int64_t now, Error *error) {
    Entries *entries = &access->lists[edit->list];
    drop(&access->lists[LIST_BANS], NULL, now);
    drop(entries, &edit->entry.subject, now);
    if (!edit->removes) {
        ARRAY_PUSH(*entries, edit->entry);
    }
    return edit->list != LIST_ADMINS || entries->count || edit->may_leave_no_admin ||
           error_set(error, "That is the last admin. Add another first.");
}
