#include "fit_cache.h"

#include <algorithm>

#include "wend/footprint/tiles.h"

namespace wend {
namespace {

constexpr std::size_t most_disturbances = 2000;

/// Only a maze of cells may differ, since one changed wall can shift all the centre lines of
/// others.
bool differ_only_in_walls(const Site& a, const Site& b) {
    return a.maze.id == b.maze.id && a.maze.name == b.maze.name &&
           a.maze.placement == b.maze.placement && a.maze.walls == b.maze.walls &&
           a.maze.coats == b.maze.coats && a.survey->start == b.survey->start &&
           a.survey->goal == b.survey->goal && a.survey->entrances == b.survey->entrances &&
           a.bridges == b.bridges &&
           (a.footprint == b.footprint || (a.footprint && b.footprint && a.maze.has_cells() &&
                                           a.footprint->ground() == b.footprint->ground()));
}

}  // namespace

FitCache::FitCache(const World& world, const World* before) {
    if (before == nullptr || !before->props->rule_fits || before->land != world.land ||
        before->project.theme != world.project.theme ||
        before->project.all<Prop>() != world.project.all<Prop>() ||
        !std::ranges::equal(before->project.all<Road>(), world.project.all<Road>(), {}, &Road::name,
                            &Road::name) ||
        !std::ranges::equal(before->sites, world.sites, differ_only_in_walls)) {
        return;
    }
    fits_ = before->props->rule_fits.get();

    float widest = 0.0F;
    for (const Prop& prop : world.project.all<Prop>()) {
        const auto* const own = std::get_if<ImportedModel>(&prop.model);
        // A built-in model reaches at most 1.2 times its height from its origin, and at most 3 m at
        // its own size.
        const float scaled = own ? own->model->reach() / own->model->height() : 1.2F;
        const float unscaled = own ? own->model->reach() : 3.0F;
        widest = std::max(widest, prop.shape.height ? scaled * *prop.shape.height : unscaled);
    }
    for (std::size_t i = 0; i < world.sites.size(); ++i) {
        const Site& site = world.sites[i];
        reach_ = std::max(reach_, 3.0F * site.maze.walls.pitch() + 3.0F * widest + 3.0F);
        if (site.footprint != before->sites[i].footprint) {
            const Bounds changed =
                bounds_of_change(before->sites[i].footprint->walls(), site.footprint->walls());
            disturbed_.push_back(changed.empty()
                                     ? changed
                                     : bounds_of(site.maze.placement.to_map(changed.corners())));
        }
    }
}

void FitCache::begin_rule(ObjectId rule, std::span<const Spot> spots) {
    earlier_.assign(spots.size(), nullptr);
    if (fits_ == nullptr || !fits_->by_rule.contains(rule)) {
        fits_ = nullptr;
        return;
    }
    std::size_t next = 0;
    for (const RuleFits::Entry& entry : fits_->by_rule.at(rule)) {
        while (next < spots.size() && order_of(spots[next]) < order_of(entry.spot)) {
            ++next;
        }
        if (next < spots.size() && spots[next] == entry.spot) {
            earlier_[next++] = &entry;
        } else {
            disturb(entry);
        }
    }
}

const RuleFits::Entry* FitCache::find(std::size_t spot) const {
    const RuleFits::Entry* const entry = earlier_[spot];
    const auto is_near = [&](const Bounds& area) {
        return area.grown(reach_).contains(entry->spot.at);
    };
    return entry == nullptr || disturbed_.size() > most_disturbances ||
                   std::ranges::any_of(disturbed_, is_near)
               ? nullptr
               : entry;
}

void FitCache::note(std::size_t spot, const RuleFits::Entry& entry) {
    const RuleFits::Entry* const old = earlier_[spot];
    const bool is_same =
        old != nullptr && old->fit && entry.fit && old->fit->placed == entry.fit->placed &&
        old->fit->form == entry.fit->form && old->fit->claim.is_aside == entry.fit->claim.is_aside;
    if (fits_ != nullptr && !is_same) {
        disturb(entry);
        disturb(old ? *old : entry);
    }
}

void FitCache::disturb(const RuleFits::Entry& entry) {
    if (entry.fit) {
        disturbed_.push_back(bounds_of(std::array{entry.spot.at, plan_of(entry.fit->placed.at)}));
    }
}

}  // namespace wend
