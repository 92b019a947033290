#pragma once

#include <string_view>
#include <variant>

#include "wend/share/figure.h"
#include "wend/walk/walk_record.h"

namespace wend {

// These are all that a visitor can say. The viewer's connection.ts writes them.

struct JoinMessage {
    std::string name;
    std::string token;  ///< Someone who comes back gives the one that they were welcomed with.
};

struct PoseMessage {
    Figure figure;
    WalkEvent event = WalkEvent::none;
};

using VisitorMessage = std::variant<JoinMessage, PoseMessage>;

/// Returns nothing if it is malformed. A name comes out as one short line, and every number is
/// finite.
[[nodiscard]] std::optional<VisitorMessage> read_message(std::string_view text);

/// Returns the figure as the JSON that a `PoseMessage` has, after the number of its owner.
[[nodiscard]] std::string figure_json(int number, const Figure& figure);

}  // namespace wend
