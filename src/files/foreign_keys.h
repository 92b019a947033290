#pragma once

#include "wend/project/project.h"

#include "json_field.h"

namespace wend {

/// Every key of a project's file whose value is not `known`.
[[nodiscard]] std::vector<ForeignKey> foreign_keys_of(const Json& file, const KnownValues& known);

/// Puts each back, unless what held it is gone or we now have a key of that name.
void restore_foreign_keys(Json& file, const std::vector<ForeignKey>& keys);

}  // namespace wend
