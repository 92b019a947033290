#include "document/sharing.h"

namespace wend {

Sharing::Sharing(const Document& document, const Builder& builder) : builder_(builder) {
    connect(&job_, &BackgroundJob::failed, this, &Sharing::failed);
    connect(&job_, &BackgroundJob::ended, this, &Sharing::publish);
    connect(&builder, &Builder::built, this, &Sharing::publish);
    connect(&timer_, &QTimer::timeout, this, &Sharing::catch_up);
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
    timer_.start(66);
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

void Sharing::publish() {
    const std::shared_ptr<const World> world = builder_.staged().world;
    if (!baker_ || !world || job_.is_running() || std::exchange(published_, world) == world) {
        return;
    }
    job_.start([this, world, baker = baker_](const std::stop_token& stop) {
        return [this, scene = baker->bake(*world, stop)] { host()->publish(scene); };
    });
}

void Sharing::catch_up() {
    const std::shared_ptr<Host> running = host();
    running->place_artist(artist ? artist() : std::nullopt);
    const std::vector<std::string> news = running->take_news();
    if (!news.empty()) {
        emit remarked(QString::fromStdString(news.back()));
    }
    const std::vector<Guest> before = std::exchange(guests_, running->guests());
    if (++ticks_ % 15 == 0) {
        heat_ = running->heat();
    }
    const auto looks_alike = [](const Guest& one, const Guest& other) {
        const auto head_of = [](const Guest& guest) {
            return guest.figure.value_or(Figure()).head.matrix();
        };
        return one.is_present == other.is_present && one.race_seconds == other.race_seconds &&
               head_of(one) == head_of(other);
    };
    if (!std::ranges::equal(before, guests_, looks_alike)) {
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
