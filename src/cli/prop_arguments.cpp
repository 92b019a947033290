#include "prop_arguments.h"

#include <QFileInfo>

#include <fmt/ranges.h>

#include "wend/base/failure.h"
#include "wend/files/models.h"

#include "progress.h"

namespace wend {
namespace {

/// A file's name also finds a model that the project holds already.
PropSource source_named(const std::string& name, const Project& project) {
    if (const std::optional<BuiltinProp> builtin = builtin_prop_named(name)) {
        return *builtin;
    }
    const QString path = QString::fromStdString(name);
    for (const Prop& prop : project.all<Prop>()) {
        if (name_of(prop.model) == name && !QFileInfo::exists(path)) {
            return prop.model;
        }
    }
    if (!is_model_file(path)) {
        throw bad_input(R"(--model must be a .glb or .gltf file, or one of {}, not "{}".)",
                        fmt::to_string(fmt::join(builtin_prop_names, ", ")), name);
    }
    return read_model(path);
}

void omit_near(Prop& prop, const Polyline& points, const Project& project) {
    constexpr float reach = 1.5F;
    const World world = build_world(with_replaced(project, prop), nullptr, Progress::task());
    for (const glm::vec2 point : points) {
        const PlacedProp* const placed = world.props->nearest(point, reach, prop.id);
        if (placed == nullptr) {
            throw bad_input("{} has no prop within {} m of {},{}.", prop.name, reach, point.x,
                            point.y);
        }
        prop.rule->omitted.push_back(*placed->handle.spot);
    }
}

}  // namespace

PropArguments::PropArguments(const Command& command, Purpose purpose)
    : command_(command), purpose_(purpose), tags_(command, purpose) {
    command.text_option(
        "--model", "NAME|FILE",
        fmt::format("A .glb or .gltf file, or one of\n{}", fmt::join(builtin_prop_names, ", ")),
        model_);
    command.optional_setting(position_setting(asked_.shape.at));
    command.text_option("--maze", "NAME",
                        "The maze that a rule dresses; without this it is all of them", maze_);
    command.text_option("--road", "NAME", "The road that a rule lines, in place of --on", road_);
    for (const Setting& setting : settings_of(asked_)) {
        command.settings({setting}, setting.key == "on" ? Purpose::change : purpose);
    }
    command.text_option("--text", "TEXT", "The words on a signpost", asked_.text);
    if (purpose == Purpose::change) {
        command.points("except", exceptions_, "Remove the one prop of a rule that stands here");
        command.flag("--no-exceptions", restores_, "Put back every prop of a rule");
    }
    command.name_option(asked_.name);
}

std::optional<PropRule> PropArguments::rule_for(const Prop& prop, const Project& project) const {
    const auto given = [&](const char* key) { return command_.given(key); };
    const bool has_rule = given("on") || given("road") || (prop.rule && !given("at"));
    if (has_rule ? given("at") : purpose_ == Purpose::create && !given("at")) {
        throw bad_input(
            "Say where, with either --at X,Z, or --maze NAME and --on, or --road NAME.");
    }
    if (!has_rule) {
        for (const char* const key : {"maze", "every", "share", "except", "no-exceptions"}) {
            if (given(key)) {
                throw bad_input("--{} is for a rule, so give --on or --road in place of --at.",
                                key);
            }
        }
        return std::nullopt;
    }

    PropRule rule = prop.rule.value_or(PropRule{});
    const bool was_of_roads = rule.on == PropRule::Place::road;
    rule.on = given("road") ? PropRule::Place::road : rule.on;
    rule.on = given("on") ? asked_.rule->on : rule.on;
    const bool is_of_roads = rule.on == PropRule::Place::road;
    if (given(is_of_roads ? "maze" : "road")) {
        throw bad_input(
            "A rule is either for a maze, with --maze and --on, or for a road, with --road.");
    }
    if (given("every") && rule.on < PropRule::Place::route) {
        throw bad_input(
            "--every is for --on route, or for a road. Use --share to thin the others.");
    }
    rule.host = is_of_roads == was_of_roads ? rule.host : landscape_id;
    rule.host = given("maze") ? object_named<Maze>(project, maze_, "maze").id : rule.host;
    rule.host = given("road") ? object_named<Road>(project, road_, "road").id : rule.host;
    if (restores_ || (prop.rule && prop.rule->on != rule.on)) {
        rule.omitted.clear();
    }
    return rule;
}

Prop PropArguments::applied_to(Prop prop, const Project& project) {
    if (purpose_ == Purpose::create && !command_.given("model")) {
        throw bad_input("Say which, with --model: a .glb or .gltf file, or one of {}.",
                        fmt::to_string(fmt::join(builtin_prop_names, ", ")));
    }
    prop.rule = rule_for(prop, project);
    prop.model = command_.given("model") ? source_named(model_, project) : prop.model;
    prop.name = command_.given("name") ? asked_.name : prop.name;
    prop.tags = tags_.applied_to(std::move(prop.tags));
    if (command_.given("text")) {
        if (!prop.is(BuiltinProp::signpost) || asked_.text.size() > Prop::most_text) {
            throw bad_input("--text is for a signpost, and may be at most {} bytes long.",
                            Prop::most_text);
        }
        prop.text = asked_.text;
    }

    Settings asked = settings_of(asked_);
    asked.push_back(position_setting(asked_.shape.at));
    command_.overrule(settings_of(prop), asked);
    if (!exceptions_.empty()) {
        omit_near(prop, exceptions_, project);
    }
    return prop;
}

World world_within_prop_limit(const Project& project, ObjectId changed) {
    World world = build_world(project, nullptr, Progress::task());
    for (const Problem& problem : world.problems) {
        if (problem.kind == Problem::Kind::too_many_props && problem.object == changed) {
            throw bad_input("{}", problem.message);
        }
    }
    return world;
}

}  // namespace wend
