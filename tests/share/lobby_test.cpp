#include "wend/share/lobby.h"

#include <thread>

#include <nlohmann/json.hpp>

#include "support/catch.h"
#include "tracks.h"

namespace wend {
namespace {

struct FakeSocket : Socket {
    void send(const Text& text, Urgency /*urgency*/) override {
        const nlohmann::json message = nlohmann::json::parse(*text);
        latest[message.at("type").get<std::string>()] = message;
    }
    void close() override { is_closed = true; }
    [[nodiscard]] std::string address() const override { return from; }

    std::map<std::string, nlohmann::json> latest;
    std::string from;
    bool is_closed = false;
};

std::shared_ptr<FakeSocket> join(Lobby& lobby, const std::string& token = "",
                                 const std::string& address = "") {
    auto socket = std::make_shared<FakeSocket>();
    socket->from = address;
    lobby.received(socket,
                   nlohmann::json{{"type", "join"}, {"name", "Ada"}, {"token", token}}.dump());
    lobby.tick();
    return socket;
}

void stand(Lobby& lobby, const std::shared_ptr<FakeSocket>& socket, float x, float z) {
    lobby.received(
        socket,
        fmt::format(R"({{"type":"pose","head":[{},1.6,{},0,0,0,1],"feet":0,"hands":[null,null]}})",
                    x, z));
    lobby.tick();
}

TEST_CASE("someone who is sent away cannot come back, by their token or from their address") {
    Lobby lobby({});
    const auto rogue = join(lobby, "", "192.0.2.7");
    const auto other = join(lobby, "", "192.0.2.8");
    lobby.send_away(rogue->latest["welcome"]["number"]);
    lobby.tick();
    CHECK(rogue->is_closed);
    CHECK(rogue->latest["farewell"]["reason"] == "sent-away");
    CHECK(other->latest["roster"]["people"].size() == 1);
    CHECK(join(lobby, rogue->latest["welcome"]["token"], "192.0.2.9")->is_closed);
    CHECK(join(lobby, "", "192.0.2.7")->is_closed);
    CHECK_FALSE(join(lobby, "", "192.0.2.9")->is_closed);
}

TEST_CASE("a visitor whose old connection still seems open takes its place") {
    Lobby lobby({});
    const auto old = join(lobby);
    stand(lobby, old, 3.0F, 4.0F);
    const auto fresh = join(lobby, old->latest["welcome"]["token"]);
    lobby.closed(*old);
    CHECK(old->is_closed);
    CHECK(fresh->latest["welcome"]["place"]["at"] == nlohmann::json{3.0, 0.0, 4.0});
    REQUIRE(lobby.guests().size() == 1);
    CHECK(lobby.guests().front().is_present);
}

TEST_CASE("a race is timed from the end of its countdown, and the artist is seen") {
    Lobby lobby({});
    const auto runner = join(lobby);
    lobby.place_artist(Figure{{{7.0F, 1.6F, 8.0F}}});
    lobby.summon({{1.0F, 0.0F, 2.0F}, 90.0F, Summons::Goal{{10.0F, 0.0F, 10.0F}, 1.0F}});
    stand(lobby, runner, 10.0F, 10.0F);
    CHECK(runner->latest["summons"]["countdown"] == 3);
    CHECK(runner->latest["poses"]["figures"][0]["head"][0] == 7.0);
    CHECK_FALSE(lobby.guests().front().race_seconds);
    std::this_thread::sleep_for(std::chrono::milliseconds(3050));
    stand(lobby, runner, 8.0F, 10.0F);
    CHECK_FALSE(lobby.guests().front().race_seconds);
    stand(lobby, runner, 9.5F, 10.0F);
    CHECK(runner->latest["roster"]["people"][1]["raceSeconds"] > 0.0);
    CHECK(lobby.heat().contains({8, 10}));
}

TEST_CASE("visitors and their tracks take bounded memory") {
    Lobby lobby({});
    for (int i = 0; i < 400; ++i) {
        lobby.closed(*join(lobby));
    }
    CHECK(lobby.guests().size() == 256);
    std::vector<std::shared_ptr<FakeSocket>> present(Lobby::most_present);
    std::ranges::generate(present, [&] { return join(lobby); });
    CHECK_FALSE(present.back()->is_closed);
    CHECK(join(lobby)->latest["farewell"]["reason"] == "full");

    Polyline trail;
    HeatMap heat;
    for (int step = 0; step < 150'000; ++step) {
        extend_trail(trail, {step, 0});
        add_heat(heat, {step, 0}, 1.0F);
    }
    CHECK(trail.size() <= 4000);
    CHECK(heat.size() == 100'000);
}

}  // namespace
}  // namespace wend
