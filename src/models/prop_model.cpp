#include "wend/models/prop_model.h"

#include <meshoptimizer.h>

#include "wend/base/grid.h"

namespace wend {
namespace {

/// Collapses edges as far as `error` metres allows (Garland and Heckbert, 1997). Seams can keep
/// that from doing much, so a `sloppy` one merges whatever is near.
Mesh simplified_mesh(const Mesh& mesh, float error, bool sloppy) {
    const float* const positions = &mesh.vertices.front().position.x;
    const std::size_t count = mesh.vertices.size();
    const float share =
        error / std::max(meshopt_simplifyScale(positions, count, sizeof(Vertex)), error);
    std::vector<std::uint32_t> kept(mesh.indices.size());
    kept.resize(sloppy ? meshopt_simplifySloppy(kept.data(), mesh.indices.data(), kept.size(),
                                                positions, count, sizeof(Vertex), 0, share, nullptr)
                       : meshopt_simplify(kept.data(), mesh.indices.data(), kept.size(), positions,
                                          count, sizeof(Vertex), 0, share, 0, nullptr));

    return welded({mesh.vertices, std::move(kept)});
}

void add_lods(PropModel& model) {
    const float size = glm::distance(model.low, model.high);
    for (const float share : {0.001F, 0.004F, 0.012F, 0.04F}) {
        PropModel::Lod lod{share * size};
        for (PropModel::Piece piece : model.lods.back().pieces) {
            Mesh coarse = simplified_mesh(*piece.mesh, lod.error, share > 0.01F);
            if (!coarse.indices.empty()) {
                piece.mesh = std::make_shared<const Mesh>(std::move(coarse));
                lod.pieces.push_back(std::move(piece));
            }
        }
        if (!lod.pieces.empty()) {
            model.lods.push_back(std::move(lod));
        }
    }
}

/// Returns the lowest and the highest of the model over each square of `side`.
Grid<glm::vec2> height_ranges_of(const PropModel& model, float side) {
    const glm::vec2 corner = plan_of(model.low);
    Grid<glm::vec2> ranges(glm::max(glm::ceil((plan_of(model.high) - corner) / side), 1.0F),
                           {model.high.y, -1.0F});
    for (const PropModel::Piece& piece : model.lods.front().pieces) {
        const Mesh& mesh = *piece.mesh;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const glm::vec3 a = mesh.vertices[mesh.indices[i]].position;
            const glm::vec3 ab = mesh.vertices[mesh.indices[i + 1]].position - a;
            const glm::vec3 ac = mesh.vertices[mesh.indices[i + 2]].position - a;
            const int steps =
                1 + static_cast<int>((glm::length(plan_of(ab)) + glm::length(plan_of(ac))) / side);
            for_each_place(glm::ivec2(steps + 1), [&](glm::ivec2 at) {
                if (at.x + at.y <= steps) {
                    const glm::vec2 shares = glm::vec2(at) / static_cast<float>(steps);
                    const glm::vec3 point = a + shares.x * ab + shares.y * ac;
                    glm::vec2& range =
                        ranges[glm::clamp(glm::ivec2((plan_of(point) - corner) / side),
                                          glm::ivec2(0), ranges.size() - 1)];
                    range = {std::min(range.x, point.y), std::max(range.y, point.y)};
                }
            });
        }
    }
    return ranges;
}

/// Each solid is a run of squares whose undersides are about level, so an archway stays open.
void add_solids(PropModel& model) {
    constexpr float squares = 14.0F;
    const glm::vec2 size = plan_of(model.high - model.low);
    const float side = std::max({size.x, size.y, 1e-3F * model.height()}) / squares;
    const Grid<glm::vec2> ranges = height_ranges_of(model, side);

    std::vector<Capsule> plans;
    for_each_place(ranges.size(), [&](glm::ivec2 at) {
        const glm::vec2 range = ranges[at];
        if (range.y < range.x) {
            return;
        }
        const glm::vec2 centre = plan_of(model.low) + side * (glm::vec2(at) + 0.5F);
        const glm::vec2 west = ranges.value_or(at - grid_sides[0], {1.0F, 0.0F});
        if (west.y >= west.x &&
            std::abs(model.solids.back().bottom - range.x) <= 0.1F * model.height()) {
            PropModel::Solid& run = model.solids.back();
            run = {{run.plan.from, centre, run.plan.radius},
                   std::min(run.bottom, range.x),
                   std::max(run.top, range.y)};
        } else {
            model.solids.push_back({{centre, centre, 0.55F * side}, range.x, range.y});
        }
    });
    std::ranges::transform(model.solids, std::back_inserter(plans), &PropModel::Solid::plan);
    model.outline = capsule_round(plans);
}

}  // namespace

std::size_t PropModel::lod_for(float error) const {
    std::size_t lod = 0;
    while (lod + 1 < lods.size() && lods[lod + 1].error <= error) {
        ++lod;
    }
    return lod;
}

PropModel prop_model_of(std::vector<std::pair<Mesh, std::shared_ptr<const Material>>> pieces) {
    PropModel model{.lods = {{}},
                    .low = pieces.front().first.low,
                    .high = pieces.front().first.high,
                    .front_degrees = 180.0F};
    for (const auto& [mesh, material] : pieces) {
        model.low = glm::min(model.low, mesh.low);
        model.high = glm::max(model.high, mesh.high);
    }

    // The artist's origin is kept if it is under the model, as the foot of a lamp post is.
    const Bounds plan{plan_of(model.low), plan_of(model.high)};
    const glm::vec2 foot = plan.contains({}) ? glm::vec2(0.0F) : plan.centre();
    const glm::vec3 origin(foot.x, model.low.y, foot.y);
    for (auto& [mesh, material] : pieces) {
        for (Vertex& vertex : mesh.vertices) {
            vertex.position -= origin;
        }
        mesh.low -= origin;
        mesh.high -= origin;
        model.lods.front().pieces.push_back(
            {.mesh = std::make_shared<const Mesh>(std::move(mesh)), .own = std::move(material)});
    }
    model.low -= origin;
    model.high -= origin;
    model.high.y = std::max(model.high.y, 1e-3F * plan.longest_side());

    add_lods(model);
    add_solids(model);
    return model;
}

}  // namespace wend
