#pragma once

#include "wend/base/random.h"
#include "wend/maze/generator_options.h"

#include "freestyle/growth_region.h"
#include "freestyle/path_graph.h"

namespace wend {

/// Grows crooked paths from a pool of branch points until an area is full, after Kostecki and
/// Vermeer's "Maze Draw". Between rounds of growth the stubs are pruned and the paths are relaxed,
/// which rounds their bends and evens out the hedges.
class PathGrower {
public:
    PathGrower(const GrowthRegion& region, const GeneratorOptions& options);

    /// Adds a given path, which will never be moved or pruned. Points that coincide with earlier
    /// ones are joined to them.
    void lay(const Polyline& path);

    /// Fills all the room there is, and joins what grew apart.
    void fill();

    [[nodiscard]] const PathGraph& graph() const { return graph_; }

    /// Returns whether all the paths given to `lay` are now connected.
    [[nodiscard]] bool laid_is_joined() const;

private:
    using Node = PathGraph::Node;

    [[nodiscard]] float room_at(glm::vec2 point,
                                const std::vector<PathGraph::NearbyNode>& nearby) const;
    bool branch_from(Node fork);
    void grow_branch(Node fork, float heading);
    void grow(std::vector<Node> pool);
    void grow_everywhere();
    void seed_empty_areas();
    void join_trees();

    const GrowthRegion& region_;
    const GeneratorOptions& options_;
    Random random_;
    PathGraph graph_;
    Node laid_ = 0;  ///< This many nodes, at the start of the graph, were given to `lay`.
};

}  // namespace wend
