#pragma once

#include <concepts>
#include <span>
#include <string>

#include "wend/base/anchor.h"
#include "wend/base/geometry.h"
#include "wend/base/setting.h"

namespace wend {

/// What the file, the command line and the editor know of a kind of object. Each kind specialises
/// it, and the concepts below say with what.
template <typename Object>
struct ObjectKind;

template <typename Object>
concept ProjectObject = requires(Object object) {
    { object.id } -> std::convertible_to<ObjectId>;
    { object.name } -> std::convertible_to<std::string>;
    ObjectKind<Object>::list_key;  ///< In the project file.
    { ObjectKind<Object>::label_of(object) } -> std::same_as<std::string>;  ///< A new one's name.
    {
        ObjectKind<Object>::key_of(object)
    } -> std::same_as<std::string_view>;  ///< Its word after `add`.
    {
        ObjectKind<Object>::points_of(object)
    } -> std::same_as<std::span<glm::vec2>>;  ///< On the map.

    /// When the map is resized, the park keeps its layout, and all else stretches with the land.
    { ObjectKind<Object>::is_of_the_park } -> std::convertible_to<bool>;
};

/// What is offered by name in `add`, in the Add menu and as a tool.
template <typename Traits>
concept Described = requires {
    Traits::key;
    Traits::label;
    Traits::icon;     ///< SVG path data on a square of 24.
    Traits::summary;  ///< For the help of `add`.
    Traits::example;  ///< The options of a command that adds one.
};

/// An object that stands at one point, `shape.at`, and has no more to it than its settings.
template <typename Object>
concept Pin = Described<ObjectKind<Object>> && requires(Object pin) {
    { pin.shape.at } -> std::convertible_to<glm::vec2>;
    { settings_of(pin.shape) } -> std::same_as<Settings>;
    ObjectKind<Object>::point_name;  ///< Its point, in "A summit at 3,4 is off the map".
    ObjectKind<Object>::add_label;   ///< The step of history that adds one.
    ObjectKind<Object>::shortcut;    ///< Its tool's key, or "". One with a key is on the toolbar.
    ObjectKind<Object>::hint;        ///< How to use the tool.
};

/// Its points follow the maze that they are put in or before.
template <typename Object>
concept Attachable = requires(Object object) { object.anchors; };

/// It faces some way, and turns with a maze that it is attached to.
template <typename Object>
concept Facing = requires(Object object) { object.shape.yaw_degrees; };

/// The traits of a kind that has only one form.
template <typename Object>
struct SimpleKind {
    [[nodiscard]] static std::string label_of(const Object& /*object*/) {
        return translated(ObjectKind<Object>::label);
    }
    [[nodiscard]] static std::string_view key_of(const Object& /*object*/) {
        return ObjectKind<Object>::key;
    }
};

/// What most pins have in common. A pin's own traits may hide any of these.
template <typename Object>
struct PinKind : SimpleKind<Object> {
    [[nodiscard]] static std::span<glm::vec2> points_of(Object& pin) { return {&pin.shape.at, 1}; }

    /// The pin that a click or a drag along `path` makes. `seed` is random, and stays during a
    /// drag.
    [[nodiscard]] static Object drawn(const Polyline& path, const Bounds& /*map*/,
                                      std::uint64_t /*seed*/) {
        return {.shape = {.at = path.back()}};
    }

    /// Follows a map whose sides have grown by `scale`.
    static void rescale(Object& /*pin*/, float /*scale*/) {}
};

/// Returns the setting for an object's position, whose key is `at`.
[[nodiscard]] Setting position_setting(glm::vec2& at);

}  // namespace wend
