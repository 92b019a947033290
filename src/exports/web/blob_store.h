#pragma once

#include <functional>
#include <mutex>

#include <nlohmann/json.hpp>

#include "wend/baking/realtime.h"
#include "wend/exports/web.h"

namespace wend {

/// Packs what the viewer needs into blobs. Each method returns the JSON by which the manifest
/// refers to it, and any thread may call one.
class BlobStore {
public:
    /// Whatever `earlier` holds is not packed again.
    explicit BlobStore(Blobs earlier) : earlier_(std::move(earlier)) {}

    /// Stores a file that is already compressed. Returns null if it is empty.
    nlohmann::json add_file(const QByteArray& bytes);
    nlohmann::json add_text(const QByteArray& text);

    enum class Attributes : std::uint8_t { positions, all };
    nlohmann::json add_mesh(const Mesh& mesh, Attributes attributes);
    nlohmann::json add_copies(std::span<const Scattered> copies);

    /// Stores a picture without loss. It is a stack of `layers` pictures, from the top down.
    nlohmann::json add_texels(const Picture& picture, int layers);

    [[nodiscard]] const Blobs& blobs() const { return blobs_; }

private:
    std::string add(QByteArrayView raw, const std::function<QByteArray()>& pack);

    template <typename Row>
    nlohmann::json add_rows(std::span<const Row> rows);

    Blobs earlier_;
    Blobs blobs_;
    std::mutex mutex_;
};

[[nodiscard]] inline nlohmann::json json_of(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

}  // namespace wend
