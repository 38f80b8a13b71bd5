#include "server/world/input_save.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "server/world/content_save.h"
#include "server/world/edit.h"
#include "server/world/renewal.h"
#include "server/world/saving.h"

/* No client can send a larger number. */
#define LARGEST_NUMBER 1e15

/* With no default, so that a new kind does not build until it has a name. NULL after the last. */
static const char *kind_name(InputKind kind) {
    switch (kind) {
    case INPUT_JOIN:
        return "join";
    case INPUT_LEAVE:
        return "leave";
    case INPUT_CONTROLS:
        return "controls";
    case INPUT_REQUEST:
        return "request";
    case INPUT_CANCEL:
        return "cancel";
    case INPUT_AWAY:
        return "away";
    case INPUT_RETURN:
        return "return";
    case INPUT_LEVEL:
        return "level";
    case INPUT_CONTENT:
        return "content";
    case INPUT_EDIT:
        return "edit";
    }
    return NULL;
}

/* A new member of Input needs a row here, or if it is a struct, in `parts`. */
static const Field own_fields[] = {
    FIELD(Input, request_id, FIELD_INTEGER),
};

/* It lists every member by its place, so that a new one does not build until it has been seen to.
 */
static const Input blank = {INPUT_JOIN, {0}, {.aim = {0}}, 0, {0}, 0, NULL, NULL};

static const Record own_record = RECORD(Input, own_fields);

typedef struct {
    const char *prefix;
    const Record *record;
    size_t offset;
} InputPart;

/* The tables that save the world, so new members of these structs need no line here. */
static const InputPart parts[] = {
    {"player.", &player_state.record, offsetof(Input, player)},
    {"controls.", &controls_state.record, offsetof(Input, controls)},
    {"invocation.", &invocation_record, offsetof(Input, invocation)},
    {"", &own_record, 0},
};

/* It is narrower than any field. */
#define HELD_PATH "held"
/* A renewal is the files in which it differs from the content that the world has. */
#define FILES_PATH "files"
#define EDIT_PATH "edit"

static void *member_of(const Input *input, const InputPart *part, const Field *field) {
    return field_value(field, (const uint8_t *)input + part->offset);
}

static bool is_zero(const Input *input, const InputPart *part, const Field *field) {
    size_t size = field->type == FIELD_TEXT   ? 1
                  : field->type == FIELD_LIST ? sizeof(size_t)
                                              : field->size;
    return memcmp(member_of(input, part, field), member_of(&blank, part, field), size) == 0;
}

bool input_is_only_controls(const Input *input) {
    for (const InputPart *part = parts; part < parts + COUNT_OF(parts); part++) {
        for (size_t i = 0; i < part->record->field_count; i++) {
            const Field *field = &part->record->fields[i];
            bool is_allowed = part->record == &controls_state.record ||
                              member_of(input, part, field) == &input->player.number;
            if (!is_allowed && !is_zero(input, part, field)) {
                return false;
            }
        }
    }
    return input->kind == INPUT_CONTROLS;
}

/* Whether it is one of the packs', and then its id or else its text. */
static void save_design(World *world, const Design *design, Writer *writer) {
    const Design *stock = content_design(world->content, design->id, NULL);
    bool is_stock = stock && stock->hash == design->hash;
    write_flag(writer, is_stock);
    write_bytes(writer, is_stock ? design->id : design->text,
                is_stock ? strlen(design->id) : design->text_size);
}

static void save_member(World *world, const Field *field, const void *value, Writer *writer) {
    if (field->type == FIELD_DESIGN) {
        write_array(writer, 2);
        save_design(world, *(const Design *const *)value, writer);
    } else {
        value_save(world, field, value, writer);
    }
}

void input_save(World *world, const Input *input, Writer *writer) {
    Batch members = {0};
    for (const InputPart *part = parts; part < parts + COUNT_OF(parts); part++) {
        for (size_t i = 0; i < part->record->field_count; i++) {
            const Field *field = &part->record->fields[i];
            if (!is_zero(input, part, field)) {
                char path[NAME_SIZE];
                snprintf(path, sizeof path, "%s%s", part->prefix, field->name);
                write_text(batch_next(&members), path);
                save_member(world, field, member_of(input, part, field), batch_next(&members));
            }
        }
    }
    if (input->held) {
        write_text(batch_next(&members), HELD_PATH);
        write_integer(batch_next(&members), input->held);
    }
    if (input->renewal) {
        write_text(batch_next(&members), FILES_PATH);
        content_save(world->content, renewal_content(input->renewal), batch_next(&members));
    }
    if (input->edit) {
        write_text(batch_next(&members), EDIT_PATH);
        record_save(world, &edit_record, input->edit, batch_next(&members));
    }
    write_text(writer, kind_name(input->kind));
    write_batch(writer, &members);
    free(members.elements.items);
}

/* For the caller to release; NULL on failure. */
static const Design *restore_design(World *world, Reader *reader) {
    Reader pair = read_array(reader);
    bool is_stock = read_flag(&pair);
    Bytes bytes = read_bytes(&pair);
    if (!bytes.size) {
        reader_fail(reader);
        return NULL;
    }
    Error error;
    const Design *design = NULL;
    if (is_stock) {
        char id[CONTENT_ID_SIZE];
        snprintf(id, sizeof id, "%.*s", (int)bytes.size, (const char *)bytes.data);
        design = content_design(world->content, id, &error);
        design = design ? design_retain(design) : NULL;
    } else {
        design = design_from_text((const char *)bytes.data, bytes.size, &error);
    }
    if (!design) {
        restoring_lacks(world, "a design (%s)", error.message);
    } else if (!design->is_ship) {
        reader_fail(reader);
    }
    return design;
}

static void restore_member(World *world, const Field *field, Reader *reader, void *value) {
    if (field->type == FIELD_DESIGN) {
        const Design **design = value;
        design_release(*design);
        *design = restore_design(world, reader);
        return;
    }
    value_restore(world, field, reader, value);
    if (field->type == FIELD_TEXT) {
        char *text = memory_copy_text(value);
        text_copy_printable(value, field->size, text);
        free(text);
    }
}

static void restore_renewal(World *world, Reader *reader, Input *input) {
    Error error;
    Content *content = content_restore(world->content, reader, &error);
    renewal_destroy(input->renewal);
    input->renewal = content ? renewal_create(content) : NULL;
    content_release(content);
    if (!input->renewal) {
        restoring_lacks(world, "the files that were reloaded (%.200s)", error.message);
    }
}

static void restore_pair(World *world, Reader *pairs, Input *input) {
    char path[NAME_SIZE];
    read_text(pairs, path, sizeof path);
    if (text_equal(path, HELD_PATH)) {
        input->held = (uint32_t)read_integer(pairs, 0, UINT32_MAX);
        return;
    }
    if (text_equal(path, FILES_PATH)) {
        restore_renewal(world, pairs, input);
        return;
    }
    if (text_equal(path, EDIT_PATH) && !input->edit) {
        WorldEdit *edit = memory_new(1, sizeof *edit);
        record_restore(world, &edit_record, pairs, edit);
        input->edit = edit;
        return;
    }
    for (const InputPart *part = parts; part < parts + COUNT_OF(parts); part++) {
        size_t length = strlen(part->prefix);
        const Field *field = strncmp(path, part->prefix, length) == 0
                                 ? record_field(part->record, path + length)
                                 : NULL;
        if (field) {
            restore_member(world, field, pairs, member_of(input, part, field));
            return;
        }
    }
    restoring_lacks(world, "the member '%s' of an input", path);
    read_skip(pairs);
}

static void restore_kind(World *world, Reader *reader, Input *input) {
    char name[NAME_SIZE];
    read_text(reader, name, sizeof name);
    for (input->kind = 0; kind_name(input->kind); input->kind++) {
        if (text_equal(kind_name(input->kind), name)) {
            return;
        }
    }
    restoring_lacks(world, "the kind of input '%s'", name);
}

/* What the network checks of a request before the world sees it. */
static bool is_sound(const Invocation *invocation) {
    return fabs(invocation->amount) <= LARGEST_NUMBER &&
           vec3_length(invocation->point) <= 2 * LARGEST_NUMBER && invocation->part >= 0 &&
           invocation->part <= MAX_PARTS;
}

bool input_restore(World *world, Reader *reader, Input *input, Error *error) {
    *input = blank;
    Restoring restoring;
    restoring_begin(world, &restoring);
    restoring.state = "input";
    restore_kind(world, reader, input);
    for (Reader pairs = read_array(reader); reader_more(&pairs) && !restoring.lacks.count;) {
        restore_pair(world, &pairs, input);
    }
    bool was_read = reader_ok(reader) && is_sound(&input->invocation) &&
                    (input->kind == INPUT_CONTENT) == (input->renewal != NULL) &&
                    (input->kind == INPUT_EDIT) == (input->edit != NULL);
    RestoreResult result = restoring_end(world, was_read, error);
    if (result == RESTORE_DAMAGED) {
        error_set(error, "an input is malformed");
    }
    return result == RESTORE_DONE;
}

void input_forget(const Input *input) {
    free((void *)input->edit);
    design_release(input->player.design);
    design_release(input->player.offered);
    renewal_destroy(input->renewal);
}
