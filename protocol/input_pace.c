#include "protocol/input_pace.h"

enum { MOST_TICKS = 6 };

void input_pace_write(Writer *writer, int ticks) {
    message_begin(writer, MESSAGE_INPUT_PACE, 1);
    write_integer(writer, ticks);
}

void input_pace_read(Reader *reader, InputPace *pace) {
    pace->ticks = (int)read_integer(reader, 1, MOST_TICKS);
}

bool input_pace_allows(InputPace *pace, const InputMessage *last, uint32_t held) {
    bool is_due = pace->skipped + 1 >= pace->ticks || held != last->held[0];
    pace->skipped = is_due ? 0 : pace->skipped + 1;
    return is_due;
}
