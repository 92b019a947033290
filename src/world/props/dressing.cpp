#include "dressing.h"

#include <algorithm>
#include <cmath>

#include "wend/project/theming.h"

#include "blocking.h"
#include "fit_cache.h"

namespace wend {
namespace {

/// Dragging an arch or scaling a tower makes a new model at each step, and the old ones pile up.
constexpr std::size_t most_kept_models = 200;

class Dresser {
public:
    Dresser(const World& world, const World* before)
        : world_(world),
          clearance_(world),
          fitter_(world, clearance_, layout),
          cache_(world, before) {
        layout.rule_fits = fits_;
        if (before != nullptr && before->props->builtin_models.size() < most_kept_models) {
            layout.builtin_models = before->props->builtin_models;
        }
    }

    void place_by_hand(const Prop& prop) {
        Fit fit = fitter_.by_hand(prop);
        fit.claim = clearance_.judged(std::move(fit.claim));
        if (blocks_a_way(world_, clearance_, fit, solids_near(fit))) {
            problems.push_back({Problem::Kind::blocking_prop, prop.id, prop.shape.at,
                                phrase("{}: it blocks a way.", prop.name)});
        } else {
            const std::vector<Capsule> solids = fit.obstacles();
            const Capsule outline = fit.outline();
            widest_ = std::max(widest_, outline.reach());
            passable_.add(outline.centre(), solids);
        }
        add(fit, plan_of(fit.placed.at));
    }

    /// A rule that `yields` leaves alone the spots that have a prop already.
    void place_by_rule(const Prop& prop, bool yields, const Task& task) {
        std::vector<Spot> spots = spots_of(prop);
        if (layout.all().size() + spots.size() > max_placed_props) {
            problems.push_back(
                {Problem::Kind::too_many_props, prop.id, spots.front().at,
                 phrase(
                     "{}: its {} props are past the limit of {} in a project, so lower its share.",
                     prop.name, spots.size(), max_placed_props)});
            return;
        }
        std::ranges::stable_sort(spots, {}, order_of);
        cache_.begin_rule(prop.id, spots);
        std::vector<RuleFits::Entry>& entries = fits_->by_rule[prop.id];
        for (std::size_t i = 0; i < spots.size(); ++i) {
            throw_if_cancelled(task.stop());
            const RuleFits::Entry* const known = cache_.find(i);
            const RuleFits::Entry& entry =
                entries.emplace_back(known ? *known : fitted(prop, spots[i], yields));
            if (known == nullptr) {
                cache_.note(i, entry);
            }
            if (entry.fit) {
                add(*entry.fit, entry.spot.at, prop.rule->on);
            } else if (entry.lacks_room) {
                ++layout.unfitted[prop.id];
            }
        }
    }

    [[nodiscard]] glm::vec2 place_out_of_the_way(Prop prop) {
        const glm::vec2 origin = prop.shape.at;
        const Bounds map = world_.ground().bounds();
        for (int ring = 1; ring < 130; ++ring) {
            const float radius = 2.0F * (std::pow(1.05F, static_cast<float>(ring)) - 1.0F);
            const int headings = std::min(8 * ring, 48);
            for (int heading = 0; heading < headings; ++heading) {
                const glm::vec2 way =
                    direction_at(static_cast<float>(heading) / static_cast<float>(headings));
                prop.shape.at = glm::round((origin + radius * way) * 100.0F) / 100.0F;
                const Fit fit = fitter_.by_hand(prop);
                if (map.contains(prop.shape.at) &&
                    (fit.placed.is_on_bridge ||
                     (clearance_.admits(fit.claim) && !is_before_a_door(fit))) &&
                    !blocks_a_way(world_, clearance_, fit, solids_near(fit))) {
                    return prop.shape.at;
                }
            }
        }
        return origin;
    }

    PropLayout layout;
    std::vector<Problem> problems;

private:
    /// A prop in front of an entrance hides the way in, even if a body can squeeze past it.
    [[nodiscard]] bool is_before_a_door(const Fit& fit) const {
        constexpr float approach = 8.0F;
        const std::vector<Capsule> solids = fit.obstacles();
        return std::ranges::any_of(world_.sites, [&](const Site& site) {
            return std::ranges::any_of(site.survey->entrances, [&](const Entrance& entrance) {
                const Capsule way_in =
                    Capsule{entrance.at, entrance.at + approach * entrance.outward}.placed(
                        site.frame, 1.0F);
                return std::ranges::any_of(solids, [&](const Capsule& solid) {
                    return solid.gap_to(way_in) < site.maze.walls.corridor / 2.0F;
                });
            });
        });
    }

    [[nodiscard]] RuleFits::Entry fitted(const Prop& prop, const Spot& spot, bool yields) {
        bool is_taken = false;
        taken_.for_each_near(
            spot.at, 0.4F * spot.width, [&](std::optional<PropRule::Place> on, float) {
                // A thing that spans an entrance shares it with one that stands at the start or the
                // goal.
                is_taken = is_taken || !on || on == prop.rule->on || !spot.is_in_a_doorway();
            });
        if (yields && is_taken) {
            return {spot};
        }
        std::optional<Fit> fit = fitter_.by_rule(prop, spot);
        if (!fit) {
            return {.spot = spot, .lacks_room = true};
        }
        fit->claim = clearance_.judged(std::move(fit->claim));
        return {spot, std::make_shared<const Fit>(*std::move(fit))};
    }

    void add(const Fit& fit, glm::vec2 spot, std::optional<PropRule::Place> on = {}) {
        layout.add(fit.placed, fit.form);
        if (!fit.placed.is_on_bridge) {
            clearance_.add(fit.claim);
        }
        if (!fit.form.model->lods.empty()) {
            taken_.add(spot, on);
        }
    }

    [[nodiscard]] std::vector<Capsule> solids_near(const Fit& fit) const {
        std::vector<Capsule> nearby;
        const float reach = fit.placed.scale * fit.form.model->reach() + widest_ + 5.0F;
        passable_.for_each_near(plan_of(fit.placed.at), reach,
                                [&](const std::vector<Capsule>& solids, float) {
                                    nearby.insert(nearby.end(), solids.begin(), solids.end());
                                });
        return nearby;
    }

    [[nodiscard]] std::vector<Spot> spots_of(const Prop& prop) const {
        const auto is_host = [&](ObjectId id) {
            return prop.rule->host == id || prop.rule->host == landscape_id;
        };
        std::vector<Spot> spots;
        for (const BuiltRoad& road : world_.roads) {
            if (prop.rule->on == PropRule::Place::road && is_host(road.road)) {
                std::ranges::move(spots_along(road, prop), std::back_inserter(spots));
            }
        }
        for (const Site& site : world_.sites) {
            if (const Corridors* const corridors = clearance_.corridors_of(site);
                corridors != nullptr && is_host(site.maze.id)) {
                std::ranges::move(spots_in(site, *corridors, prop), std::back_inserter(spots));
            }
        }
        return spots;
    }

    const World& world_;
    Clearance clearance_;
    PropFitter fitter_;
    FitCache cache_;
    std::shared_ptr<RuleFits> fits_ = std::make_shared<RuleFits>();
    PointIndex<std::optional<PropRule::Place>> taken_{8.0F};
    /// The solids of each prop that was placed by hand and blocks nothing, and the greatest reach.
    PointIndex<std::vector<Capsule>> passable_{16.0F};
    float widest_ = 0.0F;
};

}  // namespace

PropLayout lay_out_props(const World& world, const World* before, std::vector<Problem>& problems,
                         const Task& task) {
    const std::vector<Prop>& props = world.project.all<Prop>();
    if (props.empty()) {
        return {};
    }
    task.report("props");
    Dresser dresser(world, before);
    for (const Prop& prop : props) {
        if (!prop.rule) {
            dresser.place_by_hand(prop);
        }
    }
    // Rules for the goal run first, so that no other prop takes the room there.
    for (const auto& [is_at_goal, is_the_themes] :
         {std::pair(true, false), {true, true}, {false, false}, {false, true}}) {
        for (const Prop& prop : props) {
            if (prop.rule && (prop.rule->on == PropRule::Place::goal) == is_at_goal &&
                is_from_theme(prop, *world.project.theme) == is_the_themes) {
                dresser.place_by_rule(prop, is_the_themes, task);
            }
        }
    }
    std::ranges::move(dresser.problems, std::back_inserter(problems));
    return std::move(dresser.layout);
}

std::vector<Capsule> glades_of(const Project& project) {
    constexpr float head_high = 3.0F;
    static const std::array buildings{builtin_prop({.prop = BuiltinProp::tower}),
                                      builtin_prop({.prop = BuiltinProp::pavilion})};
    std::vector<Capsule> glades;
    for (const Prop& prop : project.all<Prop>()) {
        const auto* const own = std::get_if<ImportedModel>(&prop.model);
        const bool is_tower = prop.is(BuiltinProp::tower);
        if (prop.rule || (own == nullptr && !is_tower && !prop.is(BuiltinProp::pavilion))) {
            continue;
        }
        const PropModel& model = own ? *own->model : buildings.at(is_tower ? 0 : 1);
        if (const float height = prop.shape.height.value_or(model.height()); height > head_high) {
            glades.push_back(model.outline.placed(Placement{prop.shape.at, prop.shape.yaw_degrees},
                                                  is_tower ? 1.0F : height / model.height()));
        }
    }
    return glades;
}

glm::vec2 place_out_of_the_way(const World& world, const Prop& prop) {
    Dresser dresser(world, &world);
    for (const Prop& other : world.project.all<Prop>()) {
        if (!other.rule && other.id != prop.id) {
            dresser.place_by_hand(other);
        }
    }
    return dresser.place_out_of_the_way(prop);
}

}  // namespace wend
