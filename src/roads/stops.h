#pragma once

#include "search/routing_context.h"

namespace wend {

/// Formats a stop in the way that `--from` and `--to` take it.
[[nodiscard]] std::string text_of(glm::vec2 stop);

/// A stop at a maze's entrance moves out until the road has room.
[[nodiscard]] glm::vec2 clear_of_mazes(const RoutingContext& context, glm::vec2 stop);

/// Returns a refusal for the first stop where no road can be. It suggests the nearest place where
/// one can.
[[nodiscard]] std::optional<Refusal> bad_stop(const RoutingContext& context,
                                              const Road::Shape& asked);

/// The nearest point of the maze, if `end` is a stop that is as near to one as a road can come.
[[nodiscard]] std::optional<glm::vec2> threshold_by(const RoutingContext& context, glm::vec2 end);

}  // namespace wend
