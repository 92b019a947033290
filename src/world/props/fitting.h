#pragma once

#include "clearance.h"
#include "spots.h"

namespace wend {

/// A prop as it would stand.
struct Fit {
    PlacedProp placed;
    PropForm form;
    Clearance::Claim claim;

    /// Returns its outline on the map.
    [[nodiscard]] Capsule outline() const {
        return form.model->outline.placed(placed.placement(), placed.scale);
    }
    /// Returns its solids that stop a walker, on the map.
    [[nodiscard]] std::vector<Capsule> obstacles() const {
        return placed.obstacles_of(*form.model);
    }
};

/// Works out which model a prop takes and just where it stands.
class PropFitter {
public:
    /// It keeps in `layout` the models that it makes.
    PropFitter(const World& world, const Clearance& clearance, PropLayout& layout);

    /// The prop stands where the artist put it, whatever is in the way.
    [[nodiscard]] Fit by_hand(const Prop& prop);

    /// Returns the best stance near the spot that has room, if any has.
    [[nodiscard]] std::optional<Fit> by_rule(const Prop& prop, const Spot& spot);

private:
    /// Where a prop's origin is on the map, and which way its front faces.
    struct Stance {
        glm::vec2 at;
        glm::vec2 facing;
    };

    [[nodiscard]] PropRecipe recipe_of(const Prop& prop) const;
    [[nodiscard]] std::shared_ptr<const PropModel> model_for(const Prop& prop,
                                                             const PropRecipe& recipe);
    /// The result is at the map's origin, unturned.
    [[nodiscard]] Fit sized(const Prop& prop, const PropRecipe& recipe, float share = 1.0F);
    [[nodiscard]] Fit put(Fit fit, const Prop& prop, const Placement& placement) const;
    [[nodiscard]] std::optional<Fit> tried(const Fit& fit, const Prop& prop,
                                           const Stance& stance) const;

    [[nodiscard]] std::optional<Fit> spanning(const Prop& prop, const Spot& spot);
    [[nodiscard]] std::optional<Fit> hanging(const Prop& prop, const Spot& spot);
    [[nodiscard]] std::optional<Fit> standing(const Prop& prop, const Spot& spot);
    [[nodiscard]] std::optional<Fit> against_a_wall(const Prop& prop, const Spot& spot,
                                                    std::span<const Fit> sizes) const;
    [[nodiscard]] std::optional<Fit> beside_a_road(const Prop& prop, const Spot& spot,
                                                   const Fit& fit) const;

    const World& world_;
    const Clearance& clearance_;
    PropLayout& layout_;
    /// This holds one of each imported model, so that copies share their meshes.
    std::vector<const ImportedModel*> imported_;
};

}  // namespace wend
