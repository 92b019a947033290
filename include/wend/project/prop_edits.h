#pragma once

#include "wend/project/project.h"

namespace wend {

/// Names one prop that stands: an object that was placed by hand, or one spot of a rule.
struct PropHandle {
    ObjectId prop = landscape_id;
    std::optional<SpotKey> spot;

    bool operator==(const PropHandle&) const = default;
};

/// Places a prop, removes one, or with both moves one.
struct PropEdit {
    std::optional<PropHandle> taken;
    std::optional<Prop> put;  ///< It has no rule.
};

/// A prop that is taken from a rule and put down again becomes an object of its own.
[[nodiscard]] Project with_prop_edit(Project project, const PropEdit& edit);

/// Returns each of the artist's own models once.
[[nodiscard]] std::vector<ImportedModel> imported_models_of(const Project& project);

}  // namespace wend
