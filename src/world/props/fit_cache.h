#pragma once

#include <map>
#include <tuple>

#include "fitting.h"

namespace wend {

/// What each rule made of each of its spots, in the order of their keys.
struct RuleFits {
    struct Entry {
        Spot spot;
        std::shared_ptr<const Fit> fit;  ///< It is null if the spot got no prop.
        bool lacks_room = false;
    };

    std::map<ObjectId, std::vector<Entry>> by_rule;
};

[[nodiscard]] inline auto order_of(const Spot& spot) {
    return std::tuple(spot.key.host, spot.key.at.y, spot.key.at.x);
}

/// Gives the fits of an earlier world for the spots that an edit of the walls has not come near. A
/// fit that changes invalidates those near it too, so the result is the same as fitting them all
/// afresh.
class FitCache {
public:
    /// `before` may be null.
    FitCache(const World& world, const World* before);

    /// Call this before the rule's spots are asked for. They must be in order.
    void begin_rule(ObjectId rule, std::span<const Spot> spots);

    /// Returns null if the spot must be fitted again, after which `note` must be called.
    [[nodiscard]] const RuleFits::Entry* find(std::size_t spot) const;
    void note(std::size_t spot, const RuleFits::Entry& entry);

private:
    void disturb(const RuleFits::Entry& entry);

    const RuleFits* fits_ = nullptr;  ///< It is null if more than some walls has changed.
    std::vector<const RuleFits::Entry*> earlier_;  ///< By spot of the present rule.
    std::vector<Bounds> disturbed_;
    float reach_ = 0.0F;  ///< Nothing farther from a spot than this affects its fit.
};

}  // namespace wend
