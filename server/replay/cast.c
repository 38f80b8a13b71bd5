#include "server/replay/cast.h"

#include "common/text.h"
#include "common/text_buffer.h"

void cast_write(const World *world, Writer *writer) {
    size_t count = 0;
    const LoadedModule *modules = world_modules(world, &count);
    bool has_base_game = count && modules[0].is_base_game;
    write_array(writer, 2);
    write_flag(writer, has_base_game);
    write_array(writer, (count - has_base_game) * 2);
    for (size_t i = has_base_game; i < count; i++) {
        write_text(writer, modules[i].name);
        write_count(writer, modules[i].stamp);
    }
}

void cast_read(Cast *cast, Reader *reader) {
    Reader parts = read_array(reader);
    cast->no_base_game = !read_flag(&parts);
    Reader pairs = read_array(&parts);
    while (reader_more(&pairs) && cast->others.count < MAX_WORDS) {
        CastMember *member = &cast->others.items[cast->others.count++];
        read_text(&pairs, member->name, sizeof member->name);
        member->stamp = (uint32_t)read_count(&pairs, UINT32_MAX);
    }
    if (pairs.left) {
        reader_fail(reader);
    }
}

/* NULL if there is none. */
static const char *path_of(const Words *paths, const char *name) {
    for (size_t i = 0; i < paths->count; i++) {
        char offered[NAME_SIZE];
        module_name_of(paths->items[i], offered);
        if (text_equal(offered, name)) {
            return paths->items[i];
        }
    }
    return NULL;
}

bool cast_choose(const Cast *cast, const ModuleChoice *offered, ModuleChoice *chosen,
                 Error *error) {
    *chosen = (ModuleChoice){.no_base_game = cast->no_base_game};
    TextBuffer missing = {0};
    for (size_t i = 0; i < cast->others.count; i++) {
        const char *name = cast->others.items[i].name;
        const char *path = path_of(&offered->paths, name);
        if (path) {
            chosen->paths.items[chosen->paths.count++] = path;
        } else {
            text_append(&missing, "%s%s.so", missing.count ? ", " : "", name);
        }
    }
    bool is_whole = !missing.count || error_set(error, LACKS_MODULES, missing.items);
    free(missing.items);
    return is_whole;
}

const char *cast_find_rebuilt(const Cast *cast, const World *world) {
    for (size_t i = 0; i < cast->others.count; i++) {
        const CastMember *member = &cast->others.items[i];
        const LoadedModule *module = world_module(world, member->name);
        if (module && module->stamp != member->stamp) {
            return member->name;
        }
    }
    return NULL;
}
