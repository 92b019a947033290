#pragma once

#include "wend/project/project.h"

namespace wend {

/// Puts `fresh` under the objects and the brushwork. On a map of another size, what belongs to the
/// land stretches with it. The park keeps its layout and moves as one, wherever it fits. Where it
/// does not, the mazes alone do so, and the roads and markers round them close in.
[[nodiscard]] Project with_landscape(Project project, Landscape fresh);

}  // namespace wend
