#include "wend/base/cache.h"

#include <fstream>
#include <random>
#include <sstream>

#include <fmt/format.h>

#include "source_hash.h"

namespace wend {
namespace {

std::filesystem::path& cache_folder() {
    static std::filesystem::path folder;
    return folder;
}

/// An entry begins with this. It covers the bytes, because a driver may crash on a damaged pipeline
/// cache, and the source, because other code may make something else of the same inputs.
std::string checksum_of(std::string_view bytes) {
    return fmt::format("{}{:016x}", source_hash, std::hash<std::string_view>()(bytes));
}

}  // namespace

void set_cache_folder(std::filesystem::path folder) {
    cache_folder() = std::move(folder);
}

std::string read_cached(std::string_view name) {
    if (cache_folder().empty()) {
        return {};
    }
    std::ostringstream whole;
    whole << std::ifstream(cache_folder() / name, std::ios::binary).rdbuf();
    const std::string_view entry = whole.view();
    const std::string_view bytes = entry.substr(std::min(checksum_of({}).size(), entry.size()));
    return entry.starts_with(checksum_of(bytes)) ? std::string(bytes) : std::string();
}

void write_cached(std::string_view name, std::string_view bytes) {
    if (cache_folder().empty()) {
        return;
    }
    std::error_code ignored;
    std::filesystem::create_directories(cache_folder(), ignored);
    const auto draft = cache_folder() / fmt::format("{}.{:x}", name, std::random_device()());
    std::ofstream(draft, std::ios::binary) << checksum_of(bytes) << bytes;
    std::filesystem::rename(draft, cache_folder() / name, ignored);
    std::filesystem::remove(draft, ignored);
}

}  // namespace wend
