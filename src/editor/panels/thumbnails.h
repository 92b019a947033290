#pragma once

#include <QButtonGroup>
#include <QWidget>
#include <functional>
#include <span>

#include "document/editor_context.h"

namespace wend {

/// A choice among pictures. Each is a button named KIND-NAME, and shows thumbnails/KIND-NAME.jpg.
class Thumbnails : public QWidget {
public:
    Thumbnails(const QString& kind, std::span<const std::string_view> names,
               const std::function<void(std::size_t)>& choose);

    /// Marks one as chosen, or none if it is not among the names.
    void mark(std::string_view name);

private:
    std::span<const std::string_view> names_;
    QButtonGroup* buttons_ = new QButtonGroup(this);
};

/// Shows the built-in themes, and follows the project's.
[[nodiscard]] Thumbnails* new_theme_thumbnails(EditorContext& context);

}  // namespace wend
