// These run inside tests/support/headset, against Monado and its simulated headset.

#include "wend/xr/visit.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <fstream>
#include <future>
#include <sstream>

#include <malloc.h>

#include "wend/base/failure.h"
#include "wend/xr/probe.h"

#include "garden.h"
#include "render/studio.h"

namespace wend {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

void headset(const std::string& command) {
    // NOLINTNEXTLINE(bugprone-command-processor): the simulated headset is driven by a script.
    REQUIRE(std::system(("headset " + command).c_str()) == 0);
}

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    INFO("These tests need `headset run`, which sets " << name);
    REQUIRE(value);
    return value;
}

struct Row {
    double seconds = 0;
    glm::vec3 position{0};
    glm::vec3 degrees{0};  ///< Yaw, pitch and roll.
    double unix_seconds = 0;
    std::string event;
};

/// A visit on a thread of its own, as the editor runs it.
struct Visiting : Garden, Validated {
    ~Visiting() {
        stop.request_stop();
        visit = {};
        fs::remove(record);
    }

    void begin() {
        options.on_frame = [this](const FrameInfo& last_frame) { frames = last_frame.count; };
        visit = std::async(std::launch::async, [this] {
            visit_in_headset(
                options, [this] { return Staged{world, shown.load()}; }, stop.get_token());
        });
    }

    /// Checks `done` after each frame, for as many frames as any input could need.
    template <typename Condition>
    bool soon(const Condition& done) {
        for (int tries = 0; tries < 40; ++tries) {
            const int seen = frames;
            while (frames == seen) {
                if (visit.wait_for(5ms) == std::future_status::ready) {
                    visit.get();
                    FAIL("the visit ended early");
                }
            }
            if (done()) {
                return true;
            }
        }
        return false;
    }

    void wait_frames(int count) {
        soon([&] { return --count == 0; });
    }

    template <typename Condition>
    bool hold_until(const std::string& keys, const Condition& done) {
        headset("press " + keys);
        const bool happened = soon([&] { return done(rows().back()); });
        headset("release " + keys);
        return happened;
    }

    void tap(const std::string& keys) {
        headset("press " + keys);
        wait_frames(4);
        headset("release " + keys);
        wait_frames(4);
    }

    [[nodiscard]] std::vector<Row> rows() const {
        std::ifstream file(record);
        std::string line;
        std::getline(file, line);
        REQUIRE(line == "seconds,x,y,z,yaw_degrees,pitch_degrees,roll_degrees,unix_seconds,event");
        std::vector<Row> all;
        while (std::getline(file, line) && !file.eof()) {
            REQUIRE(std::ranges::count(line, ',') == 8);
            std::ranges::replace(line, ',', ' ');
            Row& row = all.emplace_back();
            std::istringstream(line) >> row.seconds >> row.position.x >> row.position.y >>
                row.position.z >> row.degrees.x >> row.degrees.y >> row.degrees.z >>
                row.unix_seconds >> row.event;
        }
        return all;
    }

    /// What the wearer sees, 64 pixels square for each eye.
    [[nodiscard]] Picture shot() const {
        const fs::path file = folder / "shot.rgba";
        headset("shot ppm:- | convert - -scale '128x64!' -depth 8 " + file.string());
        Picture picture({128, 64});
        const auto bytes = std::as_writable_bytes(picture.values());
        std::ifstream(file, std::ios::binary)
            .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
        return picture;
    }

    /// What the visit ends with.
    Failure failure() {
        try {
            visit.get();
        } catch (const Failure& thrown) {
            return thrown;
        }
        throw std::logic_error("the visit did not fail");
    }

    fs::path folder = variable("XDG_RUNTIME_DIR");
    fs::path record = folder / "walk.csv";
    VisitOptions options{.arrival = start, .quality = Quality::low, .record = record};
    std::atomic<std::shared_ptr<const Scene>> shown =
        std::make_shared<const Scene>(build_scene(*world));
    std::atomic<int> frames = 0;
    std::stop_source stop;
    std::future<void> visit;
};

TEST_CASE_METHOD(Visiting, "a visit of five frames records five poses at the entrance") {
    options.frames = 5;
    options.quality = Quality::medium;
    begin();
    visit.get();

    const auto walk = rows();
    REQUIRE(walk.size() == 5);
    CHECK(walk.front().seconds == 0);
    CHECK(walk.back().seconds > 0);
    CHECK(walk.back().unix_seconds == Approx(std::time(nullptr)).epsilon(0).margin(60));
    CHECK(glm::distance(on_map(walk.back().position), start.position) < 0.01F);
    CHECK(walk.back().position.y - feet_at(*world, start.position).y == Approx(1.6).margin(0.1));
    CHECK(std::remainder(walk.back().degrees.x - start.yaw_degrees, 360) == Approx(0).margin(0.1));
}

TEST_CASE_METHOD(Visiting, "both eyes see the hedges, and then a post that is added at the desk") {
    const auto columns_with = [](const Picture& picture, int eye, const auto& is_wanted) {
        std::vector<int> columns;
        for_each_place({64, 64}, [&](glm::ivec2 at) {
            if (is_wanted(picture[at + glm::ivec2(64 * eye, 0)])) {
                columns.push_back(at.x);
            }
        });
        return columns;
    };
    const auto is_leaf = [](Colour c) { return c.g > c.r + 10 && c.g > c.b + 10; };
    const auto is_post = [](Colour c) { return c.r > 200 && c.g < 50; };

    options.arrival = facing_a_wall();
    begin();
    Picture seen;
    REQUIRE(soon([&] { return columns_with(seen = shot(), 0, is_leaf).size() > 1000; }));
    CHECK(columns_with(seen, 1, is_leaf).size() > 1000);

    // 30 cm ahead, so that eyes 63 mm apart see it 12° apart.
    Scene edited = *shown.load();
    const glm::vec2 ahead = options.arrival.position + 0.3F * options.arrival.forward();
    edited.parts.push_back(
        box(feet_at(*world, ahead), {0.02F, 6, 0.02F}, {255, 0, 0}, MaterialId::guide));
    shown = std::make_shared<const Scene>(edited);
    REQUIRE(soon([&] { return !columns_with(seen = shot(), 0, is_post).empty(); }));
    REQUIRE_FALSE(columns_with(seen, 1, is_post).empty());
    CHECK(std::ranges::min(columns_with(seen, 0, is_post)) > 32);
    CHECK(std::ranges::max(columns_with(seen, 1, is_post)) < 32);
}

TEST_CASE_METHOD(Visiting, "the record follows a teleport, a snap turn and the head") {
    start = options.arrival = {{20, 20}, 90};
    begin();
    wait_frames(2);
    const auto turn_of = [&](const Row& row) {
        return std::remainder(row.degrees.x - start.yaw_degrees, 360);
    };

    tap("t");
    CHECK(soon([&] { return rows().back().position.x > start.position.x + 3; }));
    CHECK(hold_until("h", [&](const Row& row) { return std::abs(turn_of(row) - 30) < 0.1; }));
    CHECK(std::ranges::count(rows(), "teleport", &Row::event) == 1);

    const glm::vec2 before = on_map(rows().back().position);
    const glm::vec2 facing = Body{.yaw_degrees = start.yaw_degrees + 30}.forward();
    CHECK(hold_until("w", [&](const Row& row) {
        return glm::dot(on_map(row.position) - before, facing) > 0.02F;
    }));
    CHECK(hold_until("Left", [&](const Row& row) { return turn_of(row) < 28; }));
}

TEST_CASE_METHOD(Visiting, "the left stick glides up to a wall, and no farther") {
    options.arrival = facing_a_wall();
    begin();
    wait_frames(2);
    const auto travelled = [&](const Row& row) {
        return glm::distance(on_map(row.position), options.arrival.position);
    };

    // Goes on pushing for time enough to pass through.
    int pushing_frames = 0;
    std::optional<double> since;
    CHECK(hold_until("Control_L t", [&](const Row& row) {
        if (travelled(row) < 0.1F) {
            return false;
        }
        since = since.value_or(row.seconds);
        return ++pushing_frames > 3 && row.seconds > *since + 1;
    }));
    CHECK(travelled(rows().back()) < metres_to_wall);
}

TEST_CASE_METHOD(Visiting, "a teleport at a wall shows a red arc, and goes nowhere") {
    options.arrival = facing_a_wall();
    begin();
    wait_frames(2);
    const auto is_arc = [](Colour c) { return c.r > 150 && c.r > 2 * c.g; };
    headset("press t");
    CHECK(soon([&] {
        const Picture seen = shot();
        return std::ranges::any_of(seen.values(), is_arc);
    }));
    headset("release t");
    wait_frames(4);
    CHECK(glm::distance(on_map(rows().back().position), options.arrival.position) < 0.01F);
    CHECK(std::ranges::count(rows(), "teleport", &Row::event) == 0);
}

TEST_CASE_METHOD(Visiting, "twenty visits leave behind no file, thread or memory", "[.leaks]") {
    const auto entries_in = [](const char* listing) {
        return std::distance(fs::directory_iterator(listing), {});
    };
    options = {.arrival = start, .quality = Quality::low, .frames = 1};
    const auto visit_times = [&](int count) {
        for (int i = 0; i < count; ++i) {
            begin();
            visit.get();
        }
        const auto heap = mallinfo2();
        return std::tuple(entries_in("/proc/self/fd"), entries_in("/proc/self/task"),
                          heap.uordblks + heap.hblkhd);
    };
    const auto [files, threads, bytes] = visit_times(2);
    const auto [files_after, threads_after, bytes_after] = visit_times(20);
    CHECK(files_after <= files);
    CHECK(threads_after <= threads);
    // Half a megabyte a visit is far less than any one of its images or textures.
    CHECK(bytes_after < bytes + 10'000'000);
}

TEST_CASE_METHOD(Visiting, "a record never replaces a file") {
    std::ofstream(record) << "precious";
    begin();
    const Failure refusal = failure();
    CHECK(refusal.cause() == Failure::Cause::input);
    CHECK_THAT(refusal.what(), says("walk.csv already exists"));
    CHECK(fs::file_size(record) == 8);
}

TEST_CASE_METHOD(Visiting, "no runtime and no headset get different advice, and leave no record") {
    CHECK(probe_headset().usable);
    CHECK_THAT(probe_headset().description, says("Monado"));

    // Monado's library finds its service, and so its headset, through the second of these.
    const auto [name, advice] = GENERATE(table<const char*, const char*>({
        {"XR_RUNTIME_JSON", "No OpenXR runtime was found. Install"},
        {"XDG_RUNTIME_DIR", "No headset was found"},
    }));
    const std::string before = variable(name);
    setenv(name, (folder / "nothing").c_str(), 1);
    const Finding finding = probe_headset();
    begin();
    const Failure missing = failure();
    setenv(name, before.c_str(), 1);

    CHECK(missing.cause() == Failure::Cause::system);
    CHECK_THAT(missing.what(), says(advice));
    CHECK_FALSE(finding.usable);
    CHECK(finding.description == missing.what());
    CHECK_FALSE(fs::exists(record));
}

// This leaves no headset for another test, so it is hidden, and run with one of its own.
TEST_CASE_METHOD(Visiting, "a lost runtime is a failure that keeps the walk so far", "[.unplug]") {
    begin();
    wait_frames(2);
    headset("unplug");
    const Failure lost = failure();
    CHECK(lost.cause() == Failure::Cause::system);
    CHECK_THAT(lost.what(), says("The headset was lost"));
    CHECK(rows().size() >= 2);
}

}  // namespace
}  // namespace wend
