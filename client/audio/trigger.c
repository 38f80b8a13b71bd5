#include "client/audio/trigger.h"

#include <stdio.h>

#include "common/text.h"

static const double ROWS_INTERVAL = 0.1; /* seconds; going through every entity is slow */

static bool reads_as(const char *reference, const char *wanted, const Subjects *subjects) {
    char template[REFERENCE_SIZE + 2];
    char text[TEMPLATE_SIZE];
    snprintf(template, sizeof template, "{%s}", reference);
    return template_fill(template, subjects, text, sizeof text) && text_equal(text, wanted);
}

static bool passes(const Trigger *trigger, const Subjects *subjects) {
    if (trigger->equals[0]) {
        return reads_as(trigger->when, trigger->equals, subjects);
    }
    if (isnan(trigger->below) && isnan(trigger->above)) {
        return reference_is_set(trigger->when, subjects);
    }
    double value = reference_number(trigger->when, subjects) /
                   (trigger->max[0] ? reference_number(trigger->max, subjects) : 1);
    return (isnan(trigger->below) || value < trigger->below) &&
           (isnan(trigger->above) || value > trigger->above);
}

static double measure_one(const Trigger *trigger, const Subjects *subjects) {
    if (reference_is_set(trigger->unless, subjects)) {
        return trigger->change[0] ? NAN : 0;
    }
    return trigger->change[0] ? trigger->sign * reference_number(trigger->change, subjects)
                              : passes(trigger, subjects);
}

static double measure_rows(const Trigger *trigger, Subjects subjects) {
    double sum = 0;
    for (size_t i = 0; i < replica_count(subjects.replica); i++) {
        subjects.row = replica_at(subjects.replica, i);
        double value =
            replica_has(subjects.row, trigger->rows) ? measure_one(trigger, &subjects) : 0;
        sum += isnan(value) ? 0 : value;
    }
    return sum;
}

bool trigger_fires(Trigger *trigger, const Subjects *subjects) {
    if ((!trigger->when[0] && !trigger->change[0]) ||
        (trigger->rows[0] && subjects->time < trigger->next_rows)) {
        return false;
    }
    trigger->next_rows = subjects->time + ROWS_INTERVAL;
    double value =
        trigger->rows[0] ? measure_rows(trigger, *subjects) : measure_one(trigger, subjects);
    bool has_risen = value > trigger->last;
    trigger->last = value;
    if (trigger->every == 0) {
        return has_risen;
    }
    bool is_wanted = trigger->change[0] ? has_risen : value > 0;
    if (!is_wanted || subjects->time < trigger->due) {
        return false;
    }
    /* It keeps its rhythm, though frames do not fall on the beat. */
    bool is_on_beat = subjects->time < trigger->due + trigger->every / 2;
    trigger->due = (is_on_beat ? trigger->due : subjects->time) + trigger->every;
    return true;
}

bool trigger_holds(const Trigger *trigger) {
    return trigger->last > 0;
}
