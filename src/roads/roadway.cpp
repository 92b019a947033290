#include "wend/roads/roadway.h"

#include <cmath>

namespace wend {

std::size_t Roadway::stations_in(float metres) const {
    return static_cast<std::size_t>(std::ceil(metres / pitch));
}

float Roadway::steepest() const {
    float steepest = 0.0F;
    for (const Station& station : stations) {
        steepest = std::max(steepest, std::abs(station.grade));
    }
    return steepest;
}

bool Roadway::will_do_for(const Road::Shape& road) const {
    return section.width > 0.8F * road.width && steepest() <= road.max_grade / 100.0F;
}

std::vector<Roadway::Run> Roadway::runs() const {
    std::vector<Run> runs;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        if (runs.empty() || runs.back().structure != stations[i].structure) {
            runs.push_back({stations[i].structure, i, i});
        }
        ++runs.back().end;
    }
    return runs;
}

Polyline Roadway::course() const {
    Polyline line(stations.size());
    std::ranges::transform(stations, line.begin(), &Station::on_map);
    return line;
}

RoadFigures figures_of(std::span<const Roadway> ways) {
    RoadFigures figures;
    for (const Roadway& way : ways) {
        for (const auto& [structure, first, end] : way.runs()) {
            const auto kind = static_cast<std::size_t>(structure);
            ++figures.counts.at(kind);
            figures.lengths.at(kind) +=
                way.pitch * static_cast<float>(std::min(end, way.stations.size() - 1) - first);
        }
        figures.steepest = std::max(figures.steepest, way.steepest());
    }
    return figures;
}

void RoadNetwork::add(Roadway way) {
    for (std::uint32_t station = 0; station < way.stations.size(); ++station) {
        index_.add(way.stations[station].on_map(),
                   {static_cast<std::uint32_t>(ways_.size()), station});
    }
    widest_half_ = std::max(widest_half_, way.section.clear_half());
    ways_.push_back(std::move(way));
}

std::optional<Roadside> RoadNetwork::nearest(
    glm::vec2 point, float reach, const std::function<bool(const Roadside&)>& wanted) const {
    std::optional<Roadside> best;
    for_each_near(point, reach, [&](const Roadside& side) {
        if ((!best || side.distance < best->distance) && (!wanted || wanted(side))) {
            best = side;
        }
    });
    return best;
}

}  // namespace wend
