#pragma once

#include <QDir>
#include <QLockFile>
#include <QTimer>
#include <QWidget>

#include "document/editor_context.h"

namespace wend {

/// Keeps a copy of unsaved work, written off the UI thread, for the next start after a crash.
/// Each running editor has a copy of its own in the folder, and a lock that dies with it.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(EditorContext& context, const QDir& folder);

    /// Asks about each copy whose editor is gone, newest first, until one is taken up.
    void offer(QWidget* parent);

    /// Removes the copy, once the user has saved the work or given it up. Destruction alone leaves
    /// the copy.
    void forget();

private:
    void catch_up();
    void take_up(const QString& stem, const FileStamp& stamp);

    EditorContext& context_;
    QDir folder_;
    QString stem_;  ///< The path of our files, without their extensions.
    QLockFile lock_;
    QTimer delay_;
    bool has_failed_ = false;  ///< The last copy failed, and the user has been told so.
    BackgroundJob job_;
};

}  // namespace wend
