#pragma once

#include <QWidget>
#include <functional>
#include <vector>

namespace wend {

class EditorContext;
class Filing;

/// A project that is built into the program.
struct Example {
    const char* name;  ///< The stem of its file in resources/examples.
    QString title;
};

[[nodiscard]] std::vector<Example> examples_offered();

/// Returns a page with pictures of the ways to begin. It calls `leave` once anything is opened or
/// edited, or it is closed.
[[nodiscard]] QWidget* new_welcome_page(EditorContext& context, Filing& filing,
                                        const std::function<void()>& leave);

}  // namespace wend
