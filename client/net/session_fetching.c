/* How a session follows the server's content, from one manifest to the next. */
#include <stdio.h>

#include "client/net/session_private.h"
#include "common/log.h"
#include "common/text.h"

void session_open_fetching(Session *session, const SessionDef *def) {
    Fetching *fetching = &session->fetching;
    session->hello.fetches = def->fetches && def->content;
    if (session->hello.fetches) {
        fetching->chooses_late = def->chooses_late;
        fetching->own = listed_content_of(def->content, NULL);
        snprintf(fetching->cache_folder, sizeof fetching->cache_folder, "%s",
                 def->cache_folder ? def->cache_folder : "");
    }
}

void session_drop_download(Session *session) {
    Fetching *fetching = &session->fetching;
    gathering_destroy(fetching->gathering);
    fetching->gathering = NULL;
    fetching->has_news = false;
    fetching->owes_hello = false;
}

void session_close_fetching(Session *session) {
    Fetching *fetching = &session->fetching;
    session_drop_download(session);
    listed_content_free(&fetching->own);
    listed_content_free(&fetching->in_use);
    manifest_free(&fetching->told);
}

static const ListedContent *held_content(const Fetching *fetching) {
    return fetching->in_use.content ? &fetching->in_use : &fetching->own;
}

void session_begin_fetching(Session *session) {
    Fetching *fetching = &session->fetching;
    manifest_free(&fetching->told);
    fetching->told = manifest_copy(&held_content(fetching)->manifest);
}

Content *session_state_content(Session *session) {
    const ListedContent *held = held_content(&session->fetching);
    session->hello.content = held->manifest.digest;
    return session->hello.fetches ? held->content : session->content;
}

static void refuse_content(Session *session, const Error *error) {
    session_end(session, ENDED_OTHERWISE, "The content of the server at %s cannot be used: %s.",
                session->address_text, error->message);
}

void session_read_manifest(Session *session, Reader *reader) {
    Fetching *fetching = &session->fetching;
    if (!session->hello.fetches) {
        return;
    }
    manifest_read(reader, &fetching->told);
    if (!reader_ok(reader)) {
        return;
    }
    Error error;
    fetching->has_news = manifest_check(&fetching->told, &fetching->own.manifest, &error);
    fetching->owes_hello = !session->attempt.welcomed;
    if (!fetching->has_news) {
        refuse_content(session, &error);
    }
}

void session_read_file(Session *session, Reader *reader) {
    Fetching *fetching = &session->fetching;
    if (fetching->gathering && !fetching->has_news) {
        gathering_read_piece(fetching->gathering, reader);
    } else {
        reader_fail(reader);
    }
}

static bool has_new_ships(const Fetching *fetching) {
    size_t count = 0;
    const ContentItem *ships = content_items(fetching->in_use.content, "ships", &count);
    for (size_t i = 0; i < count; i++) {
        if (!content_item(fetching->own.content, "ships", ships[i].id, NULL)) {
            return true;
        }
    }
    return false;
}

static void take_up_result(Session *session) {
    Fetching *fetching = &session->fetching;
    FetchProgress progress = gathering_progress(fetching->gathering);
    log_info("took up the server's content, and fetched %zu file%s of it, %zu KiB", progress.files,
             progress.files == 1 ? "" : "s", (progress.bytes + 1023) / 1024);
    listed_content_free(&fetching->in_use);
    fetching->in_use = gathering_take_result(fetching->gathering);
    bool owes_hello = fetching->owes_hello && !session->attempt.welcomed;
    session_drop_download(session);
    fetching->awaits_ship = owes_hello && fetching->chooses_late &&
                            session->status == SESSION_CONNECTING && has_new_ships(fetching);
    if (owes_hello && !fetching->awaits_ship) {
        session_say_hello(session);
    }
}

/* A newer server's packs may say what this version cannot read. Its ships still come as designs. */
static void do_without(Session *session, Error *error) {
    SessionNotice notice = {.kind = "server"};
    error_set(error, "This version of the game cannot load its content, and does without: %s",
              error->message);
    log_warning("the server: %s", error->message);
    text_copy_printable(notice.text, sizeof notice.text, error->message);
    ARRAY_PUSH(session->notices, notice);
    bool owes_hello = session->fetching.owes_hello && !session->attempt.welcomed;
    session_drop_download(session);
    if (owes_hello) {
        session_say_hello(session);
    }
}

/* A newer manifest waits for the thread of the one before, and no frame does. */
void session_tend_fetching(Session *session) {
    Fetching *fetching = &session->fetching;
    if (fetching->has_news && !gathering_is_busy(fetching->gathering)) {
        Sources sources = {&fetching->own, &fetching->in_use, fetching->cache_folder};
        gathering_destroy(fetching->gathering);
        fetching->gathering = gathering_start(&fetching->told, sources);
        fetching->has_news = false;
    }
    if (fetching->owes_hello && gathering_is_busy(fetching->gathering)) {
        session->attempt.silence = 0; /* it is the server that waits */
        session->waited = 0;
    }
    if (fetching->has_news || !fetching->gathering) {
        return;
    }
    Error error;
    GatheringNews news = gathering_poll(fetching->gathering, &session->message, &error);
    if (news == GATHERING_ASKS) {
        link_send(session->attempt.link, 0, CHANNEL_RELIABLE, &session->message);
    } else if (news == GATHERING_BUILT) {
        take_up_result(session);
    } else if (news == GATHERING_UNLOADABLE) {
        do_without(session, &error);
    } else if (news == GATHERING_FAILED) {
        refuse_content(session, &error);
    }
}

Content *session_fetched_content(const Session *session) {
    return session->fetching.in_use.content;
}

FetchProgress session_fetch_progress(const Session *session) {
    const Gathering *gathering = session->fetching.gathering;
    return gathering && session->status != SESSION_ENDED ? gathering_progress(gathering)
                                                         : (FetchProgress){0};
}
