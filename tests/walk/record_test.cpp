#include <filesystem>
#include <fstream>
#include <sstream>

#include "wend/base/random.h"
#include "wend/walk/walk_record.h"

#include "support/catch.h"

namespace wend {
namespace {

TEST_CASE("a walk's record writes no minus sign before a zero") {
    const auto path = std::filesystem::temp_directory_path() / std::to_string(fresh_seed());
    WalkRecord(path).add(0.0, {.position = {-0.0001F, 1.6F, -2.0F}}, WalkEvent{});
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    std::filesystem::remove(path);
    CHECK_THAT(text.str(), says("\n0.000,0.000,1.600,-2.000,0.00,0.00,0.00,"));
}

}  // namespace
}  // namespace wend
