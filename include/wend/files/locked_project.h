#pragma once

#include <QLockFile>

#include "wend/files/bytes.h"
#include "wend/project/project.h"

namespace wend {

/// The only way to write a project's file. While one lives, every other writer of that file waits,
/// in this program or another, so nothing comes between a read and the write that follows it.
class LockedProject {
public:
    /// Waits for its turn. Throws a Failure if the file's folder cannot be written to.
    explicit LockedProject(const QString& path);

    [[nodiscard]] Project read() const;

    /// Saves a later state of the project that is there, with any `others`, all or nothing. What
    /// was there, if it differs, becomes `NAME.bak`.
    void save(const Project& project, std::vector<FileContents> others = {}) const;

    /// As `save`, but what was there and its backup are also kept under numbered names. Returns a
    /// sentence that says where, if anything was replaced.
    [[nodiscard]] std::optional<std::string> replace(const Project& project,
                                                     std::vector<FileContents> others = {}) const;

private:
    /// Returns the file's bytes, unless it is missing, empty, or equal to `now`.
    [[nodiscard]] std::optional<QByteArray> displaced_by(const QByteArray& now) const;
    void write(const QByteArray& now, std::vector<FileContents> others) const;

    QString path_;
    QLockFile lock_;
};

}  // namespace wend
