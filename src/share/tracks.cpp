#include "tracks.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace wend {

void extend_trail(Polyline& trail, glm::vec2 place) {
    constexpr float step = 0.4F;
    constexpr std::size_t most_points = 4000;
    if (trail.size() == most_points) {
        trail.erase(trail.begin(), trail.begin() + most_points / 4);
    }
    if (trail.empty() || glm::distance(trail.back(), place) > step) {
        trail.push_back(place);
    }
}

void add_heat(HeatMap& heat, glm::vec2 place, float seconds) {
    constexpr std::size_t most_squares = 100'000;
    const glm::ivec2 square = glm::floor(place);
    if (const std::pair key(square.x, square.y); heat.size() < most_squares || heat.contains(key)) {
        heat[key] += seconds;
    }
}

std::unique_ptr<WalkRecord> new_record(const QString& folder, const Guest& guest) {
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    const QString name = QString("%1-%2-%3.csv")
                             .arg(QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz"),
                                  QString::number(guest.number),
                                  QString::fromStdString(guest.name).replace(others, "_"));
    return std::make_unique<WalkRecord>(
        QFileInfo(QDir(folder).filePath(name)).filesystemAbsoluteFilePath());
}

}  // namespace wend
