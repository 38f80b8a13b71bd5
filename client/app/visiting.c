#include "client/app/visiting.h"

#include <stdio.h>

#include "client/app/app.h"
#include "common/log.h"
#include "common/text.h"

static const double QUIET_SECONDS = 0.5;
static const double CARD_WIDTH = 420;

static void tell_of_refusal(App *app, Error *error) {
    SessionNotice notice = {.kind = "server"};
    error_set(error, "Its content has a mistake, and is not in use: %s", error->message);
    log_warning("the server: %s", error->message);
    text_copy_printable(notice.text, sizeof notice.text, error->message);
    announcements_listen(&app->announcements, &(Link){.notices = &notice, .notice_count = 1},
                         app->now);
}

static void take_up(App *app, Content *content) {
    Visiting *visiting = &app->visiting;
    if (!visiting->home) {
        visiting->home = content_retain(app->content);
    }
    content_release(visiting->offered);
    visiting->offered = content_retain(content);
    Error error;
    if (!app_use_content(app, content, &error)) {
        tell_of_refusal(app, &error);
    }
}

static void go_home(App *app) {
    Error error;
    if (app_use_content(app, app->visiting.home, &error)) {
        log_info("put the server's content away");
    } else {
        app_fail(app, error.message);
    }
    visiting_free(&app->visiting);
}

void visiting_follow(App *app) {
    Visiting *visiting = &app->visiting;
    const Link *link = &app->link;
    if (link->content && link->content != visiting->offered) {
        take_up(app, link->content);
    } else if (!link->content && visiting->home) {
        go_home(app);
    }
    bool is_downloading = link->replica && link->fetching.step == FETCH_DOWNLOADING;
    visiting->downloading_for = is_downloading ? visiting->downloading_for + app->seconds : 0;
}

void visiting_free(Visiting *visiting) {
    content_release(visiting->home);
    content_release(visiting->offered);
    *visiting = (Visiting){0};
}

double fetch_describe(const FetchProgress *progress, char *text, size_t size) {
    if (progress->step != FETCH_DOWNLOADING) {
        bool is_late = progress->step == FETCH_BUILDING;
        snprintf(text, size, "%s the server's mods", is_late ? "Loading" : "Checking");
        return is_late;
    }
    bool is_large = progress->total_bytes >= 1000000;
    double unit = is_large ? 1e6 : 1e3;
    snprintf(text, size, "Downloading the server's mods: %.*f of %.*f %s", is_large,
             (double)progress->bytes / unit, is_large, (double)progress->total_bytes / unit,
             is_large ? "MB" : "kB");
    return (double)progress->bytes / fmax((double)progress->total_bytes, 1);
}

bool visiting_shows_download(const App *app) {
    return app->link.replica && app->visiting.downloading_for > QUIET_SECONDS;
}

void visiting_draw_download(const App *app, Ui *ui) {
    char text[CANVAS_TEXT_SIZE];
    double share = fetch_describe(&app->link.fetching, text, sizeof text);
    Box card = {round((ui->canvas->width - CARD_WIDTH) / 2), round(ui->canvas->height - 100),
                CARD_WIDTH, 60};
    canvas_fill(ui->canvas, card, 6, COLOR_SHADE);
    ui->column = (Box){card.x + UI_INSET, card.y + 9, card.width - 2 * UI_INSET, card.height};
    ui_paragraph(ui, STYLE_NOTE, text);
    ui_progress(ui, share);
}
