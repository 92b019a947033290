#pragma once

#include <string>
#include <vector>

#include "wend/files/bytes.h"

namespace wend {

/// The files that lie beside a model, and whose names begin with a plain form of its own.
class SidecarFiles {
public:
    explicit SidecarFiles(const QString& model_path);

    /// Returns the name to refer to it by, which has no character that a format takes amiss.
    std::string add(const std::string& ending, QByteArray bytes);

    /// Returns all the files, with the model itself last.
    [[nodiscard]] std::vector<FileContents> with(QByteArray model) &&;

private:
    QString path_;
    QString stem_;
    std::vector<FileContents> files_;
};

}  // namespace wend
