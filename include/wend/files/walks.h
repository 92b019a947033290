#pragma once

#include <QString>

#include "wend/base/geometry.h"

namespace wend {

/// A walk that a headset recorded.
struct RecordedWalk {
    struct Pause {
        glm::vec2 at;
        float seconds;
    };

    Polyline trail;
    std::vector<Pause> pauses;  ///< Where it stayed within a step for some seconds.
};

/// It needs the columns `seconds`, `x` and `z`, in any order. Throws a Failure that names the line
/// that it cannot read.
[[nodiscard]] RecordedWalk read_walk(const QString& path);

}  // namespace wend
