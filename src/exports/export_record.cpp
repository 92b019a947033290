#include "export_record.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include "wend/base/failure.h"
#include "wend/files/backups.h"

namespace wend {
namespace {

constexpr auto checksum_kind = QCryptographicHash::Md5;

/// The result is empty if the file cannot be read.
QString checksum_of_file(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(checksum_kind);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : "";
}

/// The result is empty if the file cannot be read.
QByteArray head_of(const QString& path, qint64 length) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(length) : "";
}

}  // namespace

std::vector<std::string> protect_artists_files(std::vector<FileContents>& files, MainFile main) {
    const QFileInfo main_file(files.back().path);
    const QString record_path = main_file.dir().filePath(".wendscape-exports");
    QJsonObject record = QJsonDocument::fromJson(head_of(record_path, 1 << 24)).object();
    // An export may be here without its record. Its main file begins by naming us, but nothing
    // tells which of its files the artist has changed.
    const bool is_unrecorded_export = !record.contains(main_file.fileName()) &&
                                      head_of(main_file.filePath(), 32).contains("Wendscape");

    QStringList changed;
    for (FileContents& file : files) {
        const QFileInfo there(file.path);
        const QString name =
            QDir(main_file.absolutePath()).relativeFilePath(there.absoluteFilePath());
        const QString fresh = QCryptographicHash::hash(file.bytes, checksum_kind).toHex();
        const QString recorded = record.value(name).toString();
        record[name] = fresh;
        file.replaces_link = &file != &files.back() || main == MainFile::named_by_us;
        if ((!file.replaces_link && recorded.isEmpty()) || !there.isFile() || there.size() == 0) {
            continue;
        }
        const QString found = checksum_of_file(file.path);
        if (found == fresh || found == recorded) {
            continue;
        }
        if (recorded.isEmpty() && !is_unrecorded_export) {
            throw bad_input(
                "{}: no export wrote this file, and this one would replace it, so move it or "
                "export somewhere else.",
                file.path.toStdString());
        }
        changed << file.path;
    }

    std::vector<std::string> notes;
    for (const QString& path : changed) {
        notes.push_back(phrase("{} may hold changes of yours, and is kept as {}.",
                               path.toStdString(),
                               add_numbered_backup(files, path, path).toStdString()));
    }
    files.push_back(
        {.path = record_path, .bytes = QJsonDocument(record).toJson(), .replaces_link = true});
    return notes;
}

}  // namespace wend
