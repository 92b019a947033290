#pragma once

#include "wend/world/world.h"

#include "object_arguments.h"

namespace wend {

/// The options of a prop, for `add` and `set` alike.
class PropArguments {
public:
    PropArguments(const Command& command, Purpose purpose);

    /// Returns `prop` with the options that were given. Those name objects of `project`.
    [[nodiscard]] Prop applied_to(Prop prop, const Project& project);

private:
    [[nodiscard]] std::optional<PropRule> rule_for(const Prop& prop, const Project& project) const;

    Command command_;
    Purpose purpose_;
    Prop asked_{.rule = PropRule{}};
    std::string model_;
    std::string maze_;
    std::string road_;
    Polyline exceptions_;
    bool restores_ = false;
    TagArguments tags_;
};

/// Builds the project. Throws a Failure if the prop `changed` is past the limit on props.
[[nodiscard]] World world_within_prop_limit(const Project& project, ObjectId changed);

}  // namespace wend
