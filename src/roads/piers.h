#pragma once

#include "wend/roads/roadworks.h"

namespace wend {

/// Sets the piers of every bridge. They keep out of narrow rivers and off the roads below, so all
/// the roads must have been laid.
void place_piers(Roadworks& works, const Water& water);

}  // namespace wend
