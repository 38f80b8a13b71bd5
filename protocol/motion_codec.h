/* How forms' motion travels. The hello agrees on a codec, so that a tighter one can join this. */
#pragma once

#include "common/motion.h"
#include "protocol/packing.h"

enum { CODEC_PLAIN = 1 };
enum { MOTION_HEADER_BYTES = 24, MOTION_RECORD_BYTES = 40 };

/* Exactly, as one MessagePack element. */
void motion_write(Writer *writer, const Motion *motion);
Motion motion_read(Reader *reader);

/* The body of a snapshot's `bin`: a header, then records. Positions are finest near `origin`. */
void motion_encode_header(Writer *writer, Vec3 origin);
void motion_encode(Writer *writer, Vec3 origin, uint16_t id, const Motion *motion);
/* Each takes its bytes from the front of `rest`. False if they are too few, or no motion. */
bool motion_decode_header(Bytes *rest, Vec3 *origin);
bool motion_decode(Bytes *rest, Vec3 origin, uint16_t *id, Motion *motion);
