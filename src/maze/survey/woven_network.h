#pragma once

#include <unordered_map>

#include "survey/breach.h"
#include "survey/surveyor.h"

namespace wend {

/// The nodes of a crossing, in a line from one landing to the other. The middle one is under the
/// deck.
using CrossingNodes = std::vector<Node>;

/// A network with crossings. The nodes on either side of a deck lead to one another and not to the
/// node beneath, and nothing leads into a flight from its side.
template <Network Flat>
class WovenNetwork {
public:
    WovenNetwork(const Flat& flat, const std::vector<CrossingNodes>& crossings)
        : flat_(flat), is_woven_(flat.size()) {
        for (const CrossingNodes& line : crossings) {
            const std::size_t middle = line.size() / 2;
            for (std::size_t i = 1; i + 1 < line.size(); ++i) {
                is_woven_[line[i]] = true;
                const Node landing = i <= middle ? line.front() : line.back();
                woven_[line[i]] = {
                    i == middle,
                    {line[i - (i == middle + 1 ? 2 : 1)], line[i + (i + 1 == middle ? 2 : 1)]},
                    landing};
            }
        }
    }

    [[nodiscard]] Node size() const { return flat_.size(); }
    [[nodiscard]] bool is_floor(Node node) const { return flat_.is_floor(node); }
    [[nodiscard]] glm::vec2 position(Node node) const { return flat_.position(node); }
    [[nodiscard]] Polyline line_along(std::span<const Node> path) const {
        return flat_.line_along(path);
    }
    [[nodiscard]] bool one_junction(Node a, Node b) const { return flat_.one_junction(a, b); }

    [[nodiscard]] glm::vec2 wall_between(Node a, Node b) const
        requires requires(Flat flat) { flat.wall_between(a, b); }
    {
        return flat_.wall_between(a, b);
    }

    /// A start or a goal is kept off the crossings, where a place on the plan is on two levels.
    [[nodiscard]] std::optional<Node> nearest_floor(glm::vec2 point) const {
        std::optional<Node> node = flat_.nearest_floor(point);
        for (std::size_t moves = 0; node && is_woven_[*node] && moves < woven_.size(); ++moves) {
            node = woven_.at(*node).landing;
        }
        return node;
    }

    template <typename Visit>
    void for_each_step(Node node, Visit&& visit) const {
        if (is_stair(node)) {
            for (const Node next : woven_.at(node).along) {
                visit(NetworkStep{next, is_floor(next) || is_woven_[next] ? Way::open : Way::walled,
                                  0.0F});
            }
            return;
        }
        flat_.for_each_step(node, [&](NetworkStep step) {
            if (!is_stair(step.to) || std::ranges::count(woven_.at(step.to).along, node) > 0) {
                visit(step);
            }
        });
    }

private:
    struct WovenNode {
        bool is_under_deck;
        std::array<Node, 2> along;
        Node landing;
    };

    [[nodiscard]] bool is_stair(Node node) const {
        return is_woven_[node] && !woven_.at(node).is_under_deck;
    }

    const Flat& flat_;
    std::vector<bool> is_woven_;
    std::unordered_map<Node, WovenNode> woven_;
};

/// Surveys a network of cells, which has `doors`, `crossings` and `rooms`.
template <Network Flat>
Survey survey_cells(const Flat& flat, float corridor, const SurveyRequest& request) {
    const auto survey_of = [&](const auto& network) {
        return survey_network(network, network, flat.doors(), corridor, request);
    };
    const std::vector<CrossingNodes> crossings = flat.crossings();
    Survey found = crossings.empty() ? survey_of(flat) : survey_of(WovenNetwork(flat, crossings));
    found.rooms = request.centre_lines ? flat.rooms() : Polyline{};
    return found;
}

}  // namespace wend
