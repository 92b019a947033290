#include "wend/files/locked_project.h"

#include <QDir>
#include <QFileInfo>

#include "wend/base/failure.h"
#include "wend/files/backups.h"
#include "wend/files/project_file.h"

namespace wend {
namespace {

/// Every name of the file leads to the same lock.
QString lock_path_of(const QString& path) {
    const QFileInfo real(real_path_of(path));
    return real.dir().filePath('.' + real.fileName() + ".lock");
}

bool has_contents(const QString& path) {
    const QFileInfo info(path);
    return info.isFile() && info.size() > 0;
}

}  // namespace

LockedProject::LockedProject(const QString& path) : path_(path), lock_(lock_path_of(path)) {
    check_destination(path);
    // Qt breaks an old lock only if no process holds it, so a slow writer keeps its turn. The age
    // frees the lock of one that died on another machine, or before it could write its name.
    lock_.setStaleLockTime(std::chrono::seconds(2));
    // Qt's own wait sleeps ever longer between tries, up to several seconds.
    while (!lock_.tryLock(std::chrono::milliseconds(50))) {
        if (lock_.error() != QLockFile::LockFailedError) {
            throw system_failure(
                "{}: the file could not be written (its folder is read-only or full), and is as it "
                "was.",
                path.toStdString());
        }
    }
}

Project LockedProject::read() const {
    return open_project(path_);
}

void LockedProject::save(const Project& project, std::vector<FileContents> others) const {
    write(encode_project(project), std::move(others));
}

std::optional<std::string> LockedProject::replace(const Project& project,
                                                  std::vector<FileContents> others) const {
    const QByteArray now = encode_project(project);
    const QString backup = path_ + backup_suffix;
    // The backup may be the last good copy of a project that is damaged or deleted.
    if (has_contents(backup) && !QFileInfo(backup).isSymLink() &&
        (!has_contents(path_) || (displaced_by(now) && read_file(backup) != read_file(path_)))) {
        add_numbered_backup(others, backup, path_);
    }
    std::optional<std::string> note;
    if (displaced_by(now)) {
        note = phrase("The project that was in {} is kept as {}.", path_.toStdString(),
                      add_numbered_backup(others, path_, path_).toStdString());
    }
    write(now, std::move(others));
    return note;
}

std::optional<QByteArray> LockedProject::displaced_by(const QByteArray& now) const {
    QByteArray before = has_contents(path_) ? read_file(path_) : now;
    return before == now ? std::nullopt : std::optional(std::move(before));
}

void LockedProject::write(const QByteArray& now, std::vector<FileContents> others) const {
    if (const std::optional<QByteArray> before = displaced_by(now)) {
        others.push_back({.path = path_ + backup_suffix,
                          .bytes = *before,
                          .permissions = QFile::permissions(path_),
                          .replaces_link = true});
    }
    others.push_back({path_, now});
    write_files(others);
}

}  // namespace wend
