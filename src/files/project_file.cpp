#include "wend/files/project_file.h"

#include <limits>

#include "wend/files/bytes.h"
#include "wend/files/sketch_sources.h"

#include "design_json.h"
#include "foreign_keys.h"
#include "landscape_json.h"

namespace wend {
namespace {

constexpr std::string_view format_name = "wendscape";
constexpr int deepest_nesting = 64;
constexpr int most_values = 10'000'000;  ///< Each takes many times its bytes once it is parsed.
constexpr int highest_id = 1'000'000'000;

Json json_of(Maze maze) {
    Outlines locks;
    for (const Bounds& lock : maze.keep.locks) {
        locks.push_back({lock.low, lock.high});
    }
    Json object{{"id", maze.id},
                {"name", maze.name},
                {"kind", maze.kind()},
                {"placement", wend::json_of(placement_settings_of(maze))},
                {"walls", wend::json_of(settings_of(maze.walls))},
                {"recipe", wend::json_of(recipe_settings_of(maze))},
                {"keep",
                 {{"locks", wend::json_of(locks)},
                  {"solution", wend::json_of(maze.keep.solution)},
                  {"start", wend::json_of(maze.keep.start)},
                  {"goal", wend::json_of(maze.keep.goal)}}},
                {"start", wend::json_of(maze.start)},
                {"goal", wend::json_of(maze.goal)}};
    write_design(maze.design, object);
    return object;
}

Maze read_maze(const JsonField& field) {
    Maze maze{.id = field["id"].count(1, highest_id),
              .name = field["name"].text(),
              .design = blank_design(field["kind"].choice(maze_kind_names)),
              .start = field["start"].point_or_null(),
              .goal = field["goal"].point_or_null()};
    field["placement"].read_into(placement_settings_of(maze));
    field["walls"].read_into(settings_of(maze.walls));
    field["recipe"].read_into(recipe_settings_of(maze));

    const JsonField keep = field["keep"];
    for (const Polyline& corners : keep["locks"].lines(2)) {
        maze.keep.locks.push_back(bounds_of(corners));
    }
    maze.keep.solution = keep["solution"].line(0);
    maze.keep.start = keep["start"].point_or_null();
    maze.keep.goal = keep["goal"].point_or_null();
    read_design(field, maze.design);
    return maze;
}

/// A pin, or all of a road but its stops.
template <typename Pin>
    requires requires { Pin::shape; }
Json json_of(Pin pin) {
    Json object{{"id", pin.id}, {"name", pin.name}};
    object.update(wend::json_of(settings_of(pin.shape)));
    return object;
}

template <typename Pin>
Pin read_pin(const JsonField& field) {
    Pin pin{field["id"].count(1, highest_id), field["name"].text()};
    field.read_into(settings_of(pin.shape));
    return pin;
}

Json json_of(const Road& road) {
    Json object = json_of<Road>(road);
    object["stops"] = wend::json_of(road.shape.stops);
    return object;
}

Road read_road(const JsonField& field) {
    Road road = read_pin<Road>(field);
    road.shape.stops = field["stops"].line(2, max_map_size);
    field["stops"].require(road.shape.stops.size() <= Road::most_waypoints + 2,
                           phrase("at most {} points", Road::most_waypoints + 2));
    return road;
}

template <typename Object>
Json list_json(const std::vector<Object>& objects) {
    Json list = Json::array();
    for (const Object& object : objects) {
        list.push_back(json_of(object));
    }
    return list;
}

template <typename Object>
void read_list(Project& project, const std::vector<JsonField>& fields,
               Object (*read)(const JsonField&)) {
    for (const JsonField& field : fields) {
        Object object = read(field);
        field["id"].require(!project.has(object.id), "unlike every other object's");
        project.all<Object>().push_back(std::move(object));
    }
}

Json parse(const QByteArray& bytes) {
    std::int64_t values = 0;
    const auto apply_limits = [&](int depth, Json::parse_event_t, Json&) {
        if (depth > deepest_nesting) {
            throw bad_input("the file is nested deeper than the limit of {}.", deepest_nesting);
        }
        if (++values > most_values) {
            throw bad_input("the file holds more than the limit of {} million values.",
                            most_values / 1'000'000);
        }
        return true;
    };
    try {
        return Json::parse(bytes.begin(), bytes.end(), apply_limits);
    } catch (const Json::parse_error& error) {
        const qsizetype read = std::min(static_cast<qsizetype>(error.byte), bytes.size());
        if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
            throw bad_input("the file is in UTF-16, so save it again as UTF-8.");
        }
        const bool ends_early = std::cmp_greater(error.byte, bytes.size());
        if (!bytes.left(64).contains('{') ||
            (!ends_early && !bytes.contains(QByteArrayView(format_name)))) {
            throw bad_input("this is not a Wendscape project.");
        }
        throw bad_input("the project is {} at line {}.", ends_early ? "cut off" : "damaged",
                        1 + bytes.first(read).count('\n'));
    } catch (const Json::out_of_range&) {
        throw bad_input("the project holds a number too large to be meant.");
    }
}

Project read_project(const Json& json) {
    if (!json.contains("format") || json["format"] != format_name) {
        throw bad_input("this is not a Wendscape project.");
    }
    KnownValues known{&json["format"]};
    const JsonField file(json, known);
    if (const int version = file["version"].count(1, std::numeric_limits<int>::max());
        version > project_format_version) {
        throw bad_input(
            "a newer Wendscape saved this in format {}, and this one reads up to {}, "
            "so update Wendscape.",
            version, project_format_version);
    }
    Project project{.landscape = read_landscape(file["landscape"])};
    read_list(project, file["mazes"].items(), read_maze);
    read_list(project, file.items_of("mountains"), read_pin<Mountain>);
    read_list(project, file.items_of("springs"), read_pin<Spring>);
    read_list(project, file.items_of("roads"), read_road);
    read_list(project, file.items_of("waves"), read_pin<Waves>);
    read_list(project, file.items_of("markers"), read_pin<Marker>);
    if (file.has("weather")) {
        file["weather"].read_into(settings_of(project.weather));
    }
    project.foreign_keys = foreign_keys_of(json, known);
    return project;
}

}  // namespace

QByteArray encode_project(const Project& project) {
    Weather weather = project.weather;
    Json file{{"format", format_name},
              {"version", project_format_version},
              {"landscape", json_of(project.landscape)},
              {"weather", wend::json_of(settings_of(weather))},
              {"mountains", list_json(project.mountains)},
              {"springs", list_json(project.springs)},
              {"roads", list_json(project.roads)},
              {"waves", list_json(project.waves)},
              {"markers", list_json(project.markers)},
              {"mazes", list_json(project.mazes)}};
    restore_foreign_keys(file, *project.foreign_keys);
    return QByteArray::fromStdString(file.dump(1, '\t', false, Json::error_handler_t::replace) +
                                     '\n');
}

Project decode_project(const QByteArray& bytes, const QString& name) {
    try {
        return read_project(parse(bytes));
    } catch (const Failure& failure) {
        throw bad_input("{}: {}", name.toStdString(), failure.what());
    }
}

Project open_project(const QString& path) {
    Project project = decode_project(read_file(path), path);
    for (Maze& maze : project.mazes) {
        if (auto* const sketch = std::get_if<SketchDesign>(&maze.design)) {
            sketch->recipe = with_source_remembered(std::move(sketch->recipe));
        }
    }
    return project;
}

}  // namespace wend
