#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>
#include <optional>
#include <vector>

namespace wend {

/// Throws a Failure if the file is missing, unreadable, or larger than 1 GiB.
[[nodiscard]] QByteArray read_file(const QString& path);

struct FileContents {
    QString path;
    QByteArray bytes;
    std::optional<QFile::Permissions> permissions;  ///< With none, the old file's or the usual.
};

/// Replaces each file whole, in order. None is touched until all have reached the disk beside their
/// places.
void write_files(const std::vector<FileContents>& files);

/// As `write_files`, with paths within `folder`, which is made if need be. Other files in it stay.
void write_folder(const QString& folder, std::vector<FileContents> files);

/// Throws the Failure that writing to `path` surely would, before time is spent on its contents.
void check_destination(const QString& path);
void check_folder_destination(const QString& folder);

/// Whether the two lead to one place, through any links. Neither need exist.
[[nodiscard]] bool same_file(const QString& a, const QString& b);

/// The extension in lower case, without its dot.
[[nodiscard]] QString extension_of(const QString& path);

}  // namespace wend
