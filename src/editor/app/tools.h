#pragma once

#include "document/editor_context.h"

namespace wend {

/// A tool as the menus and the toolbar offer it. Its words are in English.
struct ToolEntry {
    Tool tool;
    const char* name;  ///< Of its action and its icon. For `Tool::pin` it is the key of the kind.
    const char* label;
    const char* key;
    const char* hint;

    [[nodiscard]] bool is_in_use(const ViewState& state) const {
        return state.tool == tool && (tool != Tool::pin || state.pin_kind == name);
    }

    void take_up(EditorContext& context) const;
};

/// In the order of `Tool`, with one for each kind of pin.
[[nodiscard]] const std::vector<ToolEntry>& tool_entries();

}  // namespace wend
