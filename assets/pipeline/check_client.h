/* Stands in for a client, in driftyard-tool check and in a server that reloads its packs. */
#pragma once

#include "common/content/content.h"

/* Reads interface/, effects/ and sounds/ as a client would. */
bool check_for_client(const Content *content, Error *error);
