#pragma once

#include "roads/country.h"

namespace wend {

/// As `--from` and `--to` take it.
[[nodiscard]] std::string text_of(glm::vec2 stop);

/// A stop at a maze's entrance moves out until the road has room.
[[nodiscard]] glm::vec2 clear_of_mazes(const Country& country, glm::vec2 stop);

/// Of the first stop where no road can be, with the nearest place where one can.
[[nodiscard]] std::optional<Refusal> bad_stop(const Country& country, const Road::Shape& asked);

}  // namespace wend
