#pragma once

#include <memory>

#include "wend/models/mesh.h"

#include "openxr/openxr.h"

namespace wend {

/// Asks for what the lenses hide from each eye, as `Guides::hidden_area` describes it. The result
/// is null if `get_mask` is, or if they hide nothing.
[[nodiscard]] std::shared_ptr<const Mesh> hidden_area_of(XrSession session,
                                                         PFN_xrGetVisibilityMaskKHR get_mask);

}  // namespace wend
