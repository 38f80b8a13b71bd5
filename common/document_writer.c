/* Writes nodes out again, as one line of YAML. */
#include "common/document.h"

#include <string.h>
#include <yaml.h>

#include "common/memory.h"
#include "common/text.h"

static bool emit_scalar(yaml_emitter_t *emitter, const char *text) {
    bool special = document_word_is_null(text) || text_equal(text, "<<");
    yaml_scalar_style_t style = special ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
    yaml_event_t event;
    return yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text,
                                        (int)strlen(text), true, true, style) &&
           yaml_emitter_emit(emitter, &event);
}

static bool emit_node(yaml_emitter_t *emitter, const Node *node) {
    if (node->kind == NODE_SCALAR) {
        return emit_scalar(emitter, node->text);
    }
    bool map = node->kind == NODE_MAP;
    yaml_event_t event;
    if (map) {
        yaml_mapping_start_event_initialize(&event, NULL, NULL, true, YAML_FLOW_MAPPING_STYLE);
    } else {
        yaml_sequence_start_event_initialize(&event, NULL, NULL, true, YAML_FLOW_SEQUENCE_STYLE);
    }
    bool ok = yaml_emitter_emit(emitter, &event);
    for (size_t i = 0; ok && i < node->count; i++) {
        const Node *item = &node->items[i];
        ok = (!map || emit_scalar(emitter, item->key)) && emit_node(emitter, item);
    }
    event = (yaml_event_t){.type = map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT};
    return ok && yaml_emitter_emit(emitter, &event);
}

static bool emit_stream(yaml_emitter_t *emitter, const Node *root) {
    yaml_event_t event;
    return yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING) &&
           yaml_emitter_emit(emitter, &event) &&
           yaml_document_start_event_initialize(&event, NULL, NULL, NULL, true) &&
           yaml_emitter_emit(emitter, &event) && emit_node(emitter, root) &&
           yaml_document_end_event_initialize(&event, true) && yaml_emitter_emit(emitter, &event) &&
           yaml_emitter_flush(emitter);
}

char *node_write(const Node *root, size_t max_size, size_t *size) {
    yaml_emitter_t emitter;
    if (!yaml_emitter_initialize(&emitter)) {
        return NULL;
    }
    char *text = memory_resize(NULL, max_size + 1, 1);
    yaml_emitter_set_output_string(&emitter, (unsigned char *)text, max_size, size);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_width(&emitter, -1);
    bool ok = emit_stream(&emitter, root);
    yaml_emitter_delete(&emitter);
    if (!ok) {
        free(text);
        return NULL;
    }
    text[*size] = '\0';
    return memory_resize(text, *size + 1, 1);
}
