/* A setting as a row of the options screen. */
#pragma once

#include "client/app/setting_table.h"
#include "client/ui/widgets.h"

/* Edits the setting in `draft`. What `applied` has is always among the choices. */
void option_row(Ui *ui, const Setting *setting, Settings *draft, const Settings *applied);
