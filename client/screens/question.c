#include "client/screens/screens.h"
#include "common/log.h"
#include "common/text.h"

static const double WIDTH = 460;

typedef struct {
    Screen screen;
    Question question;
    int *answer;
} Asking;

static void present(Screen *screen, App *app, Ui *ui) {
    const Asking *asking = (Asking *)screen;
    const Question *question = &asking->question;
    ui_wide_column(ui, question->title, WIDTH);
    ui_paragraph(ui, STYLE_BODY, question->text);
    ui_space(ui, 24);
    for (int i = 0; i < MAX_ANSWERS && question->answers[i]; i++) {
        if (ui_button(ui, question->answers[i])) {
            *asking->answer = i;
            screen->chosen = (Transition){SCREEN_POP, NULL};
        }
    }
    menu_back_button(screen, ui, "Cancel");
    menu_hints(ui, app, "cancel");
}

Screen *question_screen(const Question *question, int *answer) {
    static const ScreenKind kind = {.name = "question", .plan = menu_plan, .present = present};
    Asking *asking = screen_new(&kind, sizeof *asking);
    asking->question = *question;
    asking->answer = answer;
    *answer = NO_ANSWER;
    log_info("%s: %s", question->title, question->text);
    return &asking->screen;
}
