#pragma once

#include <QPushButton>
#include <QToolButton>
#include <functional>

#include "wend/project/theming.h"

#include "document/editor_context.h"

namespace wend {

/// Names the artist's texture on one thing. A picture may be chosen for it, or dropped on it.
class TextureSlot : public QWidget {
public:
    /// `name` is that of its button. `target` is asked at each use.
    TextureSlot(EditorContext& context, const QString& name, std::function<TextureTarget()> target);

    void show_finish(const Finish& finish);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    EditorContext& context_;
    std::function<TextureTarget()> target_;
    QPushButton* choose_ = new QPushButton;
    QToolButton* remove_ = new QToolButton;
};

}  // namespace wend
