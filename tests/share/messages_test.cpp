#include "messages.h"

#include "support/catch.h"

namespace wend {
namespace {

std::string name_read_from(const std::string& json) {
    return std::get<JoinMessage>(read_message(R"({"type":"join","name":")" + json + "\"}").value())
        .name;
}

TEST_CASE("a name becomes one short line, and is otherwise left as typed") {
    CHECK(name_read_from("<b>Zoë</b> & 迷路") == "<b>Zoë</b> & 迷路");
    CHECK(name_read_from(R"( a\r\n\u001b[2Jb\u202ec\u0000 )") == "a [2Jb c");
    CHECK(name_read_from(" ") == "Visitor");
    CHECK(name_read_from(std::string(31, 'a') + "🌳🌳") == std::string(31, 'a') + "🌳");
}

TEST_CASE("a malformed message is refused") {
    const std::string head = R"({"type":"pose","feet":0,"hands":[null,null],"head":)";
    REQUIRE(read_message(head + "[1,2,3,0,0,0,1]}"));
    for (const std::string& text : std::vector<std::string>{
             "", "null", "[]", "{}", R"({"type":1})", R"({"type":"edit"})", R"({"type":"join"})",
             R"({"type":"join","name":"a","token":5})", "{\"type\":\"join\",\"name\":\"\xff\"}",
             std::string(1000, '['), head + "[1,2,3]}", head + "[1,2,3,0,0,0,0]}",
             head + "[1e99,2,3,0,0,0,1]}", head + "[true,2,3,0,0,0,1]}",
             head + "[1,2,3,0,0,0,1,0]}", head + R"([1,2,3,0,0,0,1],"event":"=cmd"})",
             head + "[1,2,3,0,0,0,1]}" + std::string(1024, ' ')}) {
        CAPTURE(text);
        CHECK_FALSE(read_message(text));
    }
}

}  // namespace
}  // namespace wend
