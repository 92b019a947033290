#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Keeps what is slow to make from one run to the next. Whatever is cached can be made again, so a
// cache that cannot be read or written is no failure.

namespace wend {

/// Nothing is cached until this is called, which must be before any thread uses the cache.
void set_cache_folder(std::filesystem::path folder);

/// Returns nothing if the entry is missing or damaged.
[[nodiscard]] std::string read_cached(std::string_view name);

/// Replaces the entry in one step, so that other programs may be reading it.
void write_cached(std::string_view name, std::string_view bytes);

}  // namespace wend
