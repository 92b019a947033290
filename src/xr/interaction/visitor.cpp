#include "interaction/visitor.h"

#include <algorithm>
#include <cmath>

#include "wend/scene/gizmos.h"

namespace wend {
namespace {

constexpr float dead_zone = 0.2F;  ///< A worn stick rests this far from its centre.

/// A frame counts as at most this many seconds, so that a stall does not end in a leap.
constexpr float longest_frame = 0.5F;

constexpr float blink_seconds = 0.2F;
constexpr float vignette_seconds = 0.25F;

constexpr float light_vibration = 0.25F;
constexpr float firm_vibration = 0.8F;

constexpr float arc_thickness = 0.018F;  ///< In the room's metres.

/// If the left controller is asleep, what it would hold hangs before the face, where the right one
/// can point at it.
Pose wrist_of(const Pose& head, const Hands& hands) {
    return hands.left.value_or(
        Pose{head.position + head.orientation * glm::vec3(-0.1F, -0.2F, -0.55F)});
}

}  // namespace

Visitor::Visitor(const VisitOptions& options, bool knows_floor)
    : options_(options),
      rig_(options.arrival, knows_floor),
      overlay_meshes_(!options.editing),
      menu_(!options.editing),
      movement_(options.movement) {}

InputResponse Visitor::advance(const std::shared_ptr<const World>& world, const Pose& head,
                               const Hands& hands, float seconds) {
    if (std::exchange(world_, world) != world) {
        plinth_.reset();
        highlighted_.reset();
    }
    response_ = {};
    blink_ = std::max(blink_ - seconds / blink_seconds, 0.0F);
    if (rig_.follow(*world, head)) {
        blink_ = 1.0F;
    }
    const bool gripped = squeeze_.pushed(hands.squeeze);
    const bool is_carrying = prop_tool_ && prop_tool_->is_carrying();
    if (gripped && options_.editing && !is_carrying) {
        switch_size();
    }
    Hands steering = hands;
    steering.right_stick *= is_carrying ? 0.0F : 1.0F;
    steer(steering, std::min(seconds, longest_frame));

    const bool pulled = trigger_.pushed(hands.trigger);
    const bool may_point =
        !use_menu(head, hands, pulled) && hands.right && options_.editing && !jump_.is_held();
    if (may_point && prop_tool_) {
        use_prop_tool(
            wrist_of(head, hands), head,
            {*hands.right, hands.right_stick, pulled, gripped, std::min(seconds, longest_frame)});
    } else if (may_point && vignette_ == 0.0F) {
        const Pose hand = rig_.in_landscape(*hands.right);
        rig_.is_at_model() ? point_at_model(hand, pulled) : point_at_wall(hand, pulled);
    }

    fill_guides(hands);
    // A frame can have only one event, so a jump onto the goal reports the goal on the next frame.
    if (response_.event == WalkEvent::none) {
        const bool was_at_goal = std::exchange(is_at_goal_, at_goal(*world, rig_.body().position));
        if (is_at_goal_ && !was_at_goal) {
            response_.event = WalkEvent::goal;
            response_.vibration = 1.0F;
        }
    }
    return std::move(response_);
}

void Visitor::fill_guides(const Hands& hands) {
    Guides& guides = response_.guides;
    // Labels would hide what is aimed at on the menu or the model.
    overlay_meshes_.show_hands(guides.gizmos, hands, rig_.landscape_from_room(),
                               !shows_menu_ && !prop_tool_ && !rig_.is_at_model());
    const auto is_broken = [](const Site& site) { return !site.survey->solvable(); };
    if (options_.editing && hands.left && std::ranges::any_of(world_->sites, is_broken)) {
        overlay_meshes_.show_warning(guides.gizmos, *hands.left, rig_.landscape_from_room());
    }
    if (const bool is_wanted =
            options_.editing && options_.wants_solution && options_.wants_solution();
        std::exchange(was_solution_wanted_, is_wanted) != is_wanted) {
        shows_solution_ = is_wanted;
    }
    guides.solution = shows_solution_;
    guides.as_model = rig_.is_at_model();
    guides.blackness = std::max(blink_, rig_.collision_fade(*world_));
    guides.vignette = vignette_;
    if (guides.as_model) {
        plinth_ = plinth_ ? plinth_ : std::make_shared<const Mesh>(plinth_of(*world_));
        guides.gizmos.push_back({.mesh = plinth_, .material = MaterialId::guide});
    }
}

void Visitor::steer(const Hands& hands, float seconds) {
    // The right stick does one thing at a time: whichever it leans toward more.
    const glm::vec2 right = hands.right_stick;
    const bool is_turning = !jump_.is_held() && std::abs(right.x) > std::abs(right.y);
    const bool is_sideways = is_turning || (turn_.is_held() && !jump_.is_held());
    if (turn_.pushed(is_sideways ? std::abs(right.x) : 0.0F)) {
        rig_.turn(std::copysign(turn_degrees, right.x));
    }
    const float ahead = is_turning || turn_.is_held() ? 0.0F : right.y;
    const bool is_on_foot = !rig_.is_at_model();
    const float toward_a_jump = jump_.is_held() ? glm::length(right) : ahead;
    aim_jump(hands, movement_ == Movement::teleport && is_on_foot ? toward_a_jump : 0.0F);

    const glm::vec2 push =
        hands.left_stick + glm::vec2(0.0F, movement_ == Movement::smooth ? ahead : 0.0F);
    const float effort =
        is_on_foot ? std::clamp((glm::length(push) - dead_zone) / (1.0F - dead_zone), 0.0F, 1.0F)
                   : 0.0F;
    if (effort > 0.0F) {
        rig_.glide(*world_, glm::normalize(push) * effort * walking_speed * seconds);
    }
    if (!is_on_foot && std::abs(hands.left_stick.y) > dead_zone) {
        rig_.magnify_model(*world_, std::exp2(1.5F * hands.left_stick.y * seconds));
    }
    const float most_change = seconds / vignette_seconds;
    vignette_ += std::clamp(std::min(2.0F * effort, 1.0F) - vignette_, -most_change, most_change);
}

void Visitor::aim_jump(const Hands& hands, float push) {
    jump_.pushed(push);
    const std::optional<Body> landing = std::exchange(landing_, std::nullopt);
    // A controller that falls asleep releases its stick, which must not count as a jump.
    if (!hands.right) {
        return;
    }
    if (!jump_.is_held()) {
        if (landing && !rig_.is_at_model()) {
            jump_to({landing->position, rig_.body().yaw_degrees, landing->storey});
        }
        return;
    }
    const Pose hand = rig_.in_landscape(*hands.right);
    const Arc arc = throw_arc(*world_, rig_.body(), hand.position, hand.forward());
    landing_ = arc.landing;
    overlay_meshes_.show_line(response_.guides.gizmos, arc.points, arc_thickness,
                              landing_.has_value());
    overlay_meshes_.show_ring(response_.guides.gizmos, arc.points.back(), landing_ ? 0.3F : 0.08F,
                              landing_.has_value());
}

void Visitor::jump_to(const Body& body) {
    rig_.stand(*world_, body);
    blink_ = 1.0F;
    response_.event = WalkEvent::teleport;
}

void Visitor::switch_size() {
    prop_tool_.reset();
    rig_.is_at_model() ? rig_.stand(*world_, rig_.body()) : rig_.raise_model(*world_);
    blink_ = 1.0F;
}

bool Visitor::use_menu(const Pose& head, const Hands& hands, bool pulled) {
    shows_menu_ = shows_menu_ != menu_button_.pushed(hands.menu);
    if (!shows_menu_) {
        return false;
    }
    menu_.place(wrist_of(head, hands), head);
    const auto pointing = hands.right ? menu_.pointed_at(*hands.right) : std::nullopt;
    const auto item = pointing ? std::optional(pointing->item) : std::nullopt;
    if (std::exchange(lit_item_, item) != item && item) {
        response_.vibration = light_vibration;
    }
    if (pulled && item) {
        choose(*item);
        response_.vibration = firm_vibration;
    }
    menu_.show(response_.guides.gizmos, rig_.landscape_from_room(), item);
    if (hands.right) {
        const Pose hand = rig_.in_landscape(*hands.right);
        const float length = (pointing ? pointing->distance : idle_beam_length) * rig_.scale();
        overlay_meshes_.show_line(
            response_.guides.gizmos,
            std::array{hand.position, hand.position + length * hand.forward()},
            beam_thickness * rig_.scale(), true);
    }
    return true;
}

void Visitor::choose(WristMenu::Item item) {
    using Item = WristMenu::Item;
    shows_menu_ = item == Item::undo;
    switch (item) {
    case Item::props:
        if (rig_.is_at_model()) {
            switch_size();
        }
        prop_tool_.emplace(*world_, *options_.editing, rig_, overlay_meshes_);
        break;
    case Item::undo:
        options_.editing->undo();
        break;
    case Item::solution:
        shows_solution_ = !shows_solution_;
        break;
    case Item::entrance: {
        // This goes to the nearest maze's entrance, since the wearer may have left the first maze
        // for another.
        const auto away = [&](const Site& site) {
            return glm::distance(site.maze.placement.centre, rig_.body().position);
        };
        const auto nearest = std::ranges::min_element(world_->sites, {}, away);
        jump_to(nearest == world_->sites.end() ? options_.arrival
                                               : arrival(*world_, nearest->maze.id));
        break;
    }
    case Item::model:
        switch_size();
        break;
    case Item::glide:
        movement_ = movement_ == Movement::smooth ? Movement::teleport : Movement::smooth;
        break;
    case Item::leave:
        response_.leaves = true;
        break;
    }
}

void Visitor::use_prop_tool(const Pose& wrist, const Pose& head, const PropTool::Input& input) {
    prop_tool_->place_palette(wrist, head);
    const PropTool::Outcome outcome = prop_tool_->advance(*world_, input, response_.guides.gizmos);
    if (outcome != PropTool::Outcome::nothing) {
        response_.vibration = firm_vibration;
    }
    if (outcome == PropTool::Outcome::closed) {
        prop_tool_.reset();
    }
}

void Visitor::point_at_model(const Pose& hand, bool pulled) {
    const float scale = rig_.scale();
    std::vector<Part>& gizmos = response_.guides.gizmos;
    const auto hit = world_->ground().hit(hand.position, hand.forward());
    const auto place =
        hit ? standing_at(*world_, {hit->x, hit->z}, rig_.body().yaw_degrees) : std::nullopt;
    if (place && pulled) {
        jump_to(*place);
        response_.vibration = firm_vibration;
        return;
    }
    overlay_meshes_.show_line(
        gizmos,
        std::array{hand.position,
                   hit.value_or(hand.position + idle_beam_length * scale * hand.forward())},
        beam_thickness * scale, place.has_value());
    if (hit) {
        overlay_meshes_.show_ring(gizmos, *hit, 0.015F * scale, place.has_value());
    }
    // A pin marks where the wearer stands.
    const glm::vec3 feet = feet_of(*world_, rig_.body());
    overlay_meshes_.show_line(gizmos, std::array{feet + glm::vec3(0.0F, 0.06F * scale, 0.0F), feet},
                              2.5F * beam_thickness * scale, false);
}

void Visitor::point_at_wall(const Pose& hand, bool pulled) {
    const std::optional<Toggle> toggle = toggle_along(*world_, hand.position, hand.forward());
    if (!toggle) {
        highlighted_.reset();
        return;
    }
    const bool is_same = highlighted_ && highlighted_->maze == toggle->maze &&
                         highlighted_->stroke == toggle->stroke;
    if (!is_same) {
        highlight_ = std::make_shared<const Mesh>(highlight_of(*world_, *toggle));
    }
    // A wall is edited only if a highlight was already showing before the trigger was pulled.
    const bool was_lit = std::exchange(highlighted_, toggle).has_value();
    if (highlight_->indices.empty()) {
        return;
    }
    if (pulled && was_lit) {
        options_.editing->paint(toggle->maze, toggle->stroke);
        response_.vibration = firm_vibration;
    }
    response_.guides.gizmos.push_back({.mesh = highlight_, .material = MaterialId::highlight});
    overlay_meshes_.show_line(response_.guides.gizmos, std::array{hand.position, toggle->hit},
                              beam_thickness, true);
}

}  // namespace wend
