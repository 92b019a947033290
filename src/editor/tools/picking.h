#pragma once

#include <optional>

#include "document/editor_context.h"

namespace wend {

// These find what lies at a point of the map. An object that is locked or hidden does not count.

/// Returns the topmost maze whose ground is at `point`, or else a road within `reach` of it, or
/// else the landscape.
[[nodiscard]] ObjectId object_at(const EditorContext& context, glm::vec2 point, float reach = 0.0F);

struct PickedPin {
    ObjectId id;
    glm::vec2 at;
};

/// Returns the nearest pin that is within `reach` of `point`.
[[nodiscard]] std::optional<PickedPin> pin_at(const EditorContext& context, glm::vec2 point,
                                              float reach);

}  // namespace wend
