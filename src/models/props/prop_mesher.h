#pragma once

#include <glm/mat4x4.hpp>

#include "wend/models/builtin_props.h"
#include "wend/models/prop_model.h"
#include "wend/models/solids.h"

namespace wend {

/// Builds one LOD of a prop from simple solids. Each is made as coarsely as the tolerance allows,
/// and is left out if it is too small to show, so that one description gives every LOD. A mesher is
/// a cheap view of the meshes, in a frame and a material of its own.
class PropMesher {
public:
    /// In its frame the prop faces +Z.
    PropMesher(PropModel& model, MaterialMeshes& meshes, float tolerance);

    [[nodiscard]] PropMesher in(MaterialId material, Colour colour = untinted) const;
    [[nodiscard]] PropMesher at(glm::vec3 origin) const;
    /// It turns clockwise, seen from above.
    [[nodiscard]] PropMesher turned(float turns) const;
    /// It leans toward +Z.
    [[nodiscard]] PropMesher tilted(float turns) const;
    /// What it makes gets this share of the daylight.
    [[nodiscard]] PropMesher shaded(float daylight) const;

    [[nodiscard]] float tolerance() const { return tolerance_; }
    /// Whether a detail of this many metres would show.
    [[nodiscard]] bool shows(float size) const { return size > 0.8F * tolerance_; }

    /// Bit 0, 1 or 2 of a corner's index says at which end of the first, second or third axis it
    /// is.
    void hexahedron(const std::array<glm::vec3, 8>& corners, float bevel) const;
    void box(glm::vec3 centre, glm::vec3 size, float bevel = 0.008F) const;
    /// Adds a square block on the Y axis between two `heights`, with a side at each.
    void frustum(glm::vec2 heights, glm::vec2 sides, float bevel = 0.015F) const;
    /// `section.x` is the width, which is level, or along X if the beam is upright.
    void beam(glm::vec3 from, glm::vec3 to, glm::vec2 section, float bevel = 0.006F) const;
    /// Turns a profile of radii and heights about the Y axis. The outside is on the right of one
    /// who goes up it. With `facets` it has so many flat sides, and with `flutes` so many grooves.
    void lathe(const Polyline& profile, int facets = 0, int flutes = 0) const;
    void ball(float height, float radius) const;
    void tube(std::span<const glm::vec3> points, float radius) const;
    void stone(glm::vec3 centre, glm::vec3 radii, std::uint64_t seed) const;
    void card(const PlantCard& card) const;
    /// Adds a mesh that is in this frame.
    void add(const Mesh& mesh) const;

    /// A walker is stopped within `radius` of a segment, which is given as X and Z.
    void solid(glm::vec2 from, glm::vec2 to, float radius) const;
    void light(glm::vec3 at, glm::vec3 light, float range) const;
    [[nodiscard]] glm::vec3 placed(glm::vec3 point) const {
        return frame_ * glm::vec4(point, 1.0F);
    }
    [[nodiscard]] PropModel& model() const { return *model_; }

private:
    [[nodiscard]] int sides_for(float radius) const;

    PropModel* model_;
    MaterialMeshes* meshes_;
    float tolerance_;
    glm::mat4 frame_;
    MaterialId material_ = MaterialId::carved_stone;
    Colour colour_ = untinted;
    float daylight_ = 1.0F;
};

/// Returns points on an ellipse about `centre`, between two angles in turns.
[[nodiscard]] Polyline arc_of(glm::vec2 centre, glm::vec2 radii, float from, float to,
                              int steps = 8);
[[nodiscard]] Polyline joined(std::initializer_list<Polyline> lines);

void add_arch(const PropMesher& mesher, const PropRecipe& recipe);
void add_gate(const PropMesher& mesher, const PropRecipe& recipe);
void add_fountain(const PropMesher& mesher, const PropRecipe& recipe);
void add_torch(const PropMesher& mesher, const PropRecipe& recipe);
void add_lantern(const PropMesher& mesher, const PropRecipe& recipe);
void add_bench(const PropMesher& mesher, const PropRecipe& recipe);
void add_chest(const PropMesher& mesher, const PropRecipe& recipe);
void add_obelisk(const PropMesher& mesher, const PropRecipe& recipe);
void add_column(const PropMesher& mesher, const PropRecipe& recipe);
void add_broken_column(const PropMesher& mesher, const PropRecipe& recipe);
void add_urn(const PropMesher& mesher, const PropRecipe& recipe);
void add_topiary(const PropMesher& mesher, const PropRecipe& recipe);
void add_signpost(const PropMesher& mesher, const PropRecipe& recipe);
void add_boulders(const PropMesher& mesher, const PropRecipe& recipe);
void add_pavilion(const PropMesher& mesher, const PropRecipe& recipe);
void add_tower(const PropMesher& mesher, const PropRecipe& recipe);

}  // namespace wend
