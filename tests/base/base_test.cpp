#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include "wend/base/failure.h"
#include "wend/base/geometry.h"
#include "wend/base/parallel.h"
#include "wend/base/random.h"
#include "wend/base/setting.h"

#include "support/catch.h"

namespace wend {
namespace {

TEST_CASE("a number setting refuses what is not a number in its range, and says what is") {
    float width = 2.0F;
    const Setting setting{"width", "Width", NumberField{&width, 0.1, 50}, "m"};
    for (const char* text : {"nan", "inf", "-inf", "", " ", "two", "2m", "1,5", "0", "-1", "50.01",
                             "1e99", "++2", "+ 2"}) {
        CAPTURE(text);
        CHECK_THROWS_WITH(assign(setting, text), says("width must be a number from 0.1 to 50 m"));
        CHECK(width == 2.0F);
    }
    for (const auto& [text, value] : {std::pair("0.1", 0.1F), {"50", 50.0F}, {" +2.5 ", 2.5F}}) {
        assign(setting, text);
        CHECK(width == value);
    }
    width = std::nanf("");
    CHECK_THROWS_AS(validate({setting}), Failure);
}

TEST_CASE("every kind of setting reads what it writes, and is unchanged by junk") {
    enum class Fruit : std::uint8_t { fig, plum };
    static constexpr std::array<std::string_view, 2> fruits{"fig", "plum"};
    int count = 1;
    glm::ivec2 cells(1);
    glm::vec2 place(0.0F);
    std::optional<int> level;
    std::uint64_t seed = 0;
    bool on = false;
    Fruit fruit = Fruit::fig;
    struct Case {
        decltype(Setting::field) field;
        std::string good;
        std::vector<std::string> bad;
    };
    for (const Case& one : std::vector<Case>{
             {CountField{&count, 1, 9}, "9", {"0", "10", "1.5", "99999999999"}},
             {CountPairField{&cells, 1, 99}, "20x15", {"20", "20x", "x15", "0x5", "2x3x4", "2,3"}},
             {NumberPairField{{&place, -9, 9}, ','}, "-1.5,0.1", {"1", "1,nan", "1x2", "1,10"}},
             {AutomaticField{&level, 0, 255}, "128", {"256", "Auto"}},
             {AutomaticField{&level, 0, 255}, "auto", {"-1"}},
             {SeedField{&seed}, "9007199254740991", {"9007199254740992", "-1", "1e3"}},
             {SwitchField{&on}, "yes", {"1", ""}},
             {ChoiceField{&fruit, fruits}, "plum", {"pear", "1"}}}) {
        const Setting setting{"key", "Label", one.field};
        assign(setting, one.good);
        for (const std::string& text : one.bad) {
            CHECK_THROWS_WITH(assign(setting, text), says("not \"" + text + "\""));
        }
        CHECK(text_of(setting) == one.good);
    }
    CHECK(cells == glm::ivec2(20, 15));
    CHECK(fruit == Fruit::plum);
}

TEST_CASE("a translation may reorder its fields, and one with wrong fields is passed over") {
    translate_with([](std::string_view english) {
        return std::string(english == "{} of {}" ? "{1} no {0}" : "{} {} {");
    });
    CHECK(phrase("{} of {}", 1, 2) == "2 no 1");
    CHECK(phrase("only {}", 1) == "only 1");
    translate_with(nullptr);
}

TEST_CASE("directions agree with the library's sine and cosine") {
    for (int step = -300; step <= 300; ++step) {
        const float turns = static_cast<float>(step) / 97.0F;
        const glm::vec2 direction = direction_at(turns);
        REQUIRE(direction.x == Approx(std::cos(2.0 * std::numbers::pi * turns)).margin(1e-6));
        REQUIRE(direction.y == Approx(std::sin(2.0 * std::numbers::pi * turns)).margin(1e-6));
        REQUIRE(glm::distance(direction_at(turns_of(direction)), direction) < 1e-5F);
    }
    CHECK(turns_of({1.0F, -1e-12F}) < 1.0F);
}

TEST_CASE("a placement turns clockwise, and can be undone") {
    const Placement placement{{10, 20}, 90.0F};
    CHECK(placement.to_map(glm::vec2(1, 0)) == glm::vec2(10, 21));
    CHECK(placement.to_local({8, 21}) == glm::vec2(1, 2));
}

TEST_CASE("a ring knows its area, its inside and its nearest point") {
    const Ring ell{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 3}, {0, 3}};
    CHECK(signed_area(ell) == 6.0F);
    CHECK(signed_area({ell.rbegin(), ell.rend()}) == -6.0F);
    CHECK(length_of(closed(ell)) == 14.0F);
    CHECK(encloses(ell, {0.5, 1}));
    CHECK_FALSE(encloses(ell, {2, 2}));
    CHECK(nearest_on_ring(ell, {3, 1.5}) == glm::vec2(3, 1));
    CHECK(distance_outside(ell, {7, 5}) == 5.0F);
    CHECK(signed_area(convex_hull(ell)) == 9.0F);
    CHECK(bounds_of(ell) == Bounds{{0, 0}, {4, 3}});
}

TEST_CASE("a line keeps its course when points are added or taken away") {
    const Polyline line{{0, 0}, {3, 0}, {3, 4}};
    const Polyline fine = subdivided(line, 0.3F);
    for (std::size_t i = 1; i < fine.size(); ++i) {
        REQUIRE(glm::distance(fine[i - 1], fine[i]) <= 0.3001F);
    }
    CHECK(simplified(fine, 0.01F) == line);
    const Polyline soft = smoothed(fine, 5);
    CHECK(soft.front() == line.front());
    CHECK(soft.back() == line.back());
    CHECK(length_of(soft) < 6.9F);
    CHECK(subdivided({}, 1.0F).empty());
}

TEST_CASE("random numbers are SplitMix64's, and fair") {
    CHECK(Random(0).next() == 0xE220A8397B1DCDAFULL);  // The reference implementation's first.
    Random random(1);
    std::array<int, 7> counts{};
    std::set<std::array<int, 4>> orders;
    for (int draw = 0; draw < 70'000; ++draw) {
        ++counts.at(random.below(7));
        std::array order{0, 1, 2, 3};
        random.shuffle(std::span<int>(order));
        orders.insert(order);
    }
    for (const int count : counts) {
        CHECK(count == Approx(10'000).margin(350));
    }
    CHECK(orders.size() == 24);
}

TEST_CASE("a parallel loop visits each index once") {
    std::vector<int> visits(1000);
    parallel_for(1000, [&](int index) { ++visits[index]; });
    CHECK(visits == std::vector(1000, 1));
}

}  // namespace
}  // namespace wend
