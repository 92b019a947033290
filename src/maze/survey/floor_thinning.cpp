// This is distance-ordered homotopic thinning. It erodes the floor from the walls inward, and never
// removes a sample whose loss would change how the floor is connected.

#include <algorithm>
#include <numbers>
#include <queue>

#include "wend/base/cancel.h"

#include "survey/floor.h"

namespace wend {

bool Floor::is_removable(Node node) const {
    // Yokoi's connectivity number counts the separate runs of floor around a sample.
    const auto sides = neighbours(node);
    int runs = 0;
    int ways = 0;
    for (std::size_t side = 0; side < 4; ++side) {
        const Node next = sides[(side + 1) % 4];
        if (is_floor(sides[side])) {
            ++ways;
            runs += is_floor(next) && is_floor(sides[side] + next - node) ? 0 : 1;
        }
    }
    return runs == 1 && ways > 1;
}

Floor Floor::thinned(const std::vector<Node>& anchors, const std::stop_token& stop) const {
    Floor lines = *this;
    std::vector<bool> anchored(size());
    for (const Node anchor : anchors) {
        anchored[anchor] = true;
    }

    using Entry = std::pair<float, Node>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> boundary;
    std::vector<bool> queued(size());
    const auto consider = [&](Node node) {
        if (lines.is_floor(node) && !anchored[node] && !queued[node]) {
            queued[node] = true;
            boundary.emplace(clearance_.values()[node], node);
        }
    };
    for (Node node = 0; node < size(); ++node) {
        if (is_floor(node) && ways_from(*this, node) < 4) {
            consider(node);
        }
    }
    while (!boundary.empty()) {
        throw_if_cancelled(stop);
        const Node node = boundary.top().second;
        boundary.pop();
        queued[node] = false;
        if (lines.is_removable(node)) {
            lines.samples_.values()[node] = SampleKind::tight;
            const auto sides = neighbours(node);
            for (std::size_t side = 0; side < 4; ++side) {
                consider(sides[side]);
                consider(sides[side] + sides[(side + 1) % 4] - node);
            }
        }
    }
    // Removing one round of spurs can uncover more.
    for (int round = 0; round < 3; ++round) {
        // A sample that only a spur held in place can leave a ring of four at an anchor.
        for (const Node anchor : anchors) {
            for (const Node node : neighbours(anchor)) {
                if (lines.is_floor(node) && !anchored[node] && lines.is_removable(node)) {
                    lines.samples_.values()[node] = SampleKind::tight;
                }
            }
        }
        lines.prune_spurs(anchored);
    }
    return lines;
}

/// Thinning leaves a spur toward every corner and bump. A true dead end is a branch that reaches
/// well beyond the open space at its junction.
void Floor::prune_spurs(const std::vector<bool>& anchored) {
    std::vector<Node> spurs;
    for (Node tip = 0; tip < size(); ++tip) {
        if (!is_floor(tip) || anchored[tip] || ways_from(*this, tip) != 1) {
            continue;
        }
        std::vector<Node> branch;
        Node node = tip;
        do {
            const Node before = branch.empty() ? node : branch.back();
            branch.push_back(node);
            for_each_open(*this, branch.back(),
                          [&](Node next) { node = next == before ? node : next; });
        } while (!anchored[node] && ways_from(*this, node) == 2);

        const float walked = static_cast<float>(branch.size()) * frame_.step;
        const float length = std::max(glm::distance(position(tip), position(node)),
                                      walked / std::numbers::sqrt2_v<float>);
        const float room = clearance_.values()[node];
        const float beyond = length + clearance_.values()[tip] - room;
        const bool is_whole_line = !anchored[node] && ways_from(*this, node) == 1;
        if (!is_whole_line && beyond < std::max(0.5F * corridor_, 0.6F * room)) {
            spurs.insert(spurs.end(), branch.begin(), branch.end());
        }
    }
    for (const Node node : spurs) {
        samples_.values()[node] = SampleKind::tight;
    }
}

}  // namespace wend
