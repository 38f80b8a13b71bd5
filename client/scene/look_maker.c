#include "client/scene/look_maker.h"

static void prepare(void *context) {
    LookMaker *maker = context;
    maker->look = look_prepare(maker->content, maker->whole);
    atomic_store(&maker->is_done, true);
}

static bool is_making(const LookMaker *maker, const Design *whole) {
    return maker->whole && maker->whole->hash == whole->hash;
}

bool look_maker_ask(LookMaker *maker, const Design *whole) {
    if (!maker->whole) {
        maker->whole = design_retain(whole);
        atomic_store(&maker->is_done, false);
        maker->is_wanted = true;
        maker->thread = thread_start(prepare, maker);
        return false;
    }
    maker->is_wanted |= is_making(maker, whole);
    return is_making(maker, whole) && atomic_load(&maker->is_done);
}

static Look *finish(LookMaker *maker) {
    thread_join(maker->thread);
    design_release(maker->whole);
    maker->whole = NULL;
    return maker->look;
}

Look *look_maker_take(LookMaker *maker, const Design *whole) {
    return is_making(maker, whole) && atomic_load(&maker->is_done) ? finish(maker) : NULL;
}

void look_maker_sweep(LookMaker *maker) {
    if (!maker->is_wanted && atomic_load(&maker->is_done)) {
        look_maker_clear(maker);
    }
    maker->is_wanted = false;
}

void look_maker_clear(LookMaker *maker) {
    if (maker->whole) {
        look_destroy(finish(maker), NULL);
    }
}
