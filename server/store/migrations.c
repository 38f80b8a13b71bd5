#include "server/store/migrations.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"

/* docs/saves.md says how to add to it. */
const SaveFormat SAVE_FORMAT = {.number = 1};

static void change_record(Reader *reader, const char *path, const char *renamed, Writer *writer);

static void change_list(Reader *reader, const char *path, const char *renamed, Writer *writer) {
    Reader items = read_array(reader);
    write_array(writer, items.left);
    while (reader_more(&items)) {
        change_record(&items, path, renamed, writer);
    }
}

static void change_record(Reader *reader, const char *path, const char *renamed, Writer *writer) {
    size_t length = strcspn(path, ".");
    Batch changed = {0};
    for (Reader pairs = read_array(reader); reader_more(&pairs);) {
        char name[NAME_SIZE];
        read_text(&pairs, name, sizeof name);
        bool matches = strlen(name) == length && strncmp(name, path, length) == 0;
        if (matches && path[length]) {
            write_text(batch_next(&changed), name);
            change_list(&pairs, path + length + 1, renamed, batch_next(&changed));
        } else if (matches && !renamed) {
            read_skip(&pairs);
        } else {
            write_text(batch_next(&changed), matches ? renamed : name);
            read_into(&pairs, batch_next(&changed));
        }
    }
    write_batch(writer, &changed);
    free(changed.elements.items);
}

static bool change_field(Row *row, const Migration *step) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, row->body, SIZE_MAX);
    Writer body = {0};
    write_array(&body, 2);
    read_into(&reader, &body);
    change_record(&reader, step->field, step->renamed, &body);
    bool changed = reader_ok(&reader);
    unpacked_free(&unpacked);
    free((void *)row->body.data);
    row->body = (Bytes){body.items, body.count};
    return changed;
}

static bool take_step(Rows *rows, const Migration *step) {
    bool taken = true;
    for (size_t i = rows->count; i-- > 0;) {
        Row *row = &rows->items[i];
        if (!text_equal(row->kind, step->state)) {
            continue;
        }
        if (step->field) {
            taken &= change_field(row, step);
        } else if (step->renamed) {
            snprintf(row->kind, sizeof row->kind, "%s", step->renamed);
        } else {
            free((void *)row->body.data);
            *row = rows->items[--rows->count];
        }
    }
    return taken;
}

bool save_migrate(SaveContents *contents, const SaveFormat *format) {
    for (size_t i = 0; i < format->step_count; i++) {
        const Migration *step = &format->steps[i];
        if (step->format > contents->summary.format && !take_step(&contents->rows, step)) {
            return false;
        }
    }
    return true;
}
