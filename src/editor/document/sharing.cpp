#include "document/sharing.h"

#include <tuple>
#include <utility>

namespace wend {
namespace {

constexpr int polls_a_second = 15;

/// Returns what the views and the list show of each visitor, to tell when they need redrawing.
auto looks_of(const std::vector<Guest>& guests) {
    std::vector<std::tuple<bool, std::optional<float>, glm::mat4>> looks;
    looks.reserve(guests.size());
    for (const Guest& guest : guests) {
        looks.emplace_back(guest.is_present, guest.race_seconds,
                           guest.figure.value_or(Figure()).head.matrix());
    }
    return looks;
}

/// Moves each visitor to their newest figure, and carries their trail on to it.
void follow_figures(std::vector<Guest>& guests, const std::map<int, Figure>& figures) {
    for (Guest& guest : guests) {
        if (const auto found = figures.find(guest.number); found != figures.end()) {
            guest.figure = found->second;
            const glm::vec2 place = plan_of(found->second.head.position);
            if (guest.trail.empty() || guest.trail.back() != place) {
                guest.trail.push_back(place);
            }
        }
    }
}

}  // namespace

Sharing::Sharing(const Document& document, const Builder& builder) : builder_(builder) {
    connect(&job_, &BackgroundJob::failed, this, &Sharing::failed);
    connect(&job_, &BackgroundJob::ended, this, &Sharing::publish);
    connect(&builder, &Builder::built, this, &Sharing::publish);
    connect(&timer_, &QTimer::timeout, this, &Sharing::poll);
    // A link is for one project, and must not show the next one that is opened.
    connect(&document, &Document::replaced, this, [this] {
        guests_.clear();
        heat_.clear();
        stop();
    });
}

std::shared_ptr<Host> Sharing::host() const {
    const std::scoped_lock lock(mutex_);
    return host_;
}

void Sharing::start(const HostSettings& settings) {
    auto started = std::make_shared<Host>(settings);
    {
        const std::scoped_lock lock(mutex_);
        std::swap(host_, started);
    }
    baker_ = std::make_shared<WebBaker>();
    published_.reset();
    heat_.clear();
    polls_ = 0;
    timer_.start(1000 / polls_a_second);
    publish();
    emit changed();
}

void Sharing::stop() {
    std::shared_ptr<Host> stopped;
    {
        const std::scoped_lock lock(mutex_);
        std::swap(host_, stopped);
    }
    job_.cancel();
    timer_.stop();
    baker_.reset();
    published_.reset();
    for (Guest& guest : guests_) {
        guest.is_present = false;
    }
    emit changed();
    emit guests_changed();
}

void Sharing::summon(const Summons& summons) {
    host()->summon(summons);
    polls_ = 0;  // The summons clears the trails and the times, so the next poll takes them anew.
}

void Sharing::publish() {
    const std::shared_ptr<const World> world = builder_.staged().world;
    if (!baker_ || !world || job_.is_running() || std::exchange(published_, world) == world) {
        return;
    }
    job_.start([this, world, baker = baker_](const std::stop_token& stop) {
        return [this, scene = baker->bake(*world, stop)] { host()->publish(scene); };
    });
}

void Sharing::poll() {
    const std::shared_ptr<Host> running = host();
    running->place_artist(artist ? artist() : std::nullopt);
    const std::vector<std::string> news = running->take_news();
    if (!news.empty()) {
        emit remarked(QString::fromStdString(news.back()));
    }
    const auto before = looks_of(guests_);
    // Trails grow long, so they are copied only once a second, and when someone comes, goes or
    // reaches the goal.
    if (polls_++ % polls_a_second == 0 || !news.empty()) {
        guests_ = running->guests();
        heat_ = running->heat();
    } else {
        follow_figures(guests_, running->figures());
    }
    if (looks_of(guests_) != before) {
        emit guests_changed();
    }
}

std::function<std::vector<Part>()> Sharing::company() const {
    return [this, meshes = FigureMeshes()]() mutable {
        const std::shared_ptr<Host> running = host();
        return running ? meshes.parts_for(running->figures()) : std::vector<Part>();
    };
}

}  // namespace wend
