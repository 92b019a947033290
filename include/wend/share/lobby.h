#pragma once

#include <QString>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "wend/exports/web.h"
#include "wend/share/figure.h"
#include "wend/share/service.h"
#include "wend/share/summons.h"
#include "wend/walk/walk_record.h"

namespace wend {

struct JoinMessage;
struct PoseMessage;

/// Someone who has followed the link.
struct Guest {
    int number = 0;
    std::string name;  ///< It is one short line of plain text.
    bool is_present = false;
    std::optional<Figure> figure;
    Polyline trail;
    std::optional<float> race_seconds;  ///< They reached the goal of the last race in this time.
};

/// The seconds that visitors have spent in each square metre of the map.
using HeatMap = std::map<std::pair<int, int>, float>;

/// Knows who is visiting, and passes on what they and the artist do. What the artist asks for on
/// another thread is sent at the next tick.
class Lobby : public Service {
public:
    static constexpr int most_present = 64;

    explicit Lobby(QByteArray page) : page_(std::move(page)) {}

    // The artist's side may call these from any thread.
    void publish(WebScene scene);
    void place_artist(const std::optional<Figure>& figure);
    void summon(const Summons& summons);
    void send_away(int number);

    /// Each visitor's walk goes into a file of its own there. Throws a Failure if it cannot be
    /// made.
    void record_in(const std::optional<QString>& folder);

    [[nodiscard]] std::vector<Guest> guests() const;
    /// Returns the figures of the visitors who are present.
    [[nodiscard]] std::map<int, Figure> figures() const;
    [[nodiscard]] HeatMap heat() const;

    /// Returns a sentence for each thing that has happened since it was last asked.
    [[nodiscard]] std::vector<std::string> take_news();

    // Only the server calls these.
    [[nodiscard]] std::optional<Resource> find(std::string_view path) const override;
    void received(const std::shared_ptr<Socket>& socket, std::string_view text) override;
    void closed(const Socket& socket) override;
    void tick() override;
    void stopping() override;

private:
    using Clock = std::chrono::steady_clock;

    /// A guest keeps their seat while they are away.
    struct Seat {
        Guest guest;
        std::string token;
        std::string address;
        std::weak_ptr<Socket> socket;
        bool has_moved = false;
        bool is_sent_away = false;
        bool is_racing = false;
        bool knows_of_recording = false;
        Clock::time_point last_pose;
        Clock::time_point record_began;
        std::unique_ptr<WalkRecord> record;
    };

    [[nodiscard]] Seat* seat_of(const Socket& socket);
    void join(const std::shared_ptr<Socket>& socket, const JoinMessage& message);
    void move(Seat& seat, const PoseMessage& message);
    void record(Seat& seat, const PoseMessage& message);
    void leave(Seat& seat);
    void note(std::string news);
    void broadcast(std::string text, Socket::Urgency urgency = Socket::Urgency::must_arrive);
    [[nodiscard]] std::string roster_json() const;

    QByteArray page_;
    mutable std::mutex mutex_;
    WebScene scene_;
    Blobs earlier_blobs_;  ///< Someone may still be loading the scene before.
    std::map<int, Seat> seats_;
    int last_number_ = artist_number;
    std::set<std::string> barred_addresses_;
    std::optional<Figure> artist_;
    std::optional<QString> record_folder_;
    std::optional<Summons::Goal> race_goal_;
    Clock::time_point race_began_;
    HeatMap heat_;
    std::vector<std::string> news_;

    std::vector<std::string> announcements_;
    bool has_artist_moved_ = false;
    bool has_roster_changed_ = false;
};

}  // namespace wend
