#include "cached_maps.h"

#include <cstring>
#include <optional>
#include <utility>

#include "wend/base/cache.h"

namespace wend {
namespace {

/// An entry begins with a hash of the painters' source, so that no other version's is read.
constexpr std::string_view painters_version = WEND_PAINTERS_HASH;

constexpr std::array every_map{&Maps::colour, &Maps::normals, &Maps::occlusion_roughness};

template <typename T>
void append_bytes(std::string& bytes, std::span<const T> values) {
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template <typename T>
void take_bytes(std::string_view& bytes, std::span<T> values) {
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(values.data()), values.size_bytes()));
}

std::string bytes_of(const Maps& maps) {
    std::string bytes(painters_version);
    for (const auto map : every_map) {
        const glm::ivec2 size = (maps.*map).size();
        append_bytes(bytes, std::span(&size, 1));
        append_bytes(bytes, (maps.*map).values());
    }
    return bytes;
}

Maps maps_from(std::string_view bytes) {
    bytes.remove_prefix(painters_version.size());
    Maps maps;
    for (const auto map : every_map) {
        glm::ivec2 size(0);
        take_bytes(bytes, std::span(&size, 1));
        maps.*map = Picture(size);
        take_bytes(bytes, (maps.*map).values());
    }
    return maps;
}

}  // namespace

SharedMaps cached_on_disk(const std::string& name, const SharedMaps& painted) {
    return SharedMaps([entry = name + ".maps", source = std::optional(painted)]() mutable {
        const std::string bytes = read_cached(entry);
        const bool is_cached = bytes.starts_with(painters_version);
        Maps maps = is_cached ? maps_from(bytes) : **source;
        if (!is_cached) {
            write_cached(entry, bytes_of(maps));
        }
        source.reset();  // This frees its copy of the pictures.
        return maps;
    });
}

}  // namespace wend
