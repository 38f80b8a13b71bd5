"""The protocol's numbers."""
from enum import IntEnum

RELIABLE, UNRELIABLE, BULK = 0, 1, 2
OUTSIDE = b"\xff\xff\xff\xff"
KNOCK = OUTSIDE + b"kDriftyard\0"
QUERY = OUTSIDE + b"TSource Engine Query\0"
COOKIE = OUTSIDE + b"A"

Type = IntEnum("Type", "HELLO WELCOME BYE INPUT REQUEST REFUSAL PAUSE DESIGN CHANGES SNAPSHOT "
                       "EFFECTS NOTICE CHUNK OFFER DESIGN_TEXT DESIGN_BUILT")
Bye = IntEnum("Bye", "MALFORMED VERSION FULL SHIP TIMED_OUT SHUT_DOWN PASSWORD KICKED ADDRESS "
                     "REPLACED LEAVING")
Change = IntEnum("Change", "SPAWN GONE STATE STATE_GONE FORM ROLES", start=0)
