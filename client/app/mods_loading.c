/* Which of the player's mods load. One that does not is left out, and never stops the game. */
#include <string.h>

#include "client/app/mods.h"
#include "common/log.h"
#include "common/presentation/check.h"
#include "common/text.h"

static const Words NONE = {0};

static Words paths_of(const Mods *mods, const Words *given) {
    Words paths = {0};
    for (size_t i = 0; i < mods->list.count; i++) {
        if (mods->list.items[i].standing == MOD_LOADED) {
            paths.items[paths.count++] = mods->list.items[i].pack.path;
        }
    }
    for (size_t i = 0; i < given->count; i++) {
        paths.items[paths.count++] = given->items[i];
    }
    return paths;
}

/* Those that stand as loaded, and then `given`. */
static Content *try_loading(const Mods *mods, const Words *given, Error *error) {
    Words paths = paths_of(mods, given);
    Content *content = content_load(&paths, error);
    if (content && paths.count > 0 && !presentation_check(content, error)) {
        content_release(content);
        return NULL;
    }
    return content;
}

/* One wrong scenario would stop every game of the player's own. */
static Content *try_hosting(const Mods *mods, const Words *given, Error *error) {
    Content *content = try_loading(mods, given, error);
    if (content && !mods->def.can_host(content, mods->def.modules, error)) {
        content_release(content);
        return NULL;
    }
    return content;
}

static bool loads(const Mods *mods, const Words *given, Error *error) {
    Content *content = try_hosting(mods, given, error);
    bool has_loaded = content != NULL;
    content_release(content);
    return has_loaded;
}

/* What can be told without loading it. */
static ModStanding first_standing(const Mods *mods, Mod *mod, size_t room) {
    if (!mod->is_on) {
        return MOD_OFF;
    }
    if (found_pack_is_among(&mod->pack, mods->def.given)) {
        return MOD_SUPERSEDED;
    }
    mod->refusal = mod->fault;
    bool ok = !mod->fault.message[0] &&
              pack_describe(mod->pack.path, &mod->pack.manifest, &mod->refusal) &&
              pack_check_modules(&mod->pack.manifest, &mods->def.modules->paths, &mod->refusal) &&
              (room > 0 || error_set(&mod->refusal, "at most %d packs can be on", MAX_WORDS));
    return ok ? MOD_LOADED : MOD_REFUSED;
}

/* Returns whether it has taken any. */
static bool admit_each(Mods *mods, bool *waits, const Words *given) {
    bool has_taken = false;
    for (size_t i = 0; i < mods->list.count; i++) {
        Mod *mod = &mods->list.items[i];
        if (waits[i]) {
            mod->standing = MOD_LOADED;
            waits[i] = !loads(mods, given, &mod->refusal);
            mod->standing = waits[i] ? MOD_REFUSED : MOD_LOADED;
            has_taken |= !waits[i];
        }
    }
    return has_taken;
}

/* Adds one at a time. The second round is for a ship whose parts are in a later pack. */
static void sift(Mods *mods) {
    bool *waits = memory_new(mods->list.count, sizeof *waits);
    for (size_t i = 0; i < mods->list.count; i++) {
        Mod *mod = &mods->list.items[i];
        waits[i] = mod->standing == MOD_LOADED;
        mod->standing = waits[i] ? MOD_REFUSED : mod->standing;
    }
    const Words *given = mods->def.given;
    given = given->count > 0 && loads(mods, given, &(Error){{0}}) ? given : &NONE;
    if (admit_each(mods, waits, given)) {
        admit_each(mods, waits, given);
    }
    free(waits);
}

/* Refuses the mod whose file the error names, which spares trying each. False if it names none. */
static bool refuse_named(Mods *mods, const Error *error) {
    for (size_t i = 0; i < mods->list.count; i++) {
        Mod *mod = &mods->list.items[i];
        size_t length = strlen(mod->pack.path);
        if (mod->standing == MOD_LOADED && strncmp(error->message, mod->pack.path, length) == 0 &&
            strchr("/:", error->message[length])) {
            mod->standing = MOD_REFUSED;
            mod->refusal = *error;
            return true;
        }
    }
    return false;
}

static Content *load_all_that_can(Mods *mods, Error *error) {
    while (mods_count(mods, MOD_LOADED) > 0) {
        Content *content = try_hosting(mods, mods->def.given, error);
        if (content) {
            return content;
        }
        if (!refuse_named(mods, error)) {
            sift(mods);
            break;
        }
    }
    return try_loading(mods, mods->def.given, error);
}

Content *mods_load(Mods *mods, Error *error) {
    mods->needs_loading = false;
    size_t room = MAX_WORDS - mods->def.given->count;
    for (size_t i = 0; i < mods->list.count; i++) {
        Mod *mod = &mods->list.items[i];
        mod->standing = first_standing(mods, mod, room);
        room -= mod->standing == MOD_LOADED;
    }
    Content *content = load_all_that_can(mods, error);
    for (size_t i = 0; i < mods->list.count; i++) {
        const Mod *mod = &mods->list.items[i];
        if (mod->standing == MOD_REFUSED) {
            log_warning("a mod is left out: %s", mod->refusal.message);
        }
    }
    return content;
}

void mods_put_in_force(Mods *mods) {
    for (size_t i = 0; i < mods->paths.count; i++) {
        free((void *)mods->paths.items[i]);
    }
    mods->paths = paths_of(mods, mods->def.given);
    for (size_t i = 0; i < mods->paths.count; i++) {
        mods->paths.items[i] = memory_copy_text(mods->paths.items[i]);
        log_info("mod: %s", mods->paths.items[i]);
    }
}

bool mods_blame_for_shaders(Mods *mods, const Content *content, const Error *cause) {
    const PackFiles *files = content_files(content);
    size_t last = 0;
    for (size_t i = 0; i < files->count; i++) {
        const PackFile *file = &files->items[i];
        if (text_equal(file->folder, "shaders") && file->pack <= mods_count(mods, MOD_LOADED)) {
            last = file->pack > last ? file->pack : last;
        }
    }
    size_t pack = 0;
    for (size_t i = 0; i < mods->list.count; i++) {
        if (mods->list.items[i].standing == MOD_LOADED && ++pack == last) {
            mods->list.items[i].fault = *cause;
        }
    }
    return last > 0;
}
