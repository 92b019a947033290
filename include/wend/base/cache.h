#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "wend/base/grid.h"

// Keeps what is slow to make from one run to the next. Whatever is cached can be made again, so a
// cache that cannot be read or written is no failure.

namespace wend {

/// Nothing is cached until this is called, which must be before any thread uses the cache.
void set_cache_folder(std::filesystem::path folder);

/// Returns nothing if the entry is missing or damaged, or if another version of the source made it.
[[nodiscard]] std::string read_cached(std::string_view name);

/// Replaces the entry in one step, so that other programs may be reading it.
void write_cached(std::string_view name, std::string_view bytes);

/// These two put plain values into an entry and take them out again, in the same order.
template <typename T>
void append_bytes(std::string& bytes, std::span<const T> values) {
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template <typename T>
void take_bytes(std::string_view& bytes, std::span<T> values) {
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(values.data()), values.size_bytes()));
}

template <typename T>
void append_grid(std::string& bytes, const Grid<T>& grid) {
    const glm::ivec2 size = grid.size();
    append_bytes(bytes, std::span(&size, 1));
    append_bytes(bytes, grid.values());
}

template <typename T>
[[nodiscard]] Grid<T> take_grid(std::string_view& bytes) {
    glm::ivec2 size(0);
    take_bytes(bytes, std::span(&size, 1));
    Grid<T> grid(size);
    take_bytes(bytes, grid.values());
    return grid;
}

}  // namespace wend
