#pragma once

#include "wend/base/random.h"
#include "wend/maze/generator_options.h"

#include "freestyle/bed.h"
#include "freestyle/thicket.h"

namespace wend {

/// Grows crooked paths from a pool of branch points until an area is full, after Kostecki and
/// Vermeer's "Maze Draw". Between seasons of growth the stubs are pruned and the paths relax, which
/// rounds their bends and evens out the hedges.
class Gardener {
public:
    Gardener(const Bed& bed, const GeneratorOptions& options);

    /// Lays down a path that was not grown. Points that coincide with earlier ones join them.
    void lay(const Polyline& path);

    /// Fills all the room there is, and joins what grew apart.
    void fill();

    [[nodiscard]] const Thicket& thicket() const { return thicket_; }

    /// Whether all that was laid is now joined.
    [[nodiscard]] bool laid_is_joined() const;

private:
    using Knot = Thicket::Knot;

    [[nodiscard]] float room_at(glm::vec2 point, const std::vector<Thicket::Kin>& kin) const;
    bool branch_from(Knot fork);
    void grow_branch(Knot fork, float heading);
    void grow(std::vector<Knot> pool);
    void grow_everywhere();
    void sow();
    void join_trees();

    const Bed& bed_;
    const GeneratorOptions& options_;
    Random random_;
    Thicket thicket_;
    Knot laid_ = 0;  ///< So many knots, the first, were laid by hand.
};

}  // namespace wend
