#include "wend/files/bytes.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <list>

#include "wend/base/failure.h"

namespace wend {

QByteArray read_file(const QString& path) {
    constexpr qint64 limit = 1LL << 30;
    const std::string name = path.toStdString();
    const QFileInfo info(path);
    if (!info.exists()) {
        throw bad_input("{}: there is no such file.", name);
    }
    if (!info.isFile()) {
        throw bad_input("{}: that is {}, not a file.", name,
                        info.isDir() ? phrase("a folder") : phrase("a device or a pipe"));
    }
    if (info.size() > limit) {
        throw bad_input("{}: the file is past the limit of 1 GiB.", name);
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw bad_input("{}: the file cannot be read ({}).", name,
                        file.errorString().toStdString());
    }
    if (bytes.isEmpty()) {
        throw bad_input("{}: the file is empty.", name);
    }
    return bytes;
}

void check_destination(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        throw bad_input("{}: that is a folder, so name a file in it.", path.toStdString());
    }
    if (!info.dir().exists()) {
        throw bad_input("{}: there is no folder {} to put it in.", path.toStdString(),
                        info.path().toStdString());
    }
}

void write_files(const std::vector<FileContents>& files) {
    const auto failure = [](const QSaveFile& file) {
        return system_failure("{}: the file could not be written ({}), and is as it was.",
                              file.fileName().toStdString(), file.errorString().toStdString());
    };
    std::list<QSaveFile> drafts;
    for (const auto& [path, bytes, permissions] : files) {
        check_destination(path);
        QSaveFile& draft = drafts.emplace_back(path);
        // On a full disk, commit() alone can succeed and put a cut-off file in place. A long write
        // shows the failure in its count, and a short one only when it is flushed.
        if (!draft.open(QIODevice::WriteOnly) || draft.write(bytes) != bytes.size() ||
            !draft.flush()) {
            throw failure(draft);
        }
        if (permissions) {
            draft.setPermissions(*permissions);
        }
    }
    for (QSaveFile& draft : drafts) {
        if (!draft.commit()) {
            throw failure(draft);
        }
    }
}

void check_folder_destination(const QString& folder) {
    const QFileInfo info(QDir::cleanPath(folder));
    if (folder.isEmpty() || (info.exists() && !info.isDir())) {
        throw bad_input("{}: that is not a folder, so name one.", folder.toStdString());
    }
    if (!info.exists()) {
        check_destination(info.filePath());
    }
}

void write_folder(const QString& folder, std::vector<FileContents> files) {
    check_folder_destination(folder);
    const QDir place(folder);
    const bool is_new = !place.exists();
    if (is_new && !QDir().mkdir(folder)) {
        throw system_failure("{}: the folder could not be made.", folder.toStdString());
    }
    for (FileContents& file : files) {
        file.path = place.filePath(file.path);
    }
    try {
        write_files(files);
    } catch (const Failure&) {
        if (is_new) {
            QDir().rmdir(folder);
        }
        throw;
    }
}

bool same_file(const QString& a, const QString& b) {
    const auto place_of = [](const QString& path) {
        const QFileInfo info(path);
        return info.exists() ? info.canonicalFilePath()
                             : info.dir().canonicalPath() + '/' + info.fileName();
    };
    return place_of(a) == place_of(b);
}

QString extension_of(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

}  // namespace wend
