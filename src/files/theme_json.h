#pragma once

#include "wend/project/theme.h"

#include "assets.h"

namespace wend {

// A theme has the same keys in a file of its own and in a project. Whatever it leaves out is plain.

[[nodiscard]] Json json_of(Theme theme, AssetWriter& assets);
[[nodiscard]] Theme read_theme(const JsonField& field, AssetReader& assets);

[[nodiscard]] Json json_of(const Finishes& finishes, AssetWriter& assets);
[[nodiscard]] Finishes read_finishes(const JsonField& field, AssetReader& assets);

[[nodiscard]] Json json_of(Finish finish, AssetWriter& assets);

/// The finish must suit the material `of`.
[[nodiscard]] Finish read_finish(const JsonField& field, MaterialId of, AssetReader& assets);

}  // namespace wend
