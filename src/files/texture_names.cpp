// Tells the maps of a texture apart by the words that libraries and painting tools put in their
// names.

#include <QDir>
#include <QRegularExpression>

#include "wend/files/bytes.h"
#include "wend/files/pictures.h"
#include "wend/files/textures.h"

namespace wend {
namespace {

/// These are in the order of `MapKind`. An underscore stands for any separator, or for none.
constexpr std::array<const char*, map_kind_names.size()> kind_words{
    "base_colou?r|diffuse_colou?r|colou?r|col|diffuse|diff|albedo|alb|bc|d",
    "(?:normals?|normal_map|norm|nor|nrm|nml|n)(?:_(?:opengl|ogl|gl))?",
    "(?:normals?|norm|nor|nrm)_(?:directx|dx)",
    "roughness|rough|rgh|r",
    "glossiness|gloss|smoothness",
    "ambient_occlusion|occlusion|occ|ao",
    "occlusion_roughness_metallic|occlusion_roughness|arm|orm"};

struct TextureName {
    std::optional<MapKind> kind;
    QString stem;  ///< It is the rest of the name, which all the maps of a texture share.
};

/// The word that ends last counts, so that "rough_wood_diff" is a colour map.
TextureName parsed(const QFileInfo& file) {
    static const QRegularExpression separators("[-_. ]");
    const QString name = file.completeBaseName().toLower().replace(separators, "_");
    TextureName best{.stem = name};
    std::pair<qsizetype, qsizetype> best_span;
    static const auto patterns = [] {
        std::array<QRegularExpression, kind_words.size()> all;
        std::ranges::transform(kind_words, all.begin(), [](const char* words) {
            return QRegularExpression("(?:^|_)(?:" + QString(words).replace('_', "_?") +
                                      ")(?=$|_)");
        });
        return all;
    }();
    for (std::size_t kind = 0; kind < patterns.size(); ++kind) {
        for (const QRegularExpressionMatch& match : patterns.at(kind).globalMatch(name)) {
            if (const std::pair span(match.capturedEnd(), match.capturedLength());
                span > best_span) {
                best_span = span;
                best = {static_cast<MapKind>(kind),
                        QString(name).remove(match.capturedStart(), match.capturedLength())};
            }
        }
    }
    return best;
}

}  // namespace

std::map<MapKind, QString> texture_files_beside(const QString& path) {
    const QFileInfo given(path);
    const TextureName own = parsed(given);
    const QString whole_name =
        given.completeBaseName().toLower().replace(QRegularExpression("[-. ]"), "_");
    std::map<MapKind, QString> same_stem;
    std::map<MapKind, QString> under_whole_name;
    const QStringList extensions = picture_formats();
    for (const QFileInfo& file : given.dir().entryInfoList(QDir::Files, QDir::Name)) {
        if (!extensions.contains(extension_of(file.fileName()))) {
            continue;
        }
        const TextureName name = parsed(file);
        const MapKind kind = name.kind.value_or(MapKind::colour);
        for (const auto& [stem, files] :
             {std::pair(own.stem, &same_stem), {whole_name, &under_whole_name}}) {
            // Of two files of one kind, that in the same format as the given one is taken.
            if (name.stem == stem && (!files->contains(kind) || file.suffix() == given.suffix())) {
                (*files)[kind] = file.filePath();
            }
        }
    }

    // A picture such as "rough_wood" has a map's word in its name, and yet is the colour.
    const bool is_colour =
        !own.kind || own.kind == MapKind::colour || !same_stem.contains(MapKind::colour);
    std::map<MapKind, QString> files =
        is_colour && own.kind != MapKind::colour ? under_whole_name : same_stem;
    files[is_colour ? MapKind::colour : *own.kind] = path;
    if (files.contains(MapKind::normal)) {
        files.erase(MapKind::normal_dx);
    }
    return files;
}

}  // namespace wend
