/* All that a module needs. The guide is modding.md, and the reference is sdk.md. */
#pragma once

#include "server/sdk/sdk.h"
