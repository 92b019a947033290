#include "wend/files/bytes.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QUuid>
#include <cerrno>
#include <filesystem>
#include <list>

#include "wend/base/failure.h"

#include "deferred_interrupts.h"

namespace wend {
namespace {

/// A file's new contents, written beside its place.
class Draft {
public:
    explicit Draft(const FileContents& contents) : path_(contents.path), file_(contents.path) {
        // QSaveFile always follows a link, so it gets a spare name, which is then moved over it.
        if (contents.replaces_link && QFileInfo(path_).isSymLink()) {
            file_.setFileName(path_ + '.' + QUuid::createUuid().toString(QUuid::Id128));
        }
        check_destination(file_.fileName());
        if (!file_.open(QIODevice::WriteOnly)) {
            throw failure(file_.errorString().toStdString());
        }
        // On a full disk, commit() alone can succeed and put a cut-off file in place. A long write
        // shows the failure in its count, and a short one only when it is flushed. Qt gives no
        // reason for a write that stops part of the way, but errno has it.
        if (file_.write(contents.bytes) != contents.bytes.size() || !file_.flush()) {
            throw failure(std::generic_category().message(errno));
        }
        if (contents.permissions) {
            file_.setPermissions(*contents.permissions);
        }
    }

    void commit() {
        if (!file_.commit()) {
            throw failure(file_.errorString().toStdString());
        }
        std::error_code error;
        if (file_.fileName() != path_) {
            std::filesystem::rename(QFileInfo(file_.fileName()).filesystemFilePath(),
                                    QFileInfo(path_).filesystemFilePath(), error);
        }
        if (error) {
            QFile::remove(file_.fileName());
            throw failure(error.message());
        }
    }

private:
    [[nodiscard]] Failure failure(const std::string& reason) const {
        return system_failure("{}: the file could not be written ({}), and is as it was.",
                              path_.toStdString(), reason);
    }

    QString path_;
    QSaveFile file_;
};

}  // namespace

QByteArray read_file(const QString& path) {
    const std::string name = path.toStdString();
    const QFileInfo info(path);
    if (!info.exists()) {
        throw bad_input("{}: there is no such file.", name);
    }
    if (!info.isFile()) {
        throw bad_input("{}: that is {}, not a file.", name,
                        info.isDir() ? phrase("a folder") : phrase("a device or a pipe"));
    }
    if (info.size() > max_file_size) {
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
    const DeferredInterrupts deferred;
    std::list<Draft> drafts;
    for (const FileContents& file : files) {
        drafts.emplace_back(file);
    }
    for (Draft& draft : drafts) {
        draft.commit();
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

void write_folder(const QString& folder, const std::vector<FileContents>& files) {
    check_folder_destination(folder);
    const DeferredInterrupts deferred;
    QStringList wanted{folder};
    for (const FileContents& file : files) {
        wanted << QFileInfo(file.path).path();
    }
    QStringList made;
    try {
        for (const QString& path : wanted) {
            if (!QDir(path).exists()) {
                check_folder_destination(path);
                if (!QDir().mkdir(path)) {
                    throw system_failure("{}: the folder could not be made.", path.toStdString());
                }
                made.prepend(path);
            }
        }
        write_files(files);
    } catch (const Failure&) {
        for (const QString& path : made) {
            QDir().rmdir(path);
        }
        throw;
    }
}

QString real_path_of(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath()
                         : info.dir().canonicalPath() + '/' + info.fileName();
}

bool is_inside(const QString& folder, const QString& path) {
    return real_path_of(path).startsWith(
        QDir(QDir(folder).canonicalPath()).filePath("_").chopped(1));
}

bool same_file(const QString& a, const QString& b) {
    return real_path_of(a) == real_path_of(b);
}

QString extension_of(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

}  // namespace wend
