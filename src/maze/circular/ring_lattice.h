#pragma once

#include "wend/maze/generator_options.h"
#include "wend/maze/rings.h"

#include "lattice/lattice.h"

namespace wend {

/// The cells inside a circular maze's outer wall as a `Lattice`. A link is a `Rings::Wall`.
class RingLattice {
public:
    RingLattice(const Rings& rings, const GeneratorOptions& options)
        : rings_(rings), options_(options), walls_(rings.wall_count(), Paint::wall) {}

    [[nodiscard]] const Rings& rings() const { return rings_; }
    [[nodiscard]] const std::vector<Paint>& walls() const { return walls_; }
    [[nodiscard]] const std::stop_token& stop() const { return options_.stop; }
    [[nodiscard]] Cell cell_count() const {
        return static_cast<Cell>(rings_.cell(rings_.rim(), 0));
    }
    [[nodiscard]] Link link_count() const { return 2 * cell_count(); }
    [[nodiscard]] bool exists(Link link) const { return rings_.exists(static_cast<int>(link)); }
    [[nodiscard]] bool is_open(Link link) const { return walls_[link] == Paint::road; }
    [[nodiscard]] std::pair<Cell, Cell> ends_of(Link link) const {
        return rings_.cells_beside(static_cast<int>(link));
    }

    /// `link` may also be an arc of the outer wall.
    void set_open(Link link, bool open) {
        const Paint paint = open ? Paint::road : Paint::wall;
        if (std::exchange(walls_[link], paint) == paint || !options_.growth) {
            return;
        }
        const auto wall = static_cast<Rings::Wall>(link);
        const auto [a, b] = rings_.cells_beside(wall);
        const glm::vec2 middle = rings_.point_on(wall, 0.5F);
        options_.note(paint, open ? Polyline{rings_.centre_of(a), middle, rings_.centre_of(b)}
                                  : Polyline{rings_.point_on(wall, 0.0F), middle,
                                             rings_.point_on(wall, 1.0F)});
    }

    template <typename Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        for (const Rings::Wall wall : rings_.walls_around(static_cast<Rings::Cell>(cell))) {
            if (!rings_.is_outer(wall)) {
                const auto [a, b] = ends_of(static_cast<Link>(wall));
                visit(static_cast<Link>(wall), a == cell ? b : a);
            }
        }
    }

    template <typename Visit>
    void for_each_open_link(Cell cell, Visit&& visit) const {
        for_each_link(cell, [&](Link link, Cell neighbour) {
            if (is_open(link)) {
                visit(link, neighbour);
            }
        });
    }

private:
    const Rings& rings_;
    const GeneratorOptions& options_;
    std::vector<Paint> walls_;
};

}  // namespace wend
