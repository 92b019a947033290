// Each knot is drawn toward the middle of the ground that is nearer to it than to any other
// (Lloyd, 1982). That centres a path between its neighbours, and swells its bends into any ground
// left bare. Tension and stiffness hold it back, as in Pedersen and Singh's labyrinths (2006).

#include "freestyle/relaxing.h"

#include <algorithm>

#include "wend/base/cancel.h"

namespace wend {
namespace {

using Knot = Thicket::Knot;

constexpr int relaxing_steps = 24;
constexpr int steps_per_pull = 6;
constexpr float ground_step = 0.125F;  ///< This is in pitches, like all lengths in this file.
constexpr float pull_reach = 1.0F;     ///< Ground farther than this from a knot does not pull it.
constexpr float longest_move = 0.04F;

/// If an edge were longer, another path could come too near its middle.
constexpr float longest_tie = 0.5F;

constexpr float elbow_room = 1.1F;  ///< Paths nearer than this push one another away.

constexpr float pull_gain = 0.11F;
constexpr float tip_gain = 0.2F;
constexpr float tension = 0.04F;
constexpr float stiffness = 0.95F;
constexpr float push_gain = 0.3F;

/// Returns, for each node, the offset to the centroid of its Voronoi cell.
std::vector<glm::vec2> pulls_on(const Thicket& thicket, const PixelFrame& frame,
                                const Grid<std::uint8_t>& ground) {
    struct Claim {
        float distance_squared = pull_reach * pull_reach;
        Knot knot = 0;
    };
    Grid<Claim> claims(frame.size);
    for (Knot knot = 0; knot < thicket.size(); ++knot) {
        const glm::vec2 point = thicket.point(knot);
        for_each_place(glm::max(frame.pixel_at(point - pull_reach), 0),
                       glm::min(frame.pixel_at(point + pull_reach) + 1, frame.size),
                       [&](glm::ivec2 at) {
                           const glm::vec2 off = frame.centre_of(at) - point;
                           if (glm::dot(off, off) < claims[at].distance_squared) {
                               claims[at] = {glm::dot(off, off), knot};
                           }
                       });
    }
    std::vector<glm::vec2> sums(thicket.size(), glm::vec2(0.0F));
    std::vector<float> counts(thicket.size(), 0.5F);
    for_each_place(frame.size, [&](glm::ivec2 at) {
        if (const Claim claim = claims[at];
            ground[at] != 0 && claim.distance_squared < pull_reach * pull_reach) {
            sums[claim.knot] += frame.centre_of(at) - thicket.point(claim.knot);
            ++counts[claim.knot];
        }
    });
    // Each pull is averaged with its neighbours', which hides the coarseness of the samples.
    std::vector<glm::vec2> pulls(thicket.size());
    for (Knot knot = 0; knot < thicket.size(); ++knot) {
        glm::vec2 sum = sums[knot];
        float count = counts[knot];
        for (const Knot next : thicket.ties(knot)) {
            sum += sums[next];
            count += counts[next];
        }
        pulls[knot] = sum / count;
    }
    return pulls;
}

/// A knot's neighbours along its path. At a fork they are the two most in line, so that one path
/// sweeps through and the other leaves it. A tip has the same one twice.
using Sides = std::array<Knot, 2>;

Sides sides_of(const Thicket& thicket, Knot knot) {
    const auto way_to = [&](Knot next) {
        return glm::normalize(thicket.point(next) - thicket.point(knot));
    };
    Sides sides{knot, knot};
    float least = 2.0F;
    for (const Knot a : thicket.ties(knot)) {
        for (const Knot b : thicket.ties(knot)) {
            if (const float alike = glm::dot(way_to(a), way_to(b)); alike < least) {
                least = alike;
                sides = {a, b};
            }
        }
    }
    return sides;
}

glm::vec2 unit(glm::vec2 way) {
    return way / std::max(glm::length(way), 1e-3F);
}

/// Returns the move that a node's own path and the `pull` of the ground ask of it.
glm::vec2 wish_of(const Thicket& thicket, const std::vector<Sides>& sides, Knot knot,
                  glm::vec2 pull) {
    // This gives the offset from a node to the midpoint of its neighbours, or zero if it is not on
    // the same path.
    const auto bend_at = [&](Knot at) {
        const auto [a, b] = sides[at];
        return a == b || (at != knot && a != knot && b != knot)
                   ? glm::vec2(0.0F)
                   : (thicket.point(a) + thicket.point(b)) / 2.0F - thicket.point(at);
    };
    const auto [a, b] = sides[knot];
    if (a == b) {
        // A tip continues the curve of its path, and is drawn toward empty ground.
        const glm::vec2 last = thicket.point(knot) - thicket.point(a);
        return tip_gain * pull + 0.5F * (glm::length(last) * unit(last - bend_at(a)) - last);
    }
    // Along the path, nodes only keep an even spacing. Otherwise they would crowd into a sharp
    // corner.
    const glm::vec2 along = unit(thicket.point(b) - thicket.point(a));
    const glm::vec2 across = quarter_turn(along);
    const glm::vec2 bend = bend_at(knot);
    const glm::vec2 kink = bend - (bend_at(a) + bend_at(b)) / 2.0F;
    return along * glm::dot(along, bend) +
           across * glm::dot(across, pull_gain * pull + tension * bend + stiffness * kink);
}

/// Moves a node by `displacement` and away from other paths, unless that would bring it too near to
/// one.
void drift(Thicket& thicket, Knot knot, glm::vec2 wish, const std::vector<Thicket::Kin>& kin,
           const Bed& bed, std::vector<glm::vec2>& others) {
    const glm::vec2 from = thicket.point(knot);
    others.clear();
    thicket.for_each_near(from, elbow_room, [&](Knot other, float apart) {
        if (apart > 0.0F && std::ranges::find(kin, other, &Thicket::Kin::knot) == kin.end()) {
            others.push_back(thicket.point(other));
            wish += push_gain * (elbow_room - apart) / apart * (from - others.back());
        }
    });
    wish *= longest_move / std::max(glm::length(wish), longest_move);
    const glm::vec2 to = bed.drawn_in(from + wish, Bed::verge);
    const auto too_near = [&](glm::vec2 other) {
        return glm::distance(other, to) < std::min(Thicket::spacing, glm::distance(other, from));
    };
    const auto too_far = [&](Knot next) {
        const glm::vec2 point = thicket.point(next);
        return glm::distance(point, to) > std::max(longest_tie, glm::distance(point, from));
    };
    if (!bed.locked(to) && std::ranges::none_of(others, too_near) &&
        std::ranges::none_of(thicket.ties(knot), too_far)) {
        thicket.move(knot, to);
    }
}

}  // namespace

void relax(Thicket& thicket, Knot fixed, const Bed& bed, float vigour,
           const std::stop_token& stop) {
    const Bounds& bounds = thicket.bounds();
    const PixelFrame frame{bounds.low, ground_step, glm::ivec2(bounds.size() / ground_step) + 1};
    const Grid<std::uint8_t> ground = rasterise(bed.area().walls(), frame);
    std::vector<std::vector<Thicket::Kin>> kin(thicket.size());
    std::vector<Sides> sides(thicket.size());
    for (Knot knot = 0; knot < thicket.size(); ++knot) {
        sides[knot] = sides_of(thicket, knot);
        kin[knot] = thicket.kin_of(knot);
    }
    std::vector<glm::vec2> pulls;
    std::vector<glm::vec2> others;
    for (int step = 0; step < relaxing_steps; ++step) {
        throw_if_cancelled(stop);
        if (step % steps_per_pull == 0) {
            pulls = pulls_on(thicket, frame, ground);
        }
        for (Knot knot = fixed; knot < thicket.size(); ++knot) {
            drift(thicket, knot, wish_of(thicket, sides, knot, vigour * pulls[knot]), kin[knot],
                  bed, others);
        }
    }
}

}  // namespace wend
