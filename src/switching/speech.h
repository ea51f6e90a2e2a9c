/* A network in words. */
#pragma once

#include "core/speech.h"

extern const Speech switching_speech;
