#pragma once

#include "wend/base/random.h"
#include "wend/maze/generator_options.h"

#include "freestyle/bed.h"
#include "freestyle/thicket.h"

namespace wend {

/// Grows crooked paths from a pool of branch points until an area is full, after Kostecki and
/// Vermeer's "Maze Draw". Between rounds of growth the stubs are pruned and the paths are relaxed,
/// which rounds their bends and evens out the hedges.
class Gardener {
public:
    Gardener(const Bed& bed, const GeneratorOptions& options);

    /// Adds a given path, which will never be moved or pruned. Points that coincide with earlier
    /// ones are joined to them.
    void lay(const Polyline& path);

    /// Fills all the room there is, and joins what grew apart.
    void fill();

    [[nodiscard]] const Thicket& thicket() const { return thicket_; }

    /// Returns whether all the paths given to `lay` are now connected.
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
    Knot laid_ = 0;  ///< This many nodes, at the start of the graph, were given to `lay`.
};

}  // namespace wend
