/* The controls by group, each with what is bound to it, and the mouse and the devices. */
#include <stdio.h>
#include <string.h>

#include "client/screens/rebinding.h"
#include "common/log.h"
#include "common/text.h"

enum { MAX_CONFLICTS_SHOWN = 4 };

static const double WIDTH = 620;

typedef struct {
    Screen screen;
    Bindings *draft;
    size_t group;
    bool was_warned; /* that going back loses the changes */
    char news[CANVAS_TEXT_SIZE];
} ControlList;

/* Returns how many there are. */
static size_t list_groups(const Bindings *bindings, const char *groups[MAX_CONTROLS + 1]) {
    size_t count = 0;
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        size_t place = 0;
        while (place < count && !text_equal(groups[place], binding->group)) {
            place++;
        }
        if (place == count && binding->kind != BINDING_ABSENT) {
            groups[count++] = binding->group;
        }
    }
    return count;
}

static Key first_conflict(Rebinding control) {
    for (size_t i = 0; i < control.binding->assigned.count; i++) {
        if (rebinding_conflict(control, &control.binding->assigned.items[i])) {
            return control.binding->assigned.items[i].key;
        }
    }
    return KEY_NONE;
}

static void append(char text[CANVAS_TEXT_SIZE], const char *separator, const char *more) {
    size_t used = strlen(text);
    text_copy_printable(text + used, CANVAS_TEXT_SIZE - used, used ? separator : "");
    used = strlen(text);
    text_copy_printable(text + used, CANVAS_TEXT_SIZE - used, more);
}

/* The pad's keys and the stick's defaults would only be clutter for one who has none. */
static void list_keys(const Binding *binding, const App *app, char text[CANVAS_TEXT_SIZE]) {
    Input *input = app->services.input;
    text[0] = '\0';
    for (Family family = FAMILY_DESK; family <= FAMILY_JOYSTICK; family++) {
        const char *separator = "   ·   ";
        for (size_t i = 0; i < binding->assigned.count; i++) {
            Key key = binding->assigned.items[i].key;
            bool needs_device = family == FAMILY_PAD ||
                                binding_is_stick_default(binding, &binding->assigned.items[i]);
            if (key_family(key) == family &&
                (!needs_device || hardware_has(&app->bindings.hardware, key))) {
                append(text, separator, rebinding_label(input, key));
                separator = ", ";
            }
        }
    }
}

static void present_control(ControlList *list, Rebinding control, App *app, Ui *ui) {
    char keys[CANVAS_TEXT_SIZE];
    list_keys(control.binding, app, keys);
    Color color = first_conflict(control) ? COLOR_DANGER : keys[0] ? COLOR_TEXT : COLOR_TARGET;
    if (ui_link(ui, binding_title(control.binding), keys[0] ? keys : "Not bound", color)) {
        list->news[0] = '\0';
        list->screen.chosen = (Transition){SCREEN_PUSH, control_screen(control)};
    }
}

/* True when it changes. */
static bool present_mouse(MouseSettings *mouse, Ui *ui) {
    char shown[16];
    snprintf(shown, sizeof shown, "%.0f%%", 100 * mouse->sensitivity);
    bool changes =
        ui_slider(ui, "Mouse sensitivity", shown,
                  (SliderRange){LEAST_SENSITIVITY, MAX_SENSITIVITY, 0.05}, &mouse->sensitivity);
    return ui_toggle(ui, "Invert mouse pitch", &mouse->invert) || changes;
}

static void swap_key(Key *key, int device, int other) {
    Key parts[] = {key_unmodified(*key), key_modifier(*key, 0), key_modifier(*key, 1)};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        int from = key_device(parts[i]);
        int to = from == device ? other : from == other ? device : from;
        parts[i] += key_on_device(to, 0) - key_on_device(from, 0);
    }
    *key = key_chord(parts[0], parts[1], parts[2]);
}

/* For twins that have changed sockets, which nothing else can tell. */
static void present_twins(ControlList *list, const Hardware *hardware, Ui *ui) {
    for (int device = 1; device < DEVICE_COUNT; device++) {
        int twin = hardware_twin(hardware, device);
        char label[64];
        snprintf(label, sizeof label, "Swap the jobs of J%d and J%d", device, twin);
        if (twin <= device ||
            !ui_link(ui, label, hardware->seats[device].plate.name, COLOR_QUIET)) {
            continue;
        }
        for (size_t i = 0; i < list->draft->count; i++) {
            Assignments *assigned = &list->draft->items[i].assigned;
            for (size_t j = 0; j < assigned->count; j++) {
                swap_key(&assigned->items[j].key, device, twin);
            }
        }
        snprintf(list->news, sizeof list->news, "J%d and J%d have swapped jobs.", device, twin);
    }
}

static void present_group(ControlList *list, App *app, Ui *ui) {
    const char *groups[MAX_CONTROLS + 1];
    size_t count = list_groups(list->draft, groups);
    groups[count] = "Mouse and devices";
    size_t turn = ui->gesture == GESTURE_PAGE_DOWN ? 1 : ui->gesture == GESTURE_PAGE_UP ? count : 0;
    if (turn) {
        list->group = (list->group + turn) % (count + 1);
        ui->gesture = GESTURE_NONE;
        ui_focus(ui, 0);
    }
    char name[48];
    snprintf(name, sizeof name, "Group %zu of %zu", list->group + 1, count + 1);
    ui_choice(ui, name, groups, count + 1, &list->group);
    ui_space(ui, 12);
    double foot = ui->column.y + ui_room(ui) - UI_ROW_HEIGHT - UI_BUTTON_ROW_HEIGHT;
    ui_scroll_begin(ui, foot - ui->column.y - 8);
    if (list->group == count) {
        if (present_mouse(&list->draft->mouse, ui)) {
            list->news[0] = '\0';
        }
        present_twins(list, &app->bindings.hardware, ui);
    }
    for (size_t i = 0; list->group < count && i < list->draft->count; i++) {
        Binding *binding = &list->draft->items[i];
        if (binding->kind != BINDING_ABSENT && text_equal(binding->group, groups[list->group])) {
            present_control(list, (Rebinding){list->draft, binding}, app, ui);
        }
    }
    ui_scroll_end(ui);
    ui->column.y = foot;
}

static bool is_in_use(const Hardware *hardware, int device) {
    for (int part = 0; part < FIRST_AXIS_PART; part++) {
        if (hardware->down[key_on_device(device, part)]) {
            return true;
        }
    }
    return false;
}

static void present_devices(const App *app, Ui *ui) {
    const Hardware *hardware = &app->bindings.hardware;
    ui_paragraph(ui, STYLE_CAPTION, "DEVICES");
    for (int device = DEVICE_DESK; device < DEVICE_COUNT; device++) {
        bool is_there = device == DEVICE_DESK || hardware->seats[device].connection;
        if (is_there || hardware->seats[device].is_bound) {
            char title[CANVAS_TEXT_SIZE];
            rebinding_device_title(app, device, title);
            bool is_lit = device != DEVICE_DESK && is_in_use(hardware, device);
            Color color = is_lit ? COLOR_ACCENT : is_there ? COLOR_TEXT : COLOR_QUIET;
            ui_paragraph(ui, style_colored(STYLE_BODY, color), title);
        }
    }
    ui_space(ui, 6);
    ui_paragraph(ui, STYLE_NOTE,
                 "Plug in a gamepad, stick, throttle or pedals at any time. Its name lights up "
                 "while you press a button on it.");
}

static void present_conflicts(const ControlList *list, Input *input, Ui *ui) {
    size_t count = 0;
    for (size_t i = 0; i < list->draft->count; i++) {
        const Binding *binding = &list->draft->items[i];
        for (size_t j = 0; binding->kind != BINDING_ABSENT && j < binding->assigned.count; j++) {
            Key key = binding->assigned.items[j].key;
            const Binding *other = bindings_conflict(list->draft, binding, key).binding;
            if (!other || other < binding || ++count > MAX_CONFLICTS_SHOWN) {
                continue;
            }
            if (count == 1) {
                ui_space(ui, 18);
                ui_paragraph(ui, style_colored(STYLE_CAPTION, COLOR_DANGER), "CONFLICTS");
            }
            char line[2 * CANVAS_TEXT_SIZE];
            snprintf(line, sizeof line, "%s: “%s” and “%s”", rebinding_label(input, key),
                     binding_title(binding), binding_title(other));
            ui_paragraph(ui, style_colored(STYLE_NOTE, COLOR_TEXT), line);
        }
    }
    if (count > MAX_CONFLICTS_SHOWN) {
        ui_paragraph(ui, STYLE_NOTE, "There are more, in red.");
    }
}

/* The file says how keys differ from the defaults, and a server's defaults must not get into it. */
static bool adopt_and_save(const Bindings *draft, App *app, Error *error) {
    Storage *storage = app->services.storage;
    Bindings *before = bindings_copy(&app->bindings);
    bindings_adopt(&app->bindings, draft);
    hardware_note_ports(&app->bindings.hardware, &app->input);
    bool is_saved = app->visiting.home ? own_bindings_amend(&app->bindings, before, storage, error)
                                       : own_bindings_save(&app->bindings, storage, error);
    bindings_free(before);
    return is_saved;
}

/* What cannot be saved is in force all the same, until the game ends. */
static bool apply(ControlList *list, App *app) {
    Error error;
    if (!adopt_and_save(list->draft, app, &error)) {
        log_warning("%s", error.message);
        text_copy_printable(list->news, sizeof list->news, "In force, but not saved");
        append(list->news, ": ", error.message);
        return false;
    }
    log_info("controls saved");
    text_copy_printable(list->news, sizeof list->news, "Saved.");
    return true;
}

/* Backing out of the inner screens makes it easy to go back once too often. */
static void guard_changes(ControlList *list, const App *app, Ui *ui) {
    if (ui->gesture == GESTURE_BACK && !list->was_warned &&
        bindings_differ(&app->bindings, list->draft)) {
        ui->gesture = GESTURE_NONE;
        ui->cue = "refusal";
        list->was_warned = true;
    } else if (ui->input->gesture != GESTURE_NONE) {
        list->was_warned = false;
    }
}

static void present_verdict(ControlList *list, App *app, Ui *ui) {
    if (ui_button(ui, "Reset all to defaults")) {
        bindings_reset(list->draft);
        text_copy_printable(list->news, sizeof list->news, "Reset. Cancel undoes it.");
    }
    guard_changes(list, app, ui);
    Verdict verdict = ui_verdict_row(ui);
    bool is_saved = (verdict == VERDICT_OKAY || verdict == VERDICT_APPLY) && apply(list, app);
    if (verdict == VERDICT_CANCEL || (verdict == VERDICT_OKAY && is_saved)) {
        list->screen.chosen = (Transition){SCREEN_POP, NULL};
    }
    if (list->was_warned) {
        ui_footnote(ui, "Go back again to lose your changes, or choose Okay to keep them.");
    } else if (list->news[0]) {
        ui_footnote(ui, list->news);
    } else {
        menu_hints(ui, app, "cancel");
    }
}

static void present(Screen *screen, App *app, Ui *ui) {
    ControlList *list = (ControlList *)screen;
    rebinding_column(ui, "Controls", WIDTH);
    UiPanel panel = ui_panel_begin(ui, ui->column.y + 8, 300);
    present_devices(app, ui);
    present_conflicts(list, app->services.input, ui);
    ui_panel_end(ui, panel);
    present_group(list, app, ui);
    present_verdict(list, app, ui);
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    bindings_free(((ControlList *)screen)->draft);
}

Screen *controls_screen(App *app) {
    static const ScreenKind kind = {
        .name = "controls", .plan = overlay_plan, .present = present, .close = close_screen};
    ControlList *list = screen_new(&kind, sizeof *list);
    list->draft = bindings_copy(&app->bindings);
    return &list->screen;
}
