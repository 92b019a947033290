#include "wend/files/listing.h"

#include <fmt/ranges.h>

#include "json_field.h"

namespace wend {
namespace {

/// Quotes it as a JSON string, so that no name can pass for another line or another field.
std::string quoted_name(const std::string& name) {
    return Json(name).dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Collects an object's settings both as JSON and as the flags that a user would type.
struct Options {
    Json values = Json::object();
    std::string typed;

    void add(const Settings& settings) {
        values.update(json_of(settings));
        for (const Setting& setting : settings) {
            if (const auto* const flag = std::get_if<SwitchField>(&setting.field)) {
                typed += *flag->value ? fmt::format(" --{}", setting.key) : "";
            } else {
                // A shell would take a colour's hash for the start of a comment.
                const std::string text = text_of(setting);
                typed += fmt::format(" --{} {}", setting.key,
                                     text.substr(text.starts_with('#') ? 1 : 0));
            }
        }
    }

    void add_words(const char* key, const std::string& words) {
        values[key] = words;
        typed += fmt::format(" --{} {}", key, quoted_name(words));
    }

    void add_point(const char* key, glm::vec2 point) {
        values[key] = json_of(point);
        typed += fmt::format(" --{} {},{}", key, point.x, point.y);
    }

    /// Adds one use of an option that may be given many times, and so is a list in JSON.
    void add_repeated_point(const char* key, glm::vec2 point) {
        values[key].push_back(json_of(point));
        typed += fmt::format(" --{} {},{}", key, point.x, point.y);
    }
};

template <Pin Object>
void add_options(Options& options, Object pin) {
    options.add(settings_of(pin.shape));
}

void add_corrections(Options& options, const SketchRecipe& recipe) {
    if (recipe.corners) {
        const Json numbers = json_of(Polyline(recipe.corners->begin(), recipe.corners->end()));
        options.values["corners"] = numbers;
        options.typed +=
            fmt::format(" --corners {}", fmt::join(numbers.get<std::vector<float>>(), ","));
    }
    for (const InkChoice& choice : recipe.choices) {
        options.add_repeated_point(choice.kept ? "keep" : "drop", choice.at);
    }
}

void add_options(Options& options, Maze maze) {
    options.add(placement_settings_of(maze));
    options.add(recipe_settings_of(maze));
    if (!maze.mask_text.empty()) {
        options.add_words("text", maze.mask_text);
    }
    if (const SketchDesign* const sketch = maze.tracing()) {
        add_corrections(options, sketch->recipe);
    }
    for (const auto& [key, end] : {std::pair("start", maze.keep.start), {"goal", maze.keep.goal}}) {
        if (end) {
            options.add_point(key, *end);
        }
    }
    options.add(settings_of(maze.walls));
    options.add(finish_settings_of(maze));
    for (const auto& [key, finish] :
         {std::pair("wall-texture", maze.wall_finish), {"floor-texture", maze.floor_finish}}) {
        options.values[key] = finish.texture ? Json(finish.texture->name) : Json();
    }
}

void add_options(Options& options, Road road) {
    const Polyline& stops = road.shape.stops;
    options.add_point("from", stops.front());
    options.values["via"] = Json::array();
    for (std::size_t i = 1; i + 1 < stops.size(); ++i) {
        options.add_repeated_point("via", stops[i]);
    }
    options.add_point("to", stops.back());
    options.add(settings_of(road.shape));
}

void add_options(Options& options, Prop prop, const Project& project) {
    options.add_words("model", name_of(prop.model));
    if (prop.rule) {
        project.with_object(prop.rule->host, [&](const auto& host) {
            options.add_words(prop.rule->on == PropRule::Place::road ? "road" : "maze", host.name);
        });
    }
    options.add(settings_of(prop));
    if (!prop.text.empty()) {
        options.add_words("text", prop.text);
    }
}

}  // namespace

std::string listing_of(const Project& project, bool as_json) {
    Project copy = project;
    Json json;
    std::string lines;
    for (const auto& [name, settings] : {std::pair("landscape", settings_of(copy.landscape)),
                                         {"weather", settings_of(copy.weather)}}) {
        Options options;
        options.add(settings);
        json[name] = options.values;
        lines += fmt::format("{}{}\n", name, options.typed);
    }
    json["theme"] = project.theme->name;
    lines += fmt::format("theme {}\n", quoted_name(project.theme->name));
    json["objects"] = Json::array();
    project.for_each_object([&]<typename Object>(const Object& object) {
        Options options;
        if constexpr (std::is_same_v<Object, Prop>) {
            add_options(options, object, project);
        } else {
            add_options(options, object);
        }
        if constexpr (Tagged<Object>) {
            for (const auto& [key, value] : object.tags) {
                options.values["tags"][key] = value;
                options.typed +=
                    fmt::format(" --tag {}", quoted_name(fmt::format("{}={}", key, value)));
            }
        }
        const std::string_view kind = ObjectKind<Object>::key_of(object);
        Json attached = Json::array();
        lines +=
            fmt::format("{} {} {}{}\n", object.id, quoted_name(object.name), kind, options.typed);
        if constexpr (Attachable<Object>) {
            for (const Anchor& anchor : object.anchors) {
                const std::string& maze = project.find(anchor.maze)->name;
                const std::string_view place =
                    Anchor::place_keys.at(static_cast<std::size_t>(anchor.place));
                attached.push_back({{"at", json_of(anchor.at)}, {"maze", maze}, {"to", place}});
                lines += fmt::format("    {},{} follows the {} of {}\n", anchor.at.x, anchor.at.y,
                                     place, quoted_name(maze));
            }
        }
        json["objects"].push_back({{"id", object.id},
                                   {"name", object.name},
                                   {"kind", kind},
                                   {"settings", options.values},
                                   {"attached", attached}});
    });
    return as_json ? json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n' : lines;
}

}  // namespace wend
