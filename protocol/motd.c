#include "protocol/motd.h"

void motd_write(Writer *writer, const Motd *motd) {
    write_array(writer, motd->count);
    for (size_t i = 0; i < motd->count; i++) {
        write_text(writer, motd->lines[i]);
    }
}

void motd_read(Reader *reader, Motd *motd) {
    motd->count = 0;
    if (!reader_more(reader)) {
        return;
    }
    for (Reader lines = read_array(reader); reader_more(&lines) && motd->count < MOTD_LINES;) {
        read_text(&lines, motd->lines[motd->count++], sizeof motd->lines[0]);
    }
}
