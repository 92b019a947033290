#pragma once

#include <bit>
#include <deque>

#include "survey/endpoints.h"

namespace wend {

/// Finds every part of a maze that a body cannot reach from the start, and says why.
template <Network Maze>
class FaultFinder {
public:
    FaultFinder(const Maze& maze, const std::vector<Door>& doors, Endpoints endpoints,
                const std::stop_token& stop)
        : maze_(maze), doors_(doors), endpoints_(endpoints), flood_(maze, stop) {}

    void report_to(Survey& survey) {
        const auto add = [&](Fault::Kind kind, Node node) {
            if (survey.faults.size() < Survey::max_faults) {
                survey.faults.push_back({kind, maze_.position(node)});
            }
        };
        explore(endpoints_.start);

        // The search goes on along the ways that are too narrow for a body. If one leads to floor
        // that has not been reached, it is reported as a narrow passage.
        for (; !narrow_steps_.empty(); narrow_steps_.pop_front()) {
            const Node node = narrow_steps_.front();
            if (flood_.reached(node)) {
                continue;
            }
            if (maze_.is_floor(node)) {
                add(Fault::Kind::narrow_passage, node);
                explore(node);
            } else {
                flood_.touch(node);
                queue_narrow_steps(node, true);
            }
        }

        for (const Door& door : doors_) {
            if (!flood_.reached(door.node) && !explore(door.node).has_goal) {
                add(Fault::Kind::blind_entrance, door.node);
            }
        }
        for (Node node = 0; node < maze_.size(); ++node) {
            if (!flood_.reached(node) && maze_.is_floor(node)) {
                ++survey.sealed_areas;
                add(Fault::Kind::sealed_area, explore(node).middle);
            }
        }
    }

private:
    struct Part {
        Node middle;
        bool has_goal;
    };

    Part explore(Node source) {
        Part part{source, false};
        // The part's middle is taken from the floor nodes visited at powers of two. That lies well
        // inside the part, and needs no list of its nodes.
        std::size_t count = 0;
        Node marked = source;
        flood_.spread(source, [&](Node node) {
            part.has_goal = part.has_goal || node == endpoints_.goal;
            queue_narrow_steps(node, false);
            if (maze_.is_floor(node) && std::has_single_bit(++count)) {
                part.middle = std::exchange(marked, node);
            }
        });
        return part;
    }

    void queue_narrow_steps(Node node, bool open_ways_too) {
        maze_.for_each_step(node, [&](NetworkStep step) {
            if (step.way == Way::narrow || (open_ways_too && step.way == Way::open)) {
                narrow_steps_.push_back(step.to);
            }
        });
    }

    const Maze& maze_;
    const std::vector<Door>& doors_;
    Endpoints endpoints_;
    FloodFill<Maze> flood_;
    std::deque<Node> narrow_steps_;
};

}  // namespace wend
