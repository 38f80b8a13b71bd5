/* The part of driftyard-tool check that stands in for a client. */
#pragma once

#include "common/content/content.h"

/* Reads interface/, effects/ and sounds/ as a client would. */
bool check_for_client(const Content *content, Error *error);
