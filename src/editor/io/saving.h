#pragma once

#include <QWidget>

#include "document/editor_context.h"

namespace wend {

/// Writes the project off the UI thread, with the questions that keep work from being lost. What
/// fails is reported through `EditorContext::failed`.
class Saving : public QObject {
    Q_OBJECT

public:
    Saving(EditorContext& context, QWidget& window);

    void save();
    void save_as();
    [[nodiscard]] bool is_busy() const { return job_.is_running(); }

    /// Offers to save any changes. Returns whether they are now saved, or given up by the user.
    [[nodiscard]] bool settle_unsaved_work();

signals:
    void saved(const QString& path);

private:
    void save_to(const QString& path);
    void reload();

    EditorContext& context_;
    QWidget& window_;
    BackgroundJob job_;
};

}  // namespace wend
