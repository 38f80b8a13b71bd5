#include "protocol/query.h"

#include <string.h>

#include "common/text.h"

enum { A2S_PROTOCOL = 17, LONGEST_TEXT = 256 };

static const uint8_t prefix[] = {0xff, 0xff, 0xff, 0xff};
/* Both are longer than their answer, so neither can be used to flood a forged address. */
static const char knock[] = "kDriftyard";
static const char ask_info[] = "TSource Engine Query";
static const char game_folder[] = "driftyard";

static bool take_exactly(Bytes *rest, const void *bytes, size_t size) {
    if (rest->size < size || memcmp(rest->data, bytes, size) != 0) {
        return false;
    }
    *rest = (Bytes){rest->data + size, rest->size - size};
    return true;
}

static bool take_number(Bytes *rest, size_t size, size_t *number) {
    if (rest->size < size) {
        return false;
    }
    *number = 0;
    for (size_t i = 0; i < size; i++) {
        *number |= (size_t)rest->data[i] << 8 * i;
    }
    *rest = (Bytes){rest->data + size, rest->size - size};
    return true;
}

static bool take_text(Bytes *rest, char *out, size_t size) {
    const uint8_t *end = memchr(rest->data, 0, rest->size);
    if (!end) {
        return false;
    }
    text_copy_printable(out, size, (const char *)rest->data);
    *rest = (Bytes){end + 1, rest->size - (size_t)(end + 1 - rest->data)};
    return true;
}

/* False for another game's too. */
static bool take_info(Bytes *rest, ServerInfo *info) {
    char game[LONGEST_TEXT];
    size_t unused = 0;
    size_t password = 0;
    bool ok = take_number(rest, 1, &unused) && take_text(rest, info->name, sizeof info->name) &&
              take_text(rest, info->scenario, sizeof info->scenario) &&
              take_exactly(rest, game_folder, sizeof game_folder) &&
              take_text(rest, game, sizeof game) && take_number(rest, 2, &unused) &&
              take_number(rest, 1, &info->players) && take_number(rest, 1, &info->max_players) &&
              take_number(rest, 1, &info->bots) && take_number(rest, 2, &unused) &&
              take_number(rest, 1, &password);
    info->has_password = password;
    return ok;
}

Query query_read(Bytes datagram) {
    Query query = {.kind = QUERY_UNKNOWN};
    size_t cookie = 0;
    if (!take_exactly(&datagram, prefix, sizeof prefix)) {
        query.kind = QUERY_NONE;
    } else if (take_exactly(&datagram, knock, sizeof knock)) {
        query.kind = QUERY_KNOCK;
    } else if (take_exactly(&datagram, ask_info, sizeof ask_info)) {
        query.kind = QUERY_ASK_INFO;
        query.has_cookie = take_number(&datagram, COOKIE_BYTES, &cookie);
    } else if (take_exactly(&datagram, "A", 1)) {
        query.has_cookie = take_number(&datagram, COOKIE_BYTES, &cookie);
        query.kind = query.has_cookie ? QUERY_COOKIE : QUERY_UNKNOWN;
    } else if (take_exactly(&datagram, "I", 1) && take_info(&datagram, &query.info)) {
        query.kind = QUERY_INFO;
    }
    query.cookie = (uint32_t)cookie;
    return query;
}

static void put_text(Writer *writer, const char *text) {
    write_raw(writer, text, strlen(text) + 1);
}

static uint8_t at_most_255(size_t count) {
    return count < UINT8_MAX ? (uint8_t)count : UINT8_MAX;
}

static void put_info(Writer *writer, const ServerInfo *info) {
    write_raw(writer, (uint8_t[]){'I', A2S_PROTOCOL}, 2);
    put_text(writer, info->name);
    put_text(writer, info->scenario);
    put_text(writer, game_folder);
    put_text(writer, "Driftyard");
    const uint8_t app_id[] = {0, 0};
    const uint8_t counts[] = {at_most_255(info->players), at_most_255(info->max_players),
                              at_most_255(info->bots)};
    const uint8_t dedicated_linux_password_secure[] = {'d', 'l', info->has_password, 0};
    write_raw(writer, app_id, sizeof app_id);
    write_raw(writer, counts, sizeof counts);
    write_raw(writer, dedicated_linux_password_secure, sizeof dedicated_linux_password_secure);
    put_text(writer, DRIFTYARD_VERSION);
}

void query_write(Writer *writer, const Query *query) {
    writer->count = 0;
    write_raw(writer, prefix, sizeof prefix);
    if (query->kind == QUERY_INFO) {
        put_info(writer, &query->info);
    } else if (query->kind == QUERY_COOKIE) {
        write_raw(writer, "A", 1);
    } else {
        put_text(writer, query->kind == QUERY_KNOCK ? knock : ask_info);
    }
    for (int i = 0; query->has_cookie && i < COOKIE_BYTES; i++) {
        ARRAY_PUSH(*writer, (uint8_t)(query->cookie >> 8 * i));
    }
}
