#pragma once

#include <QImage>
#include <QStringList>
#include <filesystem>

#include "wend/exports/web.h"
#include "wend/share/figure.h"
#include "wend/world/body.h"

namespace wend {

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

/// Where everyone is to go.
struct Summons {
    glm::vec3 start{0.0F};
    float yaw_degrees = 0.0F;

    struct Goal {
        glm::vec3 at;
        float reach;
    };
    std::optional<Goal> race_to;
};

[[nodiscard]] Summons summons_to(const World& world, std::optional<ObjectId> maze, bool is_race);

struct HostSettings {
    QString title;
    QString address = "127.0.0.1";
    int port = 0;  ///< With 0, any free one is taken.
};

/// Serves the page and brings its visitors together, on a thread of its own, for as long as it
/// lives. Any thread may call it.
class Host {
public:
    /// Throws a Failure if it cannot listen there.
    explicit Host(const HostSettings& settings);
    ~Host();

    /// It holds the secret.
    [[nodiscard]] const QString& link() const;

    void publish(WebScene scene);
    void place_artist(const std::optional<Figure>& figure);
    void summon(const Summons& summons);
    void send_away(int number);

    /// Each visitor's walk goes into a file of its own there. Throws a Failure if it cannot be
    /// made.
    void record_in(const std::optional<QString>& folder);

    [[nodiscard]] std::vector<Guest> guests() const;
    [[nodiscard]] std::map<int, Figure> figures()
        const;  ///< Those of the visitors who are present.
    [[nodiscard]] HeatMap heat() const;

    /// Returns a sentence for each thing that has happened since it was last asked.
    [[nodiscard]] std::vector<std::string> take_news();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Returns the addresses at which others on a network can reach this machine.
[[nodiscard]] QStringList network_addresses();

/// Each module of the code is one pixel, and it has its white margin.
[[nodiscard]] QImage qr_code_of(const QString& text);

}  // namespace wend
