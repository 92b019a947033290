#include "corridors.h"

#include <algorithm>
#include <bit>

namespace wend {
namespace {

struct LineEnd {
    std::uint64_t place;
    std::uint32_t line;
    bool is_last;
};

/// Returns the point that is `metres` along a line from one end, and how many points it has passed.
std::pair<glm::vec2, std::size_t> point_from_end(const Polyline& line, bool is_last, float metres) {
    const auto point = [&](std::size_t i) { return line[is_last ? line.size() - 1 - i : i]; };
    for (std::size_t i = 1; i < line.size(); ++i) {
        const float length = glm::distance(point(i - 1), point(i));
        if (length > metres) {
            return {glm::mix(point(i - 1), point(i), metres / length), i};
        }
        metres -= length;
    }
    return {point(line.size() - 1), line.size() - 1};
}

}  // namespace

Corridors::Corridors(const Site& site) {
    constexpr float approach = 4.0F;
    const Survey& survey = *site.survey;
    const std::vector<Polyline>& lines = survey.centre_lines;
    const float corridor = site.maze.walls.corridor;

    std::vector<LineEnd> ends;
    ends.reserve(2 * lines.size());
    for (std::uint32_t line = 0; line < lines.size(); ++line) {
        ends.push_back({std::bit_cast<std::uint64_t>(lines[line].front()), line, false});
        ends.push_back({std::bit_cast<std::uint64_t>(lines[line].back()), line, true});
    }
    std::ranges::stable_sort(ends, {}, &LineEnd::place);

    const auto is_at = [](const std::optional<glm::vec2>& place, glm::vec2 at, float reach) {
        return place && glm::distance(*place, at) < reach;
    };
    std::vector<std::array<bool, 2>> is_cut_short(lines.size());
    for (std::size_t first = 0, end = 0; first < ends.size(); first = end) {
        while (end < ends.size() && ends[end].place == ends[first].place) {
            ++end;
        }
        const Polyline& line = lines[ends[first].line];
        const bool is_last = ends[first].is_last;
        const glm::vec2 at = is_last ? line.back() : line.front();
        const glm::vec2 back = point_from_end(line, is_last, corridor / 2.0F).first - at;
        if (back == glm::vec2(0.0F)) {
            continue;
        }
        if (end - first > 2) {
            junctions.push_back({at, glm::normalize(back)});
        } else if (end - first == 1 && !is_at(survey.start, at, 0.01F) &&
                   std::ranges::none_of(survey.entrances, [&](const Entrance& entrance) {
                       return is_at(entrance.at, at, 0.3F * corridor);
                   })) {
            is_cut_short[ends[first].line].at(is_last ? 1 : 0) = !is_at(survey.start, at, corridor);
            if (!is_at(survey.goal, at, 0.01F)) {
                dead_ends.push_back({at, glm::normalize(back)});
            }
        }
    }

    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Polyline& line = lines[index];
        const float cut = std::min(0.5F * corridor, 0.45F * length_of(line));
        const auto [from, first] = point_from_end(line, false, is_cut_short[index][0] ? cut : 0.0F);
        const auto [to, spared] = point_from_end(line, true, is_cut_short[index][1] ? cut : 0.0F);
        glm::vec2 last = from;
        for (std::size_t i = first; i + spared < line.size(); ++i) {
            ways.push_back({std::exchange(last, line[i]), line[i]});
        }
        ways.push_back({last, to});
    }
    for (const Entrance& entrance : survey.entrances) {
        ways.push_back({entrance.at, entrance.at + approach * entrance.outward});
    }
}

}  // namespace wend
