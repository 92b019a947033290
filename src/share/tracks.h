#pragma once

#include "wend/share/lobby.h"

namespace wend {

/// Adds a place to a trail. A long trail loses its beginning, so that it costs bounded memory.
void extend_trail(Polyline& trail, glm::vec2 place);

void add_heat(HeatMap& heat, glm::vec2 place, float seconds);

/// Returns a new record in `folder`, whose name has only the letters and digits of the guest's.
/// Throws a Failure if it cannot be made.
[[nodiscard]] std::unique_ptr<WalkRecord> new_record(const QString& folder, const Guest& guest);

}  // namespace wend
