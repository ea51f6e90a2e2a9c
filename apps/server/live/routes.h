/* The paths under /api, which docs/live-api.md describes. */
#pragma once

#include "live/service.h"

bool is_api_path(const char *path);

void answer_from_api(struct evhttp_request *request, const char *path, LiveService *live);
