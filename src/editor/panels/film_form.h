#pragma once

#include "wend/exports/film.h"

#include "document/editor_context.h"
#include "panels/settings_form.h"

namespace wend {

/// The settings of a film, whose tour the 3D view follows for as long as the form lives.
[[nodiscard]] SettingsForm* new_film_form(EditorContext& context, Film& film,
                                          std::optional<ObjectId> maze);

}  // namespace wend
