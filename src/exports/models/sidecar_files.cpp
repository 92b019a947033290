#include "models/sidecar_files.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace wend {

SidecarFiles::SidecarFiles(const QString& model_path)
    : path_(model_path), stem_(QFileInfo(model_path).completeBaseName()) {
    static const QRegularExpression awkward(R"([^\w.-])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    stem_.replace(awkward, "_");
}

std::string SidecarFiles::add(const std::string& ending, QByteArray bytes) {
    const QString name = stem_ + QString::fromStdString(ending);
    files_.push_back({QFileInfo(path_).dir().filePath(name), std::move(bytes)});
    return name.toStdString();
}

std::vector<FileContents> SidecarFiles::with(QByteArray model) && {
    files_.push_back({path_, std::move(model)});
    return std::move(files_);
}

}  // namespace wend
