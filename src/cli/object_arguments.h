#pragma once

#include "wend/base/failure.h"
#include "wend/project/project.h"

#include "command.h"

namespace wend {

/// Finds an object by its name, or else by its id. Throws a Failure unless exactly one matches.
[[nodiscard]] ObjectId id_named(const Project& project, const std::string& name);

/// Works like `id_named`, and also throws a Failure if the object is not a `kind`.
template <typename Object>
[[nodiscard]] const Object& object_named(const Project& project, const std::string& name,
                                         std::string_view kind) {
    const auto* const object = project.find<Object>(id_named(project, name));
    if (object == nullptr) {
        throw bad_input(R"("{}" is not a {}.)", name, kind);
    }
    return *object;
}

/// Reads `--tag`, and for a change `--untag`.
class TagArguments {
public:
    TagArguments(const Command& command, Purpose purpose);

    [[nodiscard]] Tags applied_to(Tags tags) const;

private:
    std::vector<std::string> added_;
    std::vector<std::string> removed_;
};

/// The options of one kind of object, for `add` and `set` alike. A kind that is no `Pin` does not
/// compile until it has a specialisation. A maze has `MazeArguments`, and a prop `PropArguments`.
template <typename Object>
class Arguments;

template <Pin Object>
class Arguments<Object> {
public:
    Arguments(const Command& command, Purpose purpose) : command_(command) {
        for (const Setting& setting : settings_of(asked_.shape)) {
            command.settings({setting}, setting.key == "at" ? Purpose::change : purpose);
        }
        command.name_option(asked_.name);
        if constexpr (Tagged<Object>) {
            tags_.emplace(command, purpose);
        }
    }

    /// Applies the options that were given to `pin`.
    [[nodiscard]] Object applied_to(Object pin) {
        command_.overrule(settings_of(pin.shape), settings_of(asked_.shape));
        pin.name = command_.given("name") ? asked_.name : pin.name;
        if constexpr (Tagged<Object>) {
            pin.tags = tags_->applied_to(std::move(pin.tags));
        }
        return pin;
    }

private:
    Command command_;
    Object asked_;
    std::optional<TagArguments> tags_;
};

template <>
class Arguments<Road> {
public:
    Arguments(const Command& command, Purpose purpose);

    /// Applies the options that were given to `road`, which must have at least two stops.
    [[nodiscard]] Road applied_to(Road road);

private:
    Command command_;
    glm::vec2 from_{0.0F};
    glm::vec2 to_{0.0F};
    Polyline waypoints_;
    bool drops_waypoints_ = false;
    RoadPreset preset_ = RoadPreset::lane;
    Road asked_;
};

}  // namespace wend
