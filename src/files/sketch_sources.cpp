#include "wend/files/sketch_sources.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include "wend/files/pictures.h"

namespace wend {
namespace {

#ifdef _WIN32
constexpr auto link_suffix = ".lnk";  ///< Qt makes a shortcut there, which needs this.
#else
constexpr auto link_suffix = "";
#endif

/// Returns a symbolic link to the source. It is named after the pixels, which tell one client's
/// photo.jpg from another's and stay the same when the project is copied or renamed.
QFileInfo link_to_source_of(const SketchRecipe& recipe) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArrayView(recipe.source));
    hash.addData(QByteArrayView(std::as_bytes(recipe.drawing.picture().values())));
    return QFileInfo(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                     "/wendscape/sources/" + hash.result().toHex() + link_suffix);
}

}  // namespace

SketchRecipe with_source_remembered(SketchRecipe recipe) {
    const QFileInfo source(QString::fromStdString(recipe.source));
    recipe.source = source.fileName().toStdString();
    if (source.isAbsolute() && source.isFile()) {
        // If this fails, Reload asks for the file.
        const QFileInfo link = link_to_source_of(recipe);
        link.dir().mkpath(".");
        QFile::remove(link.filePath());
        QFile::link(source.filePath(), link.filePath());
    }
    return recipe;
}

std::optional<QString> remembered_source(const SketchRecipe& recipe) {
    const QFileInfo link = link_to_source_of(recipe);
    return link.isFile() ? std::optional(link.symLinkTarget()) : std::nullopt;
}

SketchRecipe with_picture_file(SketchRecipe recipe, const QString& path,
                               std::vector<std::string>& notes) {
    recipe.drawing = Drawing(read_picture(path, &notes));
    recipe.source = QFileInfo(path).absoluteFilePath().toStdString();
    return with_source_remembered(std::move(recipe));
}

}  // namespace wend
