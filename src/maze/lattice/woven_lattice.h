#pragma once

#include <array>
#include <map>
#include <vector>

#include "wend/maze/crossing.h"

#include "lattice/lattice.h"

namespace wend {

/// The cells and links that a crossing takes.
struct CrossingParts {
    Cell deck;
    std::array<Cell, 2> heads;     ///< The top cell of each flight.
    std::array<Link, 2> spans;     ///< From the deck to each of those.
    std::array<Cell, 2> landings;  ///< The cell at the foot of each flight.
    std::vector<Cell> stairs;
    std::vector<Link> way;     ///< From one landing to the other. These are open.
    std::vector<Link> flanks;  ///< Beside the flights. These are walled.
};

/// Returns nothing unless the crossing and all the cells round it are in the maze.
template <RegularLattice Flat>
std::optional<CrossingParts> parts_of(const Flat& flat, const Crossing& crossing) {
    const std::optional<Cell> deck = flat.cell_in(crossing.cell);
    if (!deck || crossing.side >= Flat::sides / 2) {
        return std::nullopt;
    }
    CrossingParts parts{.deck = *deck};
    for (const int end : {0, 1}) {
        const int ahead = crossing.side + end * Flat::sides / 2;
        Cell cell = *deck;
        for (int step = 0; step <= crossing.flight; ++step) {
            for (int side = 0; side < Flat::sides; ++side) {
                if (!flat.beside(cell, side)) {
                    return std::nullopt;
                }
                if (step > 0 && side % (Flat::sides / 2) != crossing.side) {
                    parts.flanks.push_back(flat.link_of(cell, side));
                }
            }
            parts.way.push_back(flat.link_of(cell, ahead));
            cell = *flat.beside(cell, ahead);
            if (step < crossing.flight) {
                parts.stairs.push_back(cell);
            }
        }
        parts.heads.at(end) = *flat.beside(*deck, ahead);
        parts.spans.at(end) = flat.link_of(*deck, ahead);
        parts.landings.at(end) = cell;
    }
    return parts;
}

/// A lattice with crossings. The link from the head of a flight leads over the deck to the other
/// head, so the cell under the deck has no part in that way.
template <RegularLattice Flat>
class WovenLattice {
public:
    enum class Role : std::uint8_t { plain, stair, deck };

    explicit WovenLattice(Flat& flat) : flat_(flat) {}

    [[nodiscard]] Flat& flat() const { return flat_; }
    [[nodiscard]] const std::vector<Crossing>& crossings() const { return crossings_; }
    [[nodiscard]] Role role_of(Cell cell) const {
        return roles_.empty() ? Role::plain : roles_[cell];
    }

    /// Whether no other crossing is in the way. A flight may end at another's underpass.
    [[nodiscard]] bool has_room_for(const CrossingParts& parts) const {
        return role_of(parts.deck) == Role::plain &&
               std::ranges::all_of(parts.stairs,
                                   [&](Cell cell) { return role_of(cell) == Role::plain; }) &&
               std::ranges::none_of(parts.landings,
                                    [&](Cell cell) { return role_of(cell) == Role::stair; });
    }

    void add(const Crossing& crossing, const CrossingParts& parts) {
        crossings_.push_back(crossing);
        set_roles(parts, Role::stair, Role::deck);
        spans_[parts.spans[0]] = {parts.heads[0], parts.heads[1]};
        spans_[parts.spans[1]] = {parts.heads[1], parts.heads[0]};
    }

    void remove_last() {
        const CrossingParts parts = *parts_of(flat_, crossings_.back());
        crossings_.pop_back();
        set_roles(parts, Role::plain, Role::plain);
        spans_.erase(parts.spans[0]);
        spans_.erase(parts.spans[1]);
    }

    [[nodiscard]] const std::stop_token& stop() const { return flat_.stop(); }
    [[nodiscard]] Cell cell_count() const { return flat_.cell_count(); }
    [[nodiscard]] Link link_count() const { return flat_.link_count(); }
    [[nodiscard]] bool exists(Link link) const { return flat_.exists(link); }
    [[nodiscard]] bool is_open(Link link) const { return flat_.is_open(link); }
    void set_open(Link link, bool open) { flat_.set_open(link, open); }

    [[nodiscard]] std::pair<Cell, Cell> ends_of(Link link) const {
        const std::pair ends = flat_.ends_of(link);
        const auto span = role_of(ends.first) == Role::plain ? spans_.end() : spans_.find(link);
        return span == spans_.end() ? ends : span->second;
    }

    template <typename Visit>
    void for_each_link(Cell cell, Visit&& visit) const {
        flat_.for_each_link(cell, over_decks(cell, visit));
    }

    template <typename Visit>
    void for_each_open_link(Cell cell, Visit&& visit) const {
        if (role_of(cell) == Role::plain) [[likely]] {
            flat_.for_each_open_link(cell, visit);
        } else {
            flat_.for_each_open_link(cell, over_decks(cell, visit));
        }
    }

private:
    template <typename Visit>
    [[nodiscard]] auto over_decks(Cell cell, Visit& visit) const {
        return [this, cell, &visit](Link link, Cell neighbour) {
            const auto span = role_of(cell) == Role::plain ? spans_.end() : spans_.find(link);
            if (span == spans_.end()) {
                visit(link, neighbour);
            } else if (span->second.first == cell) {
                visit(link, span->second.second);
            }
        };
    }

    void set_roles(const CrossingParts& parts, Role of_stairs, Role of_deck) {
        roles_.resize(flat_.cell_count());
        roles_[parts.deck] = of_deck;
        for (const Cell cell : parts.stairs) {
            roles_[cell] = of_stairs;
        }
    }

    Flat& flat_;
    std::vector<Crossing> crossings_;
    std::vector<Role> roles_;  ///< It is empty until there is a crossing.
    std::map<Link, std::pair<Cell, Cell>> spans_;
};

/// Adds a crossing that is known to fit, and constrains its links.
template <typename Flat>
void keep_crossing(WovenLattice<Flat>& woven, const Crossing& crossing,
                   LinkConstraints& constraints) {
    const CrossingParts parts = *parts_of(woven.flat(), crossing);
    woven.add(crossing, parts);
    std::ranges::for_each(parts.way, [&](Link link) { constraints.constrain(link, true); });
    std::ranges::for_each(parts.flanks, [&](Link link) { constraints.constrain(link, false); });
}

template <RegularLattice Flat>
bool are_sound(Flat& flat, const std::vector<Crossing>& crossings) {
    WovenLattice woven(flat);
    const auto is_open = [&](Link link) { return flat.is_open(link); };
    return std::ranges::all_of(crossings, [&](const Crossing& crossing) {
        const auto parts = parts_of(flat, crossing);
        if (!parts || !woven.has_room_for(*parts)) {
            return false;
        }
        woven.add(crossing, *parts);
        return std::ranges::all_of(parts->way, is_open) &&
               std::ranges::none_of(parts->flanks, is_open);
    });
}

}  // namespace wend
