#include "wend/share/lobby.h"

#include <QDir>
#include <QTemporaryFile>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "wend/base/failure.h"

#include "messages.h"
#include "secrets.h"
#include "tracks.h"

namespace wend {
namespace {

constexpr std::size_t most_seats = 256;
constexpr std::chrono::seconds countdown(3);

float seconds_of(std::chrono::duration<float> duration) {
    return duration.count();
}

Socket::Text shared_text(std::string text) {
    return std::make_shared<const std::string>(std::move(text));
}

std::string scene_json(const WebScene& scene) {
    return nlohmann::json{{"type", "scene"}, {"manifest", scene.manifest}}.dump();
}

nlohmann::json place_json(glm::vec3 at, float yaw_degrees) {
    return {{"at", {at.x, at.y, at.z}}, {"yaw", yaw_degrees}};
}

void say_farewell(Socket& socket, const char* reason) {
    socket.send(shared_text(nlohmann::json{{"type", "farewell"}, {"reason", reason}}.dump()),
                Socket::Urgency::must_arrive);
    socket.close();
}

}  // namespace

std::optional<Service::Resource> Lobby::find(std::string_view path) const {
    if (path.empty()) {
        return Resource{page_, true};
    }
    const std::scoped_lock lock(mutex_);
    for (const Blobs* const blobs : {&scene_.blobs, &earlier_blobs_}) {
        if (const auto blob = blobs->find(std::string(path)); blob != blobs->end()) {
            return Resource{blob->second, false};
        }
    }
    return std::nullopt;
}

Lobby::Seat* Lobby::seat_of(const Socket& socket) {
    for (auto& [number, seat] : seats_) {
        if (seat.guest.is_present && seat.socket.lock().get() == &socket) {
            return &seat;
        }
    }
    return nullptr;
}

void Lobby::received(const std::shared_ptr<Socket>& socket, std::string_view text) {
    const std::optional<VisitorMessage> message = read_message(text);
    const std::scoped_lock lock(mutex_);
    Seat* const seat = seat_of(*socket);
    if (message && seat == nullptr && std::holds_alternative<JoinMessage>(*message)) {
        join(socket, std::get<JoinMessage>(*message));
    } else if (message && seat != nullptr && std::holds_alternative<PoseMessage>(*message)) {
        move(*seat, std::get<PoseMessage>(*message));
    } else {
        socket->close();
        if (seat != nullptr) {
            leave(*seat);
        }
    }
}

void Lobby::join(const std::shared_ptr<Socket>& socket, const JoinMessage& message) {
    auto own = std::ranges::find_if(seats_, [&](const auto& entry) {
        return is_same_secret(message.token, entry.second.token);
    });
    const bool is_new = own == seats_.end();
    if (is_new ? barred_addresses_.contains(socket->address()) : own->second.is_sent_away) {
        say_farewell(*socket, "sent-away");
        return;
    }
    if (const auto before = is_new ? nullptr : own->second.socket.lock()) {
        say_farewell(*before, "replaced");
        own->second.guest.is_present = false;
    }
    const auto is_present = [](const auto& entry) { return entry.second.guest.is_present; };
    if (std::ranges::count_if(seats_, is_present) == most_present) {
        say_farewell(*socket, "full");
        return;
    }
    if (is_new) {
        if (seats_.size() == most_seats) {
            seats_.erase(std::ranges::find_if_not(seats_, is_present));
        }
        own = seats_.try_emplace(++last_number_).first;
        own->second.token = new_secret();
    }
    auto& [number, seat] = *own;
    seat.guest.number = number;
    seat.guest.name = message.name;
    seat.guest.is_present = true;
    seat.address = socket->address();
    seat.socket = socket;
    seat.knows_of_recording = false;
    const std::optional<Figure>& figure = seat.guest.figure;
    const nlohmann::json place =
        figure ? place_json({figure->head.position.x, figure->feet, figure->head.position.z},
                            figure->head.yaw_degrees())
               : nlohmann::json();
    socket->send(
        shared_text(nlohmann::json{
            {"type", "welcome"}, {"number", number}, {"token", seat.token}, {"place", place}}
                        .dump()),
        Socket::Urgency::must_arrive);
    if (!scene_.manifest.empty()) {
        socket->send(shared_text(scene_json(scene_)), Socket::Urgency::must_arrive);
    }
    has_roster_changed_ = true;
    note(is_new ? phrase("{} has joined", message.name) : phrase("{} is back", message.name));
}

void Lobby::move(Seat& seat, const PoseMessage& message) {
    const Clock::time_point now = Clock::now();
    const Figure& figure = message.figure;
    const glm::vec2 place = plan_of(figure.head.position);
    // Only a visitor who moves adds heat, so that a page left open makes no hot spot.
    if (const std::optional<Figure>& last = seat.guest.figure;
        last && (last->head.position != figure.head.position ||
                 last->head.orientation != figure.head.orientation)) {
        add_heat(heat_, place, std::min(seconds_of(now - seat.last_pose), 0.5F));
    }
    extend_trail(seat.guest.trail, place);
    seat.guest.figure = figure;
    seat.last_pose = now;
    seat.has_moved = true;
    if (race_goal_ && seat.is_racing && now > race_began_ &&
        glm::distance(place, plan_of(race_goal_->at)) <= race_goal_->reach) {
        seat.is_racing = false;
        seat.guest.race_seconds = seconds_of(now - race_began_);
        has_roster_changed_ = true;
        note(phrase("{} reached the goal in {:.1f} s", seat.guest.name, *seat.guest.race_seconds));
    }
    record(seat, message);
}

void Lobby::record(Seat& seat, const PoseMessage& message) {
    if (!record_folder_ || !seat.knows_of_recording) {
        return;
    }
    try {
        if (!seat.record) {
            seat.record = new_record(*record_folder_, seat.guest);
            seat.record_began = seat.last_pose;
        }
        seat.record->add(seconds_of(seat.last_pose - seat.record_began), message.figure.head,
                         message.event);
    } catch (const Failure& failure) {
        record_folder_.reset();
        has_roster_changed_ = true;
        note(phrase("Recording has stopped. {}", failure.what()));
    }
}

void Lobby::leave(Seat& seat) {
    seat.guest.is_present = false;
    seat.socket.reset();
    seat.record.reset();
    has_roster_changed_ = true;
    note(phrase("{} has left", seat.guest.name));
}

void Lobby::closed(const Socket& socket) {
    const std::scoped_lock lock(mutex_);
    if (Seat* const seat = seat_of(socket)) {
        leave(*seat);
    }
}

void Lobby::note(std::string news) {
    if (news_.size() < most_seats) {
        news_.push_back(std::move(news));
    }
}

void Lobby::broadcast(std::string text, Socket::Urgency urgency) {
    const Socket::Text shared = shared_text(std::move(text));
    for (const auto& [number, seat] : seats_) {
        if (const auto socket = seat.socket.lock()) {
            socket->send(shared, urgency);
        }
    }
}

std::string Lobby::roster_json() const {
    nlohmann::json people = nlohmann::json::array();
    const auto add = [&](int number, const std::string& name, std::optional<float> seconds) {
        const Colour colour = colour_of_figure(number);
        people.push_back(
            {{"number", number},
             {"name", name},
             {"colour", fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b)},
             {"raceSeconds", seconds ? nlohmann::json(*seconds) : nlohmann::json()}});
    };
    if (artist_) {
        add(artist_number, phrase("The artist"), std::nullopt);
    }
    for (const auto& [number, seat] : seats_) {
        if (seat.guest.is_present) {
            add(number, seat.guest.name, seat.guest.race_seconds);
        }
    }
    return nlohmann::json{
        {"type", "roster"}, {"people", people}, {"isRecording", record_folder_.has_value()}}
        .dump();
}

void Lobby::tick() {
    const std::scoped_lock lock(mutex_);
    for (auto& [number, seat] : seats_) {
        if (const auto socket = seat.is_sent_away ? seat.socket.lock() : nullptr) {
            say_farewell(*socket, "sent-away");
            leave(seat);
        }
    }
    for (std::string& text : std::exchange(announcements_, {})) {
        broadcast(std::move(text));
    }
    // A newcomer needs the poses of those who are standing still too.
    const bool wants_all = std::exchange(has_roster_changed_, false);
    if (wants_all) {
        broadcast(roster_json());
    }
    std::vector<std::string> figures;
    if ((std::exchange(has_artist_moved_, false) || wants_all) && artist_) {
        figures.push_back(figure_json(artist_number, *artist_));
    }
    for (auto& [number, seat] : seats_) {
        seat.knows_of_recording = record_folder_.has_value();
        if ((std::exchange(seat.has_moved, false) || wants_all) && seat.guest.is_present &&
            seat.guest.figure) {
            figures.push_back(figure_json(number, *seat.guest.figure));
        }
    }
    if (!figures.empty()) {
        broadcast(fmt::format(R"({{"type":"poses","figures":[{}]}})", fmt::join(figures, ",")),
                  Socket::Urgency::fleeting);
    }
}

void Lobby::stopping() {
    const std::scoped_lock lock(mutex_);
    for (const auto& [number, seat] : seats_) {
        if (const auto socket = seat.socket.lock()) {
            say_farewell(*socket, "stopped");
        }
    }
}

void Lobby::publish(WebScene scene) {
    const std::scoped_lock lock(mutex_);
    if (scene.manifest != scene_.manifest) {
        earlier_blobs_ = std::exchange(scene_, std::move(scene)).blobs;
        announcements_.push_back(scene_json(scene_));
    }
}

void Lobby::place_artist(const std::optional<Figure>& figure) {
    const std::scoped_lock lock(mutex_);
    has_roster_changed_ = has_roster_changed_ || figure.has_value() != artist_.has_value();
    has_artist_moved_ = true;
    artist_ = figure;
}

void Lobby::summon(const Summons& summons) {
    const std::scoped_lock lock(mutex_);
    race_goal_ = summons.race_to;
    race_began_ = Clock::now() + countdown;
    for (auto& [number, seat] : seats_) {
        seat.is_racing = seat.guest.is_present;
        seat.guest.race_seconds.reset();
        seat.guest.trail.clear();
    }
    has_roster_changed_ = true;
    announcements_.push_back(
        nlohmann::json{{"type", "summons"},
                       {"place", place_json(summons.start, summons.yaw_degrees)},
                       {"countdown", race_goal_ ? countdown.count() : 0}}
            .dump());
}

void Lobby::send_away(int number) {
    const std::scoped_lock lock(mutex_);
    if (const auto seat = seats_.find(number); seat != seats_.end()) {
        seat->second.is_sent_away = true;
        if (!seat->second.address.empty()) {
            barred_addresses_.insert(seat->second.address);
        }
    }
}

void Lobby::record_in(const std::optional<QString>& folder) {
    if (folder &&
        !(QDir().mkpath(*folder) && QTemporaryFile(QDir(*folder).filePath("XXXXXX")).open())) {
        throw bad_input("No file can be made in {}, so choose another folder for the walks.",
                        folder->toStdString());
    }
    const std::scoped_lock lock(mutex_);
    record_folder_ = folder;
    has_roster_changed_ = true;
    for (auto& [number, seat] : seats_) {
        seat.record.reset();
    }
}

std::vector<Guest> Lobby::guests() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Guest> guests;
    guests.reserve(seats_.size());
    for (const auto& [number, seat] : seats_) {
        guests.push_back(seat.guest);
    }
    return guests;
}

std::map<int, Figure> Lobby::figures() const {
    const std::scoped_lock lock(mutex_);
    std::map<int, Figure> figures;
    for (const auto& [number, seat] : seats_) {
        if (seat.guest.is_present && seat.guest.figure) {
            figures[number] = *seat.guest.figure;
        }
    }
    return figures;
}

HeatMap Lobby::heat() const {
    const std::scoped_lock lock(mutex_);
    return heat_;
}

std::vector<std::string> Lobby::take_news() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, {});
}

}  // namespace wend
