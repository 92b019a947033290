#pragma once

#include <QString>

#include "wend/baking/realtime.h"

namespace wend {

/// Returns a file of resources/portable/, which is built into the program.
[[nodiscard]] QString portable_text(const QString& name);

/// Returns the GLSL that defines `ground_at`. The shader that it goes into declares the samplers.
[[nodiscard]] QString ground_glsl(const GroundShading& shading);

}  // namespace wend
