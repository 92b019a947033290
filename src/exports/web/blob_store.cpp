#include "blob_store.h"

#include <QCryptographicHash>

#include <meshoptimizer.h>

#include "wend/base/parallel.h"

namespace wend {
namespace {

// The viewer's unpack.ts reads these layouts.
constexpr float steps_a_unit = 1024.0F;

struct PackedSurface {
    glm::ivec2 uv;
    glm::i8vec4 normal;
    Colour colour;
};

struct PackedCopy {
    glm::ivec4 place_and_scale;
    glm::i8vec4 slope;
    glm::u8vec4 tint_and_turn;
};

/// Qt puts the length before zlib's own stream.
QByteArray deflated(QByteArrayView bytes) {
    return qCompress(reinterpret_cast<const uchar*>(bytes.data()), bytes.size(), 5).mid(4);
}

}  // namespace

std::string BlobStore::add(QByteArrayView raw, const std::function<QByteArray()>& pack) {
    std::string name =
        QCryptographicHash::hash(raw, QCryptographicHash::Sha1).toHex().toStdString();
    const auto known = earlier_.find(name);
    const QByteArray bytes = known == earlier_.end() ? pack() : known->second;
    const std::scoped_lock lock(mutex_);
    blobs_[name] = bytes;
    return name;
}

template <typename Row>
nlohmann::json BlobStore::add_rows(std::span<const Row> rows) {
    const QByteArrayView raw(reinterpret_cast<const char*>(rows.data()),
                             static_cast<qsizetype>(rows.size_bytes()));
    const auto pack = [&] {
        std::vector<unsigned char> coded(meshopt_encodeVertexBufferBound(rows.size(), sizeof(Row)));
        coded.resize(meshopt_encodeVertexBuffer(coded.data(), coded.size(), rows.data(),
                                                rows.size(), sizeof(Row)));
        return deflated(QByteArrayView(coded.data(), std::ssize(coded)));
    };
    return {{"blob", add(raw, pack)}, {"count", rows.size()}, {"stride", sizeof(Row)}};
}

nlohmann::json BlobStore::add_file(const QByteArray& bytes) {
    return bytes.isEmpty() ? nlohmann::json() : nlohmann::json(add(bytes, [&] { return bytes; }));
}

nlohmann::json BlobStore::add_text(const QByteArray& text) {
    return add(text, [&] { return deflated(text); });
}

nlohmann::json BlobStore::add_mesh(const Mesh& mesh, Attributes attributes) {
    // Both codecs do best when the vertices are in the order of their first use.
    std::vector<std::uint32_t> indices(mesh.indices.size());
    meshopt_optimizeVertexCache(indices.data(), mesh.indices.data(), indices.size(),
                                mesh.vertices.size());
    std::vector<Vertex> vertices(mesh.vertices.size());
    vertices.resize(meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(),
                                                mesh.vertices.data(), vertices.size(),
                                                sizeof(Vertex)));

    std::vector<glm::ivec3> positions;
    std::vector<PackedSurface> surfaces;
    for (const Vertex& vertex : vertices) {
        positions.emplace_back(glm::round(vertex.position * steps_a_unit));
        surfaces.push_back({glm::round(vertex.uv * steps_a_unit),
                            glm::vec4(glm::round(31.0F * vertex.normal) * 4.0F, 0.0F),
                            vertex.colour});
    }
    const auto pack_indices = [&] {
        std::vector<unsigned char> coded(
            meshopt_encodeIndexBufferBound(indices.size(), vertices.size()));
        coded.resize(
            meshopt_encodeIndexBuffer(coded.data(), coded.size(), indices.data(), indices.size()));
        return deflated(QByteArrayView(coded.data(), std::ssize(coded)));
    };
    const QByteArrayView raw(reinterpret_cast<const char*>(indices.data()),
                             std::ssize(indices) * 4);
    return {
        {"indices", {{"blob", add(raw, pack_indices)}, {"count", indices.size()}, {"stride", 4}}},
        {"positions", add_rows<glm::ivec3>(positions)},
        {"surfaces",
         attributes == Attributes::all ? add_rows<PackedSurface>(surfaces) : nlohmann::json()}};
}

nlohmann::json BlobStore::add_copies(std::span<const Scattered> copies) {
    std::vector<PackedCopy> rows;
    rows.reserve(copies.size());
    for (const Scattered& copy : copies) {
        rows.push_back(
            {glm::round(glm::vec4(copy.at, copy.scale) * 128.0F),
             glm::round(glm::vec4(glm::clamp(copy.slope, -1.9F, 1.9F) * 64.0F, 0.0F, 0.0F)),
             glm::vec4(glm::min(copy.tint * 64.0F, 255.0F), 255.0F * glm::fract(copy.turns))});
    }
    return add_rows<PackedCopy>(rows);
}

nlohmann::json BlobStore::add_texels(const Picture& picture, int layers) {
    // An edit to one part of the map changes only a few bands.
    constexpr std::size_t band_texels = 1U << 16U;
    const std::span<const Colour> texels = picture.values();
    std::vector<nlohmann::json> bands((texels.size() + band_texels - 1) / band_texels);
    parallel_for(static_cast<int>(bands.size()), [&](int band) {
        const std::span<const Colour> rest = texels.subspan(band * band_texels);
        bands[band] = add_rows(rest.first(std::min(band_texels, rest.size())));
    });
    return {{"width", picture.width()},
            {"height", picture.height() / layers},
            {"layers", layers},
            {"bands", bands}};
}

}  // namespace wend
