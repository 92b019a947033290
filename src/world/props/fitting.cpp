#include "fitting.h"

#include <algorithm>
#include <cmath>

#include "wend/world/body.h"

#include "structures.h"
#include "wall_probe.h"

namespace wend {
namespace {

constexpr float bracket_height = 1.75F;  ///< Metres, for a torch of its own size.
constexpr float widest_prop = 400.0F;    ///< The most metres from its origin to a corner.

int decimetres_of(float metres) {
    return static_cast<int>(std::lround(10.0F * metres));
}

PropRecipe fitted_to(PropRecipe recipe, const Opening& opening) {
    recipe.span = std::max(decimetres_of(opening.span), 4);
    recipe.depth = opening.depth > 1.45F ? 3 : decimetres_of(opening.depth);
    return recipe;
}

/// A line along which to look for a wall.
struct WallRay {
    glm::vec2 from;
    glm::vec2 direction;
};

/// Returns the rays along which to look for a wall near `spot`, with the best first.
std::vector<WallRay> wall_rays_of(const Spot& spot) {
    const float hand = (spot.hash & 1U) == 0 ? 1.0F : -1.0F;
    const glm::vec2 aside = hand * quarter_turn(spot.facing);
    std::vector<WallRay> rays;
    if (spot.is_in_a_doorway()) {
        for (const float beyond : {0.6F, 1.3F, 2.2F}) {
            for (const float side : {1.0F, -1.0F}) {
                rays.push_back({spot.at + (0.5F * spot.width + 0.6F) * spot.facing +
                                    side * (0.5F * spot.width + beyond) * aside,
                                -spot.facing});
            }
        }
        return rays;
    }
    const auto turns =
        spot.kind == Spot::Kind::passage
            ? std::array{4.0F, -4.0F, 2.0F, -2.0F, 6.0F, -6.0F, 3.0F, -3.0F, 5.0F, -5.0F}
            : std::array{0.0F, 2.0F, -2.0F, 4.0F, -4.0F, 6.0F, -6.0F, 8.0F, 1.7F, -1.7F};
    for (const float sixteenths : turns) {
        const glm::vec2 way = direction_at(sixteenths / 16.0F);
        rays.push_back({spot.at, way.y * aside - way.x * spot.facing});
    }
    return rays;
}

/// Returns how far a model's outline reaches from its origin along `direction`, once it is turned.
float extent_along(const Fit& fit, float degrees, glm::vec2 direction) {
    const Capsule outline =
        fit.form.model->outline.placed(Placement{.degrees = degrees}, fit.placed.scale);
    return std::max(glm::dot(outline.from, direction), glm::dot(outline.to, direction)) +
           outline.radius;
}

float yaw_for(const Fit& fit, const Prop& prop, glm::vec2 facing) {
    return Body::facing({}, facing).yaw_degrees - fit.form.model->front_degrees +
           prop.shape.yaw_degrees;
}

/// Returns where the origin is when the prop has its back to `wall`.
glm::vec2 backed_onto(const World& world, const WallPoint& wall, const Fit& fit, float yaw) {
    constexpr float gap = 0.07F;
    glm::vec2 at = wall.at + (gap + extent_along(fit, yaw, -wall.outward)) * wall.outward;
    const Capsule outline =
        fit.form.model->outline.placed(Placement{.degrees = yaw}, fit.placed.scale);
    // In a corner it must make way for the other wall too.
    for (int push = 0; push < 3; ++push) {
        const glm::vec2 end = at + (push == 1 ? outline.to : outline.from);
        if (const auto other = wall_near(world, end, outline.radius + 0.9F * gap)) {
            at += (outline.radius + gap - other->distance) * other->outward;
        }
    }
    return at;
}

}  // namespace

PropFitter::PropFitter(const World& world, const Clearance& clearance, PropLayout& layout)
    : world_(world), clearance_(clearance), layout_(layout) {}

PropRecipe PropFitter::recipe_of(const Prop& prop) const {
    const Theme& theme = *world_.project.theme;
    const auto* const builtin = std::get_if<BuiltinProp>(&prop.model);
    const bool is_built_to_height = prop.is(BuiltinProp::arch) || prop.is(BuiltinProp::tower);
    return {.prop = builtin ? *builtin : BuiltinProp::empty,
            .height = is_built_to_height && prop.shape.height
                          ? std::max(decimetres_of(*prop.shape.height), 1)
                          : 0,
            .is_snowy = theme.is_snowy,
            .is_frozen = theme.biome.is_frozen,
            .tree = kind_of(theme.biome.flora.waterside, theme.biome.flora.common)};
}

std::shared_ptr<const PropModel> PropFitter::model_for(const Prop& prop, const PropRecipe& recipe) {
    if (const auto* const own = std::get_if<ImportedModel>(&prop.model)) {
        const auto twin = std::ranges::find_if(
            imported_, [&](const ImportedModel* other) { return *other == *own; });
        return (twin == imported_.end() ? imported_.emplace_back(own) : *twin)->model;
    }
    std::shared_ptr<const PropModel>& model = layout_.builtin_models[recipe];
    if (!model) {
        model = std::make_shared<const PropModel>(builtin_prop(recipe));
    }
    return model;
}

Fit PropFitter::sized(const Prop& prop, const PropRecipe& recipe, float share) {
    Fit fit{.placed = {.handle = {prop.id}},
            .form = {model_for(prop, recipe), name_of(prop.model)}};
    const PropModel& model = *fit.form.model;
    const float height =
        prop.shape.height.value_or(std::min(share * model.height(), Prop::most_height));
    fit.placed.scale = std::min(height / model.height(), widest_prop / (model.reach() + 1e-6F));
    fit.form.words = model.board ? prop.text : "";
    fit.claim.is_built_in = recipe.hangs || prop.is_a_gateway();
    return fit;
}

Fit PropFitter::put(Fit fit, const Prop& prop, const Placement& placement) const {
    const PropModel& model = *fit.form.model;
    PlacedProp& placed = fit.placed;
    placed.yaw_degrees = placement.degrees - 360.0F * std::floor(placement.degrees / 360.0F);
    const Capsule outline = model.outline.placed(placement, placed.scale);

    // On a slope its foot is sunk, so that no side of it is in the air.
    float ground = feet_at(world_, placement.centre).y;
    for (const glm::vec2 side : grid_sides) {
        for (const glm::vec2 end : {outline.from, outline.to}) {
            ground = std::min(ground, feet_at(world_, end + 0.8F * outline.radius * side).y);
        }
    }
    placed.at = lifted_to(placement.centre, ground);

    fit.claim.is_solid = std::ranges::any_of(
        model.solids, [&](const PropModel::Solid& solid) { return placed.is_stopped_by(solid); });
    if (prop.is_a_gateway()) {
        for (const PropModel::Solid& solid : model.solids) {
            fit.claim.plans.push_back(solid.plan.placed(placement, placed.scale));
        }
    } else if (!model.lods.empty()) {
        fit.claim.plans = {outline};
    }
    return fit;
}

std::optional<Fit> PropFitter::tried(const Fit& fit, const Prop& prop, const Stance& stance) const {
    Fit there = put(fit, prop, {stance.at, yaw_for(fit, prop, stance.facing)});
    return clearance_.admits(there.claim) ? std::optional(std::move(there)) : std::nullopt;
}

Fit PropFitter::by_hand(const Prop& prop) {
    constexpr float magnetism = 0.35F;
    Placement placement{prop.shape.at, prop.shape.yaw_degrees};
    PropRecipe recipe = recipe_of(prop);
    if (prop.is_a_gateway()) {
        const glm::vec2 through = placement.turn({0.0F, -1.0F});
        if (const auto opening = opening_near(world_, placement.centre, through, 0.8F);
            opening && glm::distance(opening->centre, placement.centre) < magnetism) {
            recipe = fitted_to(recipe, *opening);
        }
    } else if (const auto wall = wall_near(world_, placement.centre, magnetism);
               wall && prop.is(BuiltinProp::torch) &&
               takes_a_bracket(world_, *wall, bracket_height * sized(prop, recipe).placed.scale)) {
        recipe.hangs = true;
        placement = {wall->at, Body::facing({}, wall->outward).yaw_degrees};
    }

    Fit fit = put(sized(prop, recipe), prop, placement);
    if (const auto side = road_bridge_at(world_, placement.centre)) {
        fit.placed.at.y = side->height();
        fit.placed.is_on_bridge = true;
    }
    if (const Maze* const maze =
            prop.anchors.empty() ? nullptr : world_.project.find(prop.anchors.front().maze);
        fit.form.model->board && prop.text.empty()) {
        fit.form.words = maze ? maze->name : prop.name;
    }
    return fit;
}

std::optional<Fit> PropFitter::spanning(const Prop& prop, const Spot& spot) {
    const bool is_a_door = spot.is_in_a_doorway();
    if (spot.kind == Spot::Kind::roadside) {
        const Fit fit = sized(prop, fitted_to(recipe_of(prop), {spot.at, spot.width + 0.6F, 0.3F}));
        return spot.deck ? std::nullopt : tried(fit, prop, {spot.at, spot.facing});
    }
    // At a corner or a junction it moves into one of the corridors that meet there.
    const float pitch = 0.5F * spot.width + 0.25F;
    for (const float turns : {0.0F, 0.125F, -0.125F, 0.25F, -0.25F, 0.5F}) {
        const glm::vec2 through = Placement{.degrees = 360.0F * turns}.turn(spot.facing);
        for (const float shift : {0.0F, pitch}) {
            const auto opening = opening_near(world_, spot.at + shift * through, through,
                                              is_a_door && shift == 0.0F ? 1.5F : 0.1F);
            if (opening && opening->span < (is_a_door ? 4.0F : 1.5F) * spot.width) {
                const Fit fit = sized(prop, fitted_to(recipe_of(prop), *opening));
                // Its piers are deeper than the wall, and may have to keep out of the corridor
                // behind.
                for (const float outward : {0.0F, 0.25F}) {
                    if (auto found =
                            tried(fit, prop, {opening->centre + outward * through, through})) {
                        return found;
                    }
                }
            }
        }
        if (is_a_door) {
            break;
        }
    }
    // Where the walls leave it no opening, it stands by itself.
    const Fit fit = sized(prop, fitted_to(recipe_of(prop), {spot.at, spot.width + 0.4F, 0.3F}));
    return is_a_door ? tried(fit, prop, {spot.at + (spot.width + 1.0F) * spot.facing, spot.facing})
                     : std::nullopt;
}

std::optional<Fit> PropFitter::hanging(const Prop& prop, const Spot& spot) {
    PropRecipe recipe = recipe_of(prop);
    recipe.hangs = true;
    const Fit fit = sized(prop, recipe);
    for (const auto& [from, direction] : wall_rays_of(spot)) {
        const auto wall = wall_along(world_, from, direction, 1.2F * spot.width + 0.6F);
        if (wall && takes_a_bracket(world_, *wall, bracket_height * fit.placed.scale)) {
            if (auto found = tried(fit, prop, {wall->at, wall->outward})) {
                return found;
            }
        }
    }
    return std::nullopt;
}

std::optional<Fit> PropFitter::against_a_wall(const Prop& prop, const Spot& spot,
                                              std::span<const Fit> sizes) const {
    const bool is_outside = spot.is_in_a_doorway();
    for (const auto& [from, direction] : wall_rays_of(spot)) {
        const auto wall = wall_along(world_, from, direction, 1.2F * spot.width + 0.6F);
        for (const Fit& fit : wall ? sizes : std::span<const Fit>()) {
            const Capsule& outline = fit.form.model->outline;
            const bool is_round = glm::distance(outline.from, outline.to) < 0.05F * outline.radius;
            const glm::vec2 facing = is_round && !is_outside ? -direction : wall->outward;
            const glm::vec2 at = backed_onto(world_, *wall, fit, yaw_for(fit, prop, facing));
            // It may not be pushed through a wall, or away to another place.
            if (glm::distance(at, wall->at) < 1.5F * fit.placed.scale * outline.reach() + 0.4F) {
                if (auto found = tried(fit, prop, {at, facing})) {
                    return found;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Fit> PropFitter::beside_a_road(const Prop& prop, const Spot& spot,
                                             const Fit& fit) const {
    for (const float side : {1.0F, -1.0F}) {
        const glm::vec2 facing = side * quarter_turn(spot.facing);
        const float yaw = yaw_for(fit, prop, facing);
        const float front = extent_along(fit, yaw, facing);
        if (spot.deck && front < CrossSection::verge / 2.0F) {
            Fit kerbed = put(fit, prop, {spot.at - (spot.width / 2.0F + front) * facing, yaw});
            kerbed.placed.at.y = *spot.deck;
            kerbed.placed.is_on_bridge = true;
            return kerbed;
        }
        const glm::vec2 at = spot.at - (spot.width / 2.0F + CrossSection::verge + front) * facing;
        if (auto found = spot.deck ? std::nullopt : tried(fit, prop, {at, facing})) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Fit> PropFitter::standing(const Prop& prop, const Spot& spot) {
    const PropRecipe recipe = recipe_of(prop);
    std::vector sizes{sized(prop, recipe)};
    if (spot.kind == Spot::Kind::roadside) {
        return beside_a_road(prop, spot, sizes.front());
    }
    if (!prop.shape.height && !prop.is(BuiltinProp::tower) && !prop.is(BuiltinProp::pavilion)) {
        sizes.insert(sizes.end(), {sized(prop, recipe, 0.85F), sized(prop, recipe, 0.7F)});
        // The artist's own models were not made to the measure of a corridor.
        if (std::holds_alternative<ImportedModel>(prop.model)) {
            sizes.insert(sizes.end(), {sized(prop, recipe, 0.55F), sized(prop, recipe, 0.4F)});
        }
    }
    const float reach = sizes.front().placed.scale * sizes.front().form.model->outline.reach();
    const glm::vec2 aside = quarter_turn(spot.facing);
    const auto first_of = [&](std::initializer_list<Stance> stances) -> std::optional<Fit> {
        for (const Stance& stance : stances) {
            for (const Fit& fit : sizes) {
                if (auto found = tried(fit, prop, stance)) {
                    return found;
                }
            }
        }
        return std::nullopt;
    };

    std::optional<Fit> found;
    const glm::vec2 ahead = spot.at + (reach + 2.2F) * spot.facing;
    if (spot.kind == Spot::Kind::centre || prop.is(BuiltinProp::empty)) {
        found = first_of({{spot.at, spot.facing}});
    } else if (spot.kind == Spot::Kind::exit) {
        found = first_of({{ahead, -spot.facing},
                          {ahead + (reach + 1.6F) * aside, -aside},
                          {ahead - (reach + 1.6F) * aside, aside}});
    }
    found = found ? found : against_a_wall(prop, spot, sizes);
    if (found) {
        return found;
    }
    // There may be no wall near, as in a room.
    const glm::vec2 beside = (reach + 0.5F * spot.width) * aside;
    if (spot.is_in_a_doorway()) {
        return first_of({{ahead + beside, spot.facing}, {ahead - beside, spot.facing}});
    }
    if (spot.kind == Spot::Kind::passage &&
        wall_distance(world_, spot.at, spot.width) > 0.7F * spot.width) {
        found = first_of({{spot.at + 0.5F * beside, -aside}, {spot.at - 0.5F * beside, aside}});
    }
    found = found ? found : first_of({{spot.at, spot.facing}});
    // A goal is better off with a small prize than with none.
    if (!found && spot.kind == Spot::Kind::centre && sizes.size() > 1) {
        found = against_a_wall(prop, spot,
                               std::array{sized(prop, recipe, 0.55F), sized(prop, recipe, 0.4F)});
    }
    return found;
}

std::optional<Fit> PropFitter::by_rule(const Prop& prop, const Spot& spot) {
    const bool may_hang = prop.is(BuiltinProp::torch) && spot.kind != Spot::Kind::roadside;
    std::optional<Fit> fit = may_hang ? hanging(prop, spot) : std::nullopt;
    if (!fit) {
        fit = prop.is_a_gateway() ? spanning(prop, spot) : standing(prop, spot);
    }
    if (fit) {
        fit->placed.handle.spot = spot.key;
        if (fit->form.model->board && prop.text.empty()) {
            world_.project.with_object(spot.key.host,
                                       [&](const auto& host) { fit->form.words = host.name; });
        }
    }
    return fit;
}

}  // namespace wend
