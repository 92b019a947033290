#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>
#include <optional>
#include <vector>

namespace wend {

inline constexpr qint64 max_file_size = 1LL << 30;

/// Throws a Failure if the file is missing, unreadable, or larger than `max_file_size`.
[[nodiscard]] QByteArray read_file(const QString& path);

struct FileContents {
    QString path;
    QByteArray bytes;
    std::optional<QFile::Permissions> permissions;  ///< With none, the old file's or the usual.

    /// A file whose name we chose, such as a backup, takes the place of a symbolic link there. One
    /// that the user named is written where the link leads.
    bool replaces_link = false;
};

/// Replaces each file whole, in order. None is touched until all have been written beside their
/// places, and Ctrl-C takes effect only once all are in place.
void write_files(const std::vector<FileContents>& files);

/// Works like `write_files`, for files in `folder` or one level below, which are made if need be.
/// Other files in it stay.
void write_folder(const QString& folder, const std::vector<FileContents>& files);

/// Throws the Failure that writing to `path` surely would, before time is spent on its contents.
void check_destination(const QString& path);
void check_folder_destination(const QString& folder);

/// The absolute path that `path` leads to, through any links. It need not exist.
[[nodiscard]] QString real_path_of(const QString& path);

/// Whether `path` leads into `folder` or below it, through any links.
[[nodiscard]] bool is_inside(const QString& folder, const QString& path);

/// Whether the two lead to one place, through any links. Neither need exist.
[[nodiscard]] bool same_file(const QString& a, const QString& b);

/// The extension in lower case, without its dot.
[[nodiscard]] QString extension_of(const QString& path);

}  // namespace wend
