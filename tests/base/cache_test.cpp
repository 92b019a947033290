#include "wend/base/cache.h"

#include <cstdlib>

#include "support/catch.h"

namespace wend {
namespace {

TEST_CASE("the cache gives back what it was given, and nothing that is damaged") {
    const auto folder = std::filesystem::path(std::getenv("XDG_DATA_HOME")) / "new" / "cache";
    const std::string bytes("a\0b\r\n\xFF", 6);
    write_cached("entry", bytes);
    CHECK(read_cached("entry").empty());

    set_cache_folder(folder);
    write_cached("entry", bytes);
    CHECK(read_cached("entry") == bytes);
    CHECK(read_cached("other").empty());
    CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == 1);
    for (auto size = std::filesystem::file_size(folder / "entry"); size-- > 0;) {
        std::filesystem::resize_file(folder / "entry", size);
        CHECK(read_cached("entry").empty());
    }

    set_cache_folder(folder / "entry" / "not a folder");
    write_cached("entry", bytes);
    CHECK(read_cached("entry").empty());
    set_cache_folder({});
}

}  // namespace
}  // namespace wend
