#include "object_arguments.h"

#include <fmt/ranges.h>

#include "wend/base/failure.h"

namespace wend {

ObjectId id_named(const Project& project, const std::string& name) {
    std::vector<ObjectId> named;
    std::optional<ObjectId> numbered;
    project.for_each_object([&](const auto& object) {
        if (object.name == name) {
            named.push_back(object.id);
        }
        numbered = std::to_string(object.id) == name ? object.id : numbered;
    });
    if (named.size() > 1) {
        throw bad_input(R"({} objects are named "{}", so give the id of one: {}.)", named.size(),
                        name, fmt::to_string(fmt::join(named, " or ")));
    }
    if (named.empty() && !numbered) {
        throw bad_input(R"(The project has no object named "{}"; see "wendscape list".)", name);
    }
    return named.empty() ? *numbered : named.front();
}

TagArguments::TagArguments(const Command& command, Purpose purpose) {
    command.texts("--tag", "KEY=VALUE", "A tag for a game to read; give it again for each", added_);
    if (purpose == Purpose::change) {
        command.texts("--untag", "KEY", "Take a tag away", removed_);
    }
}

Tags TagArguments::applied_to(Tags tags) const {
    for (const std::string& key : removed_) {
        if (tags.erase(key) == 0) {
            throw bad_input(R"(It has no tag "{}"; see "wendscape list".)", key);
        }
    }
    for (const std::string& typed : added_) {
        add_tag(tags, typed);
    }
    return tags;
}

Arguments<Road>::Arguments(const Command& command, Purpose purpose) : command_(command) {
    command.optional_setting({"from", "", NumberPairField{{&from_, 0, max_map_size}, ','}, "m",
                              "Where it begins, east and south of the map's north-west corner"});
    command.optional_setting(
        {"to", "", NumberPairField{{&to_, 0, max_map_size}, ','}, "m", "Where it ends"});
    command.points("via", waypoints_, "A waypoint; give it again for each, in order");
    if (purpose == Purpose::change) {
        command.flag("--no-waypoints", drops_waypoints_, "Take its waypoints away");
    }
    command.settings({{"preset", "", ChoiceField{&preset_, road_preset_names}, "",
                       "The kind of road, which gives the settings below"}},
                     purpose);
    command.settings(settings_of(asked_.shape), purpose);
    command.name_option(asked_.name);
}

Road Arguments<Road>::applied_to(Road road) {
    if (waypoints_.size() > Road::most_waypoints) {
        throw bad_input("A road may have at most {} waypoints.", Road::most_waypoints);
    }
    Polyline stops = road.shape.stops;
    stops.front() = command_.given("from") ? from_ : stops.front();
    stops.back() = command_.given("to") ? to_ : stops.back();
    if (command_.given("via") || drops_waypoints_) {
        stops = {stops.front(), stops.back()};
        stops.insert(stops.end() - 1, waypoints_.begin(), waypoints_.end());
    }
    road.shape = command_.given("preset") ? road_of(preset_) : road.shape;
    road.shape.stops = std::move(stops);
    command_.overrule(settings_of(road.shape), settings_of(asked_.shape));
    road.name = command_.given("name") ? asked_.name : road.name;
    return road;
}

}  // namespace wend
