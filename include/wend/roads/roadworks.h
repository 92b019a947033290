#pragma once

// Roads that find their own way, after Galin, Peytavie, Maréchal and Guérin, "Procedural
// Generation of Roads" (2010). docs/roads.md describes the steps.

#include <memory>

#include "wend/base/picture.h"
#include "wend/roads/roadway.h"
#include "wend/terrain/plots.h"
#include "wend/terrain/water.h"

namespace wend {

/// Why there is no road.
struct Refusal {
    glm::vec2 at;
    std::string reason;                  ///< Whole sentences, which say what to change.
    std::optional<Road::Shape> relaxed;  ///< The road with that change.
};

/// What became of one road.
struct LaidRoad {
    Road::Shape shape;
    std::optional<RoadCourse> given;  ///< The course that the road came with.
    std::size_t first_way = 0;        ///< It is an index among the ways of the network.
    std::size_t way_count = 0;
    std::optional<Refusal> refusal;
    std::optional<RoadCourse> course;  ///< It is set if there is no refusal.

    /// Whether laying `road` in the same place would give this again.
    [[nodiscard]] bool answers(const Road& road) const {
        return shape == road.shape && (road.course == given || (course && road.course == course));
    }
};

struct Roadworks {
    Heightfield ground;  ///< With the cuttings and embankments.
    RoadNetwork network;
    std::vector<LaidRoad> roads;

    [[nodiscard]] std::span<const Roadway> ways_of(const LaidRoad& road) const {
        return std::span(network.ways()).subspan(road.first_way, road.way_count);
    }
};

/// The land before any road.
struct Countryside {
    const Heightfield& ground;
    const Water& water;
    const GreyPicture& forest;
    std::span<const Plot> plots;
};

/// How near to `plot` the middle of a road may come.
[[nodiscard]] float berth_of(const Plot& plot, const CrossSection& section, float spacing);

class Earthworks;

/// Lays roads one after another, so that each may join those before it.
class RoadBuilder {
public:
    /// What `countryside` refers to must outlive the builder.
    explicit RoadBuilder(const Countryside& countryside);
    ~RoadBuilder();
    RoadBuilder(const RoadBuilder&) = delete;
    RoadBuilder& operator=(const RoadBuilder&) = delete;

    /// Finds where `road` would go if it were next. It keeps its course unless it, or what lies
    /// along that, has changed.
    [[nodiscard]] LaidRoad route(const Road& road, const Task& task) const;

    /// `road` must have been routed after just the roads that are built so far.
    void build(LaidRoad road);

    /// The bridges have no piers until the work is finished.
    [[nodiscard]] const Roadworks& works() const { return works_; }
    [[nodiscard]] Roadworks finish() &&;

private:
    Roadworks works_;
    Countryside so_far_;
    std::unique_ptr<Earthworks> earthworks_;
};

/// Routes and builds each road in turn. The roads that `before` begins with are not routed again;
/// it must have been laid in the same countryside.
[[nodiscard]] Roadworks lay_roads(const Countryside& countryside, std::span<const Road> roads,
                                  const Roadworks* before = nullptr, const Task& task = {});

/// Takes the trees off the roads and from under the bridges.
void clear_forest(GreyPicture& forest, const Roadworks& works);

}  // namespace wend
