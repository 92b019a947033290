#include "wend/files/backups.h"

#include <QFileInfo>
#include <algorithm>

namespace wend {

QString add_numbered_backup(std::vector<FileContents>& files, const QString& source,
                            const QString& stem) {
    const QByteArray bytes = read_file(source);
    for (int number = 1;; ++number) {
        QString path = stem + '.' + QString::number(number) + backup_suffix;
        const QFileInfo earlier(path);
        if (earlier.isSymLink() || std::ranges::count(files, path, &FileContents::path) > 0) {
            continue;
        }
        if (!earlier.exists()) {
            files.insert(files.begin(), {path, bytes, QFile::permissions(source)});
            return path;
        }
        if (earlier.isFile() && earlier.size() == bytes.size() && read_file(path) == bytes) {
            return path;
        }
    }
}

}  // namespace wend
