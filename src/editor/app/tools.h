#pragma once

#include "document/editor_context.h"

namespace wend {

/// A tool as the menus and the toolbar offer it. Its words are in English.
struct ToolEntry {
    Tool tool;
    const char* name;  ///< It names the action and the icon. For a pin it is the kind's key.
    const char* label;
    const char* key;
    const char* hint;

    [[nodiscard]] bool is_in_use(const ViewState& state) const {
        return state.tool == tool && (tool != Tool::pin || state.pin_kind == name);
    }

    void take_up(EditorContext& context) const;
};

/// Returns the entries in the order of `Tool`, with one for each kind of pin.
[[nodiscard]] const std::vector<ToolEntry>& tool_entries();

}  // namespace wend
