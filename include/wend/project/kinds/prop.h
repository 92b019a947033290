#pragma once

#include <optional>
#include <variant>

#include "wend/base/anchor.h"
#include "wend/base/shared.h"
#include "wend/models/builtin_props.h"
#include "wend/project/kinds/kind.h"
#include "wend/project/kinds/tags.h"

namespace wend {

/// An artist's own glTF.
struct ImportedModel {
    std::string name;  ///< The file's name, without its folder.
    Shared<std::string> file;
    std::map<std::string, Shared<std::string>> beside;  ///< The files that it uses, by their URIs.
    std::shared_ptr<const PropModel> model;

    bool operator==(const ImportedModel& other) const {
        return name == other.name && file == other.file && beside == other.beside;
    }
};

using PropSource = std::variant<BuiltinProp, ImportedModel>;

[[nodiscard]] std::string name_of(const PropSource& source);
[[nodiscard]] std::optional<BuiltinProp> builtin_prop_named(std::string_view name);

/// One of the places that a rule finds.
struct SpotKey {
    ObjectId host = landscape_id;  ///< Its maze or its road.
    glm::vec2 at{0.0F};            ///< Pitches from a maze's centre, or metres on the map.

    bool operator==(const SpotKey&) const = default;
};

/// Says where the copies of a prop stand, whatever the layout.
struct PropRule {
    enum class Place : std::uint8_t {
        entrances,
        start,
        goal,
        dead_ends,
        junctions,
        corners,
        rooms,
        route,
        road,
    };
    static constexpr std::array<std::string_view, 9> place_names{
        "entrances", "start", "goal",  "dead-ends", "junctions",
        "corners",   "rooms", "route", "road"};

    Place on = Place::entrances;
    ObjectId host = landscape_id;  ///< A maze or a road. With the landscape's id it is all of them.
    float every = 10.0F;           ///< Metres along a route or a road.
    float share = 1.0F;
    std::vector<SpotKey> omitted;  ///< The spots whose props the artist has moved or removed.

    bool operator==(const PropRule&) const = default;
};

/// These are `on`, `every` and `share`.
[[nodiscard]] Settings settings_of(PropRule& rule);

/// A model that stands at one place, or wherever a rule puts it.
struct Prop {
    static constexpr float most_height = 200.0F;
    static constexpr std::size_t most_text = 200;  ///< Bytes.

    ObjectId id = 0;
    std::string name;
    PropSource model = BuiltinProp::empty;

    struct Shape {
        glm::vec2 at{0.0F};        ///< A rule has no use for this.
        float yaw_degrees = 0.0F;  ///< Clockwise. It adds to the way that a rule faces its props.
        std::optional<float> height;  ///< With none it has its own, or less where room is short.

        bool operator==(const Shape&) const = default;
    } shape;

    std::string text;  ///< A signpost's words. With none it shows the name of its maze.
    std::optional<PropRule> rule;
    std::vector<Anchor> anchors;
    Tags tags;

    [[nodiscard]] bool is(BuiltinProp builtin) const {
        return std::holds_alternative<BuiltinProp>(model) &&
               std::get<BuiltinProp>(model) == builtin;
    }

    /// Whether it is built to fit an opening, and is walked through.
    [[nodiscard]] bool is_a_gateway() const {
        return is(BuiltinProp::arch) || is(BuiltinProp::gate);
    }

    bool operator==(const Prop&) const = default;
};

/// These are its height and its rotation, and then its rule's settings or else its position.
[[nodiscard]] Settings settings_of(Prop& prop);

template <>
struct ObjectKind<Prop> : SimpleKind<Prop> {
    static constexpr auto key = "prop";
    static constexpr auto list_key = "props";
    static constexpr auto label = to_translate("Prop");
    static constexpr auto icon = "M4 21V11a8 8 0 0 1 16 0v10h-4V11a4 4 0 0 0-8 0v10z";
    static constexpr auto summary = "An arch, a torch, your own model or more, by hand or by rule";
    static constexpr auto example = R"(--model torch --maze "Grid maze" --on route --every 8)";
    static constexpr auto point_name = "prop";
    static constexpr bool is_of_the_park = true;

    /// It is named for its model, and for its rule's places.
    [[nodiscard]] static std::string label_of(const Prop& prop);
    [[nodiscard]] static std::span<glm::vec2> points_of(Prop& prop) {
        return {&prop.shape.at, prop.rule ? 0U : 1U};
    }
};

}  // namespace wend
