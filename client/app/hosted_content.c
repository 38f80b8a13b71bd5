#include "client/app/hosted_content.h"

#include "client/app/app.h"
#include "common/log.h"
#include "common/text.h"

static void use_shaders(App *app, Content *content) {
    Display *display = app->services.display;
    Error error;
    if (!display->use_shaders(display, content, &error)) {
        log_error("%s (the old shaders stay)", error.message);
        SessionNotice notice = {.kind = "mistake"};
        text_copy_printable(notice.text, sizeof notice.text, error.message);
        announcements_add(&app->announcements, &notice, app->now);
    }
}

static void keep_for_menus(App *app, Content *content) {
    Error error;
    if (content_hash(content) != content_hash(app->content) &&
        app_use_content(app, content, &error)) {
        app->services.network->set_own_content(app->services.network, content);
    }
}

void hosted_content_follow(App *app) {
    Content *last = app->hosted;
    Content *latest = app->link.hosted;
    if (latest == last) {
        return;
    }
    app->hosted = latest ? content_retain(latest) : NULL;
    if (latest) {
        use_shaders(app, latest);
    } else {
        keep_for_menus(app, last);
    }
    content_release(last);
}
