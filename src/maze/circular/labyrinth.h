#pragma once

#include "wend/maze/freestyle_layout.h"
#include "wend/maze/generator_options.h"
#include "wend/maze/rings.h"

namespace wend {

/// Makes a classical labyrinth with a circuit on each ring. Its path enters from the south.
[[nodiscard]] Generated<FreestyleLayout> labyrinth_on(const Rings& rings,
                                                      const GeneratorOptions& options);

}  // namespace wend
