#include "protocol/query.h"

#include <math.h>
#include <string.h>

#include "common/text.h"

enum { A2S_PROTOCOL = 17, LONGEST_TEXT = 256, WORD_BYTES = 4 };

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
    } else if (take_exactly(&datagram, "U", 1)) {
        /* Without its cookie's four bytes it would be shorter than its answer. */
        query.has_cookie = take_number(&datagram, COOKIE_BYTES, &cookie);
        query.kind = query.has_cookie ? QUERY_ASK_PLAYERS : QUERY_UNKNOWN;
    } else if (take_exactly(&datagram, "D", 1)) {
        query.kind = QUERY_PLAYERS;
        query.players = datagram;
    } else if (take_exactly(&datagram, "A", 1)) {
        query.has_cookie = take_number(&datagram, COOKIE_BYTES, &cookie);
        query.kind = query.has_cookie ? QUERY_COOKIE : QUERY_UNKNOWN;
    } else if (take_exactly(&datagram, "I", 1) && take_info(&datagram, &query.info)) {
        query.kind = QUERY_INFO;
    }
    query.cookie = (uint32_t)cookie;
    return query;
}

static bool take_player(Bytes *rest, ListedPlayer *player) {
    size_t index = 0;
    size_t score = 0;
    size_t seconds = 0;
    bool ok = take_number(rest, 1, &index) && take_text(rest, player->name, sizeof player->name) &&
              take_number(rest, WORD_BYTES, &score) && take_number(rest, WORD_BYTES, &seconds);
    player->score = (int32_t)score;
    memcpy(&player->seconds, &(uint32_t){(uint32_t)seconds}, WORD_BYTES);
    player->seconds = isfinite(player->seconds) ? fmaxf(player->seconds, 0) : 0;
    return ok;
}

void query_read_roll(const Query *query, Roll *roll) {
    Bytes rest = query->players;
    size_t claimed = 0;
    take_number(&rest, 1, &claimed);
    roll->count = 0;
    while (roll->count < claimed && take_player(&rest, &roll->items[roll->count])) {
        roll->count++;
    }
}

static void put_word(Writer *writer, uint32_t word) {
    for (int i = 0; i < WORD_BYTES; i++) {
        ARRAY_PUSH(*writer, (uint8_t)(word >> 8 * i));
    }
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
    } else if (query->kind == QUERY_ASK_PLAYERS) {
        write_raw(writer, "U", 1);
    } else {
        put_text(writer, query->kind == QUERY_KNOCK ? knock : ask_info);
    }
    if (query->has_cookie) {
        put_word(writer, query->cookie);
    }
}

static void put_player(Writer *writer, uint8_t index, const ListedPlayer *player) {
    uint32_t seconds = 0;
    memcpy(&seconds, &player->seconds, WORD_BYTES);
    write_raw(writer, &index, 1);
    put_text(writer, player->name);
    put_word(writer, (uint32_t)player->score);
    put_word(writer, seconds);
}

void query_write_players(Writer *writer, PlayerLister *list, void *context) {
    writer->count = 0;
    write_raw(writer, prefix, sizeof prefix);
    write_raw(writer, (uint8_t[]){'D', 0}, 2);
    size_t count_at = writer->count - 1;
    ListedPlayer player;
    for (uint8_t index = 0; index < MAX_LISTED_PLAYERS && list(context, index, &player); index++) {
        size_t before = writer->count;
        put_player(writer, index, &player);
        if (writer->count > MAX_ANSWER_BYTES) {
            writer->count = before;
            return;
        }
        writer->items[count_at]++;
    }
}
