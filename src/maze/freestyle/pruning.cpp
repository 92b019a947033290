#include "freestyle/pruning.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wend {
namespace {

using Knot = Thicket::Knot;

/// A stretch of path between knots that fork, end or are fixed.
struct Run {
    Knot from;
    Knot to;
    Polyline line;
    float length;
};

std::vector<Run> runs_of(const Thicket& thicket, Knot fixed) {
    const auto is_plain = [&](Knot knot) {
        return knot >= fixed && thicket.ties(knot).size() == 2;
    };
    std::vector<Run> runs;
    for (Knot from = 0; from < thicket.size(); ++from) {
        if (is_plain(from)) {
            continue;
        }
        for (Knot knot : thicket.ties(from)) {
            Polyline line{thicket.point(from), thicket.point(knot)};
            for (Knot before = from; is_plain(knot); line.push_back(thicket.point(knot))) {
                const std::vector<Knot>& ties = thicket.ties(knot);
                before = std::exchange(knot, ties[ties[0] == before ? 1 : 0]);
            }
            if (from < knot) {
                runs.push_back({from, knot, line, length_of(line)});
            }
        }
    }
    return runs;
}

}  // namespace

Polyline in_strides(const Polyline& line) {
    if (line.size() < 2) {
        return line;
    }
    const float length = length_of(line);
    const float step = length / std::max(std::round(length / Thicket::stride), 1.0F);
    Polyline knots{line.front()};
    const auto next = [&] { return step * static_cast<float>(knots.size()); };
    float walked = 0.0F;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const float piece = glm::distance(line[i - 1], line[i]);
        while (next() < std::min(walked + piece, length - step / 2.0F)) {
            knots.push_back(glm::mix(line[i - 1], line[i], (next() - walked) / piece));
        }
        walked += piece;
    }
    knots.push_back(line.back());
    return knots;
}

Thicket pruned(const Thicket& thicket, Knot fixed, float shortest_spur) {
    Thicket result(thicket.bounds());
    std::vector<std::optional<Knot>> copies(thicket.size());
    std::vector<std::size_t> ways(thicket.size());
    for (Knot knot = 0; knot < thicket.size(); ++knot) {
        ways[knot] = thicket.ties(knot).size();
        if (knot < fixed) {
            copies[knot] = result.add(thicket.point(knot));
        }
    }
    const auto copy_of = [&](Knot knot) {
        if (!copies[knot]) {
            copies[knot] = result.add(thicket.point(knot));
        }
        return *copies[knot];
    };
    const auto is_spur = [&](Knot tip, Knot fork) {
        return tip >= fixed && ways[tip] == 1 && ways[fork] > 2;
    };

    // The shortest go first, so that of two stubs at the end of a path the longer survives as its
    // tip.
    std::vector<Run> runs = runs_of(thicket, fixed);
    std::ranges::stable_sort(runs, {}, &Run::length);
    for (const Run& run : runs) {
        if (run.length < shortest_spur &&
            (is_spur(run.from, run.to) || is_spur(run.to, run.from))) {
            --ways[run.from];
            --ways[run.to];
            continue;
        }
        const Polyline knots = in_strides(run.line);
        Knot last = copy_of(run.from);
        for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
            last = result.add(knots[i], last);
        }
        result.tie(last, copy_of(run.to));
    }
    return result;
}

}  // namespace wend
