#pragma once

#include "json_field.h"

namespace wend {

/// Turns a file of an older format `version` into one of today's. This is the only code that knows
/// an old format. What it does not understand it leaves alone, for the reader to refuse.
void migrate(Json& file, int version);

}  // namespace wend
