#pragma once

#include <QWidget>
#include <vector>

namespace wend {

class EditorContext;
class Filing;

/// A project that is built into the program.
struct Example {
    const char* name;  ///< Of its file in resources/examples.
    QString title;
};

[[nodiscard]] std::vector<Example> examples_offered();

/// A strip with a button for each example. It goes once anything is edited or opened.
[[nodiscard]] QWidget* new_welcome_bar(EditorContext& context, Filing& filing);

}  // namespace wend
