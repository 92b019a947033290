// Finds the files that a model is made of, on the disk or among those that a project stores.

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"
#include "wend/files/failure_place.h"
#include "wend/files/models.h"

#include "gltf_scene.h"

namespace wend {
namespace {

/// Returns the file that a model in `folder` means by `uri`.
QString path_beside(const QDir& folder, const std::string& uri) {
    static const QRegularExpression absolute("^([a-z][a-z0-9+.-]*:|/)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString name =
        QUrl::fromPercentEncoding(QByteArray::fromStdString(uri)).replace('\\', '/');
    const QString path = QDir::cleanPath(folder.absoluteFilePath(name));
    const bool leads_up = QDir::cleanPath(name).startsWith("../");
    if (!leads_up && !name.contains(absolute) && !QFileInfo::exists(path)) {
        throw bad_input(R"(it uses "{}", which is missing from its folder.)", name.toStdString());
    }
    if (leads_up || name.contains(absolute) || !is_inside(folder.path(), path)) {
        throw bad_input(R"(it uses "{}", which is outside its own folder, so export it as a .glb.)",
                        uri);
    }
    return path;
}

}  // namespace

bool is_model_file(const QString& path) {
    return extension_of(path) == "glb" || extension_of(path) == "gltf";
}

ImportedModel read_model(const QString& path) {
    std::int64_t size = 0;
    const auto read = [&](const QString& file) {
        size += QFileInfo(file).size();
        if (size > max_model_bytes) {
            throw bad_input("{}: the model is past the limit of {} MiB.", file.toStdString(),
                            max_model_bytes >> 20);
        }
        return read_file(file).toStdString();
    };
    ImportedModel model{QFileInfo(path).fileName().toStdString(), read(path)};
    naming_failures(path.toStdString(), [&] {
        model.model = decode_gltf(*model.file, [&](const std::string& uri) {
            if (!model.beside.contains(uri)) {
                model.beside[uri] = read(path_beside(QFileInfo(path).absoluteDir(), uri));
            }
            return model.beside[uri];
        });
    });
    return model;
}

ImportedModel decoded(ImportedModel files) {
    files.model = decode_gltf(*files.file, [&](const std::string& uri) {
        if (!files.beside.contains(uri)) {
            throw bad_input(R"(it uses "{}", which was not stored with it.)", uri);
        }
        return files.beside.at(uri);
    });
    return files;
}

}  // namespace wend
