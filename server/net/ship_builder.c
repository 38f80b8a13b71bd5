#include "server/net/ship_builder.h"

#include <stdatomic.h>

#include "common/platform.h"

struct ShipBuilder {
    Content *content;
    char *name;
    void *bytes;
    size_t size;
    Thread *thread;
    atomic_bool done;
    const Design *design;
    Error error;
};

static void build(void *context) {
    ShipBuilder *builder = context;
    builder->design = design_parse_ship(builder->content, builder->name, builder->bytes,
                                        builder->size, &builder->error);
    atomic_store(&builder->done, true);
}

ShipBuilder *ship_builder_start(Content *content, const char *name, Bytes file) {
    ShipBuilder *builder = memory_new(1, sizeof *builder);
    builder->content = content_retain(content);
    builder->name = memory_copy_text(name);
    builder->bytes = memory_copy(file.data, file.size);
    builder->size = file.size;
    builder->thread = thread_start(build, builder);
    return builder;
}

bool ship_builder_is_done(const ShipBuilder *builder) {
    return atomic_load(&builder->done);
}

const Design *ship_builder_finish(ShipBuilder *builder, Error *error) {
    thread_join(builder->thread);
    const Design *design = builder->design;
    *error = builder->error;
    content_release(builder->content);
    free(builder->name);
    free(builder->bytes);
    free(builder);
    return design;
}
