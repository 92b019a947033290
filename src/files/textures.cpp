#include "wend/files/textures.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>

#include <glm/geometric.hpp>

#include "wend/base/failure.h"
#include "wend/base/parallel.h"
#include "wend/files/bytes.h"
#include "wend/files/pictures.h"
#include "wend/materials/tiling.h"

namespace wend {
namespace {

using MapPictures = std::map<MapKind, Picture>;

/// Every device takes a texture of this many pixels a side.
constexpr int largest_map_side = 4096;

void require_texture_size(QSize size, const QString& name) {
    if (std::max(size.width(), size.height()) > max_texture_side) {
        throw bad_input(
            "{}: {}x{} pixels is past the limit of {} a side for a texture, so scale it down.",
            name.toStdString(), size.width(), size.height(), max_texture_side);
    }
}

/// A material's maps are square, so an oblong picture is repeated until it nearly is.
Picture decode_map(const std::string& file, const QString& name) {
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(file.data(), std::ssize(file)));
    if (const QImageReader reader(&buffer); reader.format() != "svg" && reader.format() != "pdf") {
        require_texture_size(reader.size(), name);
    }
    const Picture whole = decode_picture(buffer.data(), name);
    require_texture_size({whole.width(), whole.height()}, name);

    const int longer = std::max(whole.width(), whole.height());
    const glm::ivec2 repeats =
        glm::min(glm::round(static_cast<float>(longer) / glm::vec2(whole.size())), 16.0F);
    const glm::ivec2 size = glm::min(whole.size(), largest_map_side / repeats);
    const Picture tile = picture_of(
        image_of(whole).scaled(size.x, size.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    Picture square(size * repeats);
    for_each_place(square.size(), [&](glm::ivec2 at) { square[at] = tile[at % size]; });
    return square;
}

/// Tells a DirectX normal map from an OpenGL one, as many files' names do not. The slopes of a real
/// surface have no curl, and that holds for only one direction of the green channel.
bool has_green_down(const Picture& normals) {
    std::int64_t agreement = 0;
    for_each_place(glm::ivec2(1), normals.size() - 1, [&](glm::ivec2 at) {
        const int red_downward = normals[at + grid_sides[1]].r - normals[at + grid_sides[3]].r;
        const int green_rightward = normals[at + grid_sides[0]].g - normals[at + grid_sides[2]].g;
        agreement += std::int64_t{red_downward} * green_rightward;
    });
    return agreement > 0;
}

bool looks_like_normals(const Picture& picture) {
    const auto is_a_normal = [](Colour texel) {
        return texel.b > 150 &&
               std::abs(glm::length(2.0F * glm::vec3(channels_of(texel)) - 1.0F) - 1.0F) < 0.15F;
    };
    return 10 * std::ranges::count_if(picture.values(), is_a_normal) >
           9 * std::ssize(picture.values());
}

Maps maps_of(MapPictures pictures) {
    Maps maps{std::move(pictures[MapKind::colour]), std::move(pictures[MapKind::normal]),
              std::move(pictures[MapKind::packed])};
    if (maps.normals.empty()) {
        maps.normals = std::move(pictures[MapKind::normal_dx]);
        for (Colour& texel : maps.normals.values()) {
            texel.g = 255 - texel.g;
        }
    }
    Picture& packed = maps.occlusion_roughness;
    for (const MapKind kind : {MapKind::gloss, MapKind::roughness, MapKind::occlusion}) {
        if (const Picture& grey = pictures[kind]; !grey.empty()) {
            packed = stretched_to(packed, glm::max(packed.size(), grey.size()), {255, 230, 0});
            const Picture fitted = stretched_to(grey, packed.size(), {});
            for_each_place(packed.size(), [&](glm::ivec2 at) {
                (kind == MapKind::occlusion ? packed[at].r : packed[at].g) =
                    kind == MapKind::gloss ? 255 - fitted[at].g : fitted[at].g;
            });
        }
    }
    return maps;
}

/// `name_of` gives the name of a kind's file, for messages.
template <typename NameOf>
MapPictures decode_maps(const std::map<MapKind, Shared<std::string>>& files,
                        const NameOf& name_of) {
    std::vector<std::pair<MapKind, Picture>> pictures;
    pictures.reserve(files.size());
    for (const auto& [kind, file] : files) {
        pictures.emplace_back(kind, Picture());
    }
    parallel_for(static_cast<int>(pictures.size()), [&](int i) {
        pictures[i].second = decode_map(*files.at(pictures[i].first), name_of(pictures[i].first));
    });
    return {std::make_move_iterator(pictures.begin()), std::make_move_iterator(pictures.end())};
}

}  // namespace

TextureSet texture_of(std::string name, std::map<MapKind, Shared<std::string>> files) {
    Maps maps = maps_of(decode_maps(files, [](MapKind kind) {
        return QString::fromUtf8(QByteArrayView(map_kind_names.at(static_cast<std::size_t>(kind))));
    }));
    return {std::move(name), std::move(files), std::move(maps)};
}

TextureSet read_texture(const QString& path) {
    const std::map<MapKind, QString> paths = texture_files_beside(path);
    std::map<MapKind, Shared<std::string>> files;
    for (const auto& [kind, file] : paths) {
        files[kind] = read_file(file).toStdString();
    }
    MapPictures pictures = decode_maps(files, [&](MapKind kind) { return paths.at(kind); });
    if (paths.size() == 1 && path.contains("nor", Qt::CaseInsensitive) &&
        looks_like_normals(pictures.at(MapKind::colour))) {
        throw bad_input(
            "{}: this is a normal map, and no picture of its colour lies beside it. Give that one "
            "instead.",
            path.toStdString());
    }
    if (paths.contains(MapKind::normal) &&
        !QFileInfo(paths.at(MapKind::normal))
             .completeBaseName()
             .contains(
                 QRegularExpression("gl($|[-_. ])", QRegularExpression::CaseInsensitiveOption)) &&
        has_green_down(pictures.at(MapKind::normal))) {
        files[MapKind::normal_dx] = files.extract(MapKind::normal).mapped();
        pictures[MapKind::normal_dx] = std::exchange(pictures[MapKind::normal], {});
    }
    return {QFileInfo(paths.at(MapKind::colour)).fileName().toStdString(), std::move(files),
            maps_of(std::move(pictures))};
}

}  // namespace wend
