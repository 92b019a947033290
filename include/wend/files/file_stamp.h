#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace wend {

/// A project's file, as it was when it was last read or written.
struct FileStamp {
    FileStamp() = default;

    /// Records the file as it is now.
    FileStamp(const QString& file) {
        if (const QFileInfo info(file); !file.isEmpty()) {
            path = info.absoluteFilePath();
            written = info.lastModified();
            size = info.size();
        }
    }

    /// Whether saving would overwrite what some other program has put there since.
    [[nodiscard]] bool has_changed() const {
        return QFileInfo::exists(path) && FileStamp(path) != *this;
    }

    bool operator==(const FileStamp&) const = default;

    QString path;  ///< Empty for a project that has no file yet.
    QDateTime written;
    qint64 size = 0;
};

}  // namespace wend
