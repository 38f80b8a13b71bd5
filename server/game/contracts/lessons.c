/* The guide for new pilots. Until the first payment its lesson follows from how things stand, so
 * any order of doing them leads on. Then come a few tips, one at a time. */
#include <string.h>

#include "server/game/contracts/office.h"
#include "server/game/presence/parts.h"

typedef enum {
    LESSON_TAKE,
    LESSON_LAUNCH,
    LESSON_GATE,
    LESSON_DOCK,
    LESSON_GATE_FLOWN, /* these two are while the autopilot is on */
    LESSON_DOCK_FLOWN,
    LESSON_RETURN, /* in flight with no mission */
    LESSON_WORK,   /* a mission that is no plain delivery */
    TIP_MARKET,
    TIP_MAP,
    TIP_SHIPYARD,
    LESSON_COUNT
} LessonNumber;

typedef struct {
    const char *title;
    const char *on_page; /* each <CONTROL> becomes the player's own key */
    const char *in_flight;
    const char *page; /* that a tip is about */
} Wording;

static const Wording wordings[LESSON_COUNT] = {
    [LESSON_TAKE] = {"FIRST STEPS  ·  1 OF 4",
                     "Welcome, pilot. Every mission here is something that somebody really needs. "
                     "The first on the list is a short, calm run: choose Accept.",
                     "Press <command/career> to read this station's missions, and accept one.",
                     NULL},
    [LESSON_LAUNCH] =
        {"FIRST STEPS  ·  2 OF 4",
         "The mission is yours, and your course is set. Choose Fly the course, at the "
         "foot of the screen, and the autopilot takes you out.",
         "Press <travel> and the autopilot flies the course, or <undock> to launch and "
         "fly by hand.",
         NULL},
    [LESSON_GATE] = {"FIRST STEPS  ·  3 OF 4",
                     "Gates join the stars. Choose Fly the course, or close this screen and fly "
                     "through the ring under the diamond.",
                     "Fly through the ring under the diamond: <forward> speeds up and <back> slows "
                     "down. Or leave it to the autopilot, which <travel> switches on.",
                     NULL},
    [LESSON_DOCK] =
        {"FIRST STEPS  ·  4 OF 4",
         "The station is in this system. Choose Fly the course, and the autopilot docks.",
         "Dock at the station under the diamond: fly slowly into its hangar, or leave "
         "it to the autopilot, which <travel> switches on.",
         NULL},
    [LESSON_GATE_FLOWN] =
        {"FIRST STEPS  ·  3 OF 4",
         "The autopilot is flying to the gate. Close this screen to watch.",
         "The autopilot is flying to the gate, a ring that leads to the next star. Any thrust, "
         "such as <forward>, takes over, and <travel> hands back.",
         NULL},
    [LESSON_DOCK_FLOWN] = {"FIRST STEPS  ·  4 OF 4",
                           "The autopilot is docking. Close this screen to watch.",
                           "The autopilot is taking you into the station. Once you are in, cargo "
                           "is handled for you.",
                           NULL},
    [LESSON_RETURN] = {"FIRST STEPS",
                       "Missions are offered at stations. Close this screen, press <target_hangar> "
                       "to target one, and <dock> to dock.",
                       "Missions are offered at stations. Press <target_hangar> to target one, and "
                       "<dock> to dock.",
                       NULL},
    [LESSON_WORK] = {"FIRST STEPS",
                     "NEXT, at the right, always says what your mission needs of you now.",
                     "Do as the mission above says. <command/career> shows it in full.", NULL},
    [TIP_MARKET] =
        {"YOUR FIRST PAYMENT IS IN  ·  TIP 1 OF 3",
         "Room in your holds is money. The Market shows what is cheap here, and the best "
         "places that you know to sell it.",
         "", "Market"},
    [TIP_MAP] =
        {"TIP 2 OF 3",
         "The Map shows borders, wars and prices, and sets a course to anywhere. In flight, "
         "<command/career> opens these pages.",
         "", "Map"},
    [TIP_SHIPYARD] =
        {"TIP 3 OF 3",
         "Larger holds take better-paid missions. Shipyard, at the foot of the screen, "
         "rebuilds your ship, and the Hangar repairs it and sells others.",
         "", "Hangar"},
};

/* A career's. */
typedef struct {
    int64_t payments;
    int64_t gates; /* passed before the first of them */
    int64_t tips;  /* that are behind it */
} Schooling;

typedef struct {
    int64_t number, count; /* for `end_lesson` */
    bool is_tip;
    char title[NAME_SIZE];
    char on_page[TEXT_SIZE]; /* "" once the guide is over */
    char in_flight[TEXT_SIZE];
    char page[WORD_SIZE];
} Lesson;

#define OWN .seen_by = SEEN_BY_OWNER, .internal = true

static const Field schooling_fields[] = {
    FIELD(Schooling, payments, FIELD_INTEGER, .internal = true),
    FIELD(Schooling, gates, FIELD_INTEGER, .internal = true),
    FIELD(Schooling, tips, FIELD_INTEGER, .internal = true),
};

static const Field lesson_fields[] = {
    FIELD(Lesson, number, FIELD_INTEGER, OWN), FIELD(Lesson, count, FIELD_INTEGER, OWN),
    FIELD(Lesson, is_tip, FIELD_FLAG, OWN),    FIELD(Lesson, title, FIELD_TEXT, OWN),
    FIELD(Lesson, on_page, FIELD_TEXT, OWN),   FIELD(Lesson, in_flight, FIELD_TEXT, OWN),
    FIELD(Lesson, page, FIELD_TEXT, OWN),
};

static const State schooling_state = {
    .name = "schooling", .record = RECORD(Schooling, schooling_fields), .most = MAX_CAREERS};
static const State lesson_state = {
    .name = "lesson", .record = RECORD(Lesson, lesson_fields), .most = MAX_REPORTS};

static Schooling schooling_of(World *world, Entity career) {
    const Schooling *schooling = engine->read(world, career, &schooling_state);
    return schooling ? *schooling : (Schooling){0};
}

/* One who has found its own way through many gates needs no telling. */
static bool is_seasoned(Schooling schooling) {
    enum { MANY_GATES = 12 };
    return schooling.gates >= MANY_GATES;
}

bool lessons_is_new(World *world, Entity career) {
    return !schooling_of(world, career).payments;
}

/* A tip that is ignored gives way to the next with each payment. */
void lessons_note_payment(World *world, Entity career) {
    Schooling *schooling = engine->add(world, career, &schooling_state);
    schooling->tips += schooling->payments > 0;
    schooling->payments++;
}

void lessons_note_gate(World *world, Entity career) {
    if (lessons_is_new(world, career)) {
        Schooling *schooling = engine->add(world, career, &schooling_state);
        schooling->gates++;
    }
}

static int64_t lesson_due(World *world, Entity career) {
    Schooling schooling = schooling_of(world, career);
    const Career *pilot = career_at(world, career);
    const Contract *contract = pursuit_contract(world, career);
    if (schooling.payments) {
        return pilot->station == NONE ? LESSON_COUNT : TIP_MARKET + schooling.tips;
    }
    if (is_seasoned(schooling)) {
        return LESSON_COUNT;
    }
    if (!contract) {
        return pilot->station == NONE ? LESSON_RETURN : LESSON_TAKE;
    }
    Step step = pursuit_step(world, contract, career);
    if (pilot->station != NONE) {
        return step.station == pilot->station ? LESSON_WORK : LESSON_LAUNCH;
    }
    bool is_flown = travel_is_on(world, pilot->player);
    if (step.system != pilot->system) {
        return is_flown ? LESSON_GATE_FLOWN : LESSON_GATE;
    }
    if (step.station == NONE) {
        return LESSON_WORK;
    }
    return is_flown ? LESSON_DOCK_FLOWN : LESSON_DOCK;
}

void lessons_update(World *world, Entity career) {
    int64_t number = lesson_due(world, career);
    Lesson lesson;
    memset(&lesson, 0, sizeof lesson);
    if (number < LESSON_COUNT) {
        const Wording *wording = &wordings[number];
        lesson.number = number;
        lesson.count = LESSON_COUNT;
        lesson.is_tip = number >= TIP_MARKET;
        COMPOSE(lesson.title, "%s", wording->title);
        COMPOSE(lesson.on_page, "%s", wording->on_page);
        COMPOSE(lesson.in_flight, "%s", wording->in_flight);
        COMPOSE(lesson.page, "%s", wording->page ? wording->page : "");
    }
    career_report(world, career_at(world, career)->player, &lesson_state, &lesson);
}

/* The amount is the last tip to be put away, so asking twice skips nothing. */
static ActionResult run_end_lesson(const ActionCall *call) {
    Entity career = career_of(call->world, call->user);
    double tips = fmin(call->invocation->amount, LESSON_COUNT) - TIP_MARKET + 1;
    if (!entity_is_nobody(career) && tips > (double)schooling_of(call->world, career).tips) {
        Schooling *schooling = engine->add(call->world, career, &schooling_state);
        schooling->tips = (int64_t)tips;
        lessons_update(call->world, career);
    }
    return ACTION_DONE;
}

void lessons_declare(World *world) {
    static const Action end_lesson = {"end_lesson", PHASE_AT_ONCE, .run = run_end_lesson};
    engine->declare_state(world, &schooling_state);
    engine->declare_state(world, &lesson_state);
    engine->declare_action(world, &end_lesson);
}
