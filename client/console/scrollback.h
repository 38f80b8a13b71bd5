/* A transcript on the screen, with its end at the foot. */
#pragma once

#include "client/console/transcript.h"

/* Scrolls by the wheel, its bar, and `pages` more toward the start. A click on a word copies it,
 * and then it returns true. The bar stands just right of the view. */
bool scrollback_present(Transcript *transcript, double *rows_back, int pages, Box view, Ui *ui);
