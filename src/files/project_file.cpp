#include "wend/files/project_file.h"

#include <limits>

#include "wend/files/bytes.h"
#include "wend/files/sketch_sources.h"
#include "wend/world/attachment.h"

#include "foreign_keys.h"
#include "landscape_json.h"
#include "migrations.h"
#include "object_json.h"

namespace wend {
namespace {

constexpr std::string_view format_name = "wendscape";
constexpr int deepest_nesting = 64;
constexpr int most_values = 10'000'000;  ///< Each takes many times its bytes once it is parsed.

template <typename Object>
Json list_json(const std::vector<Object>& objects) {
    Json list = Json::array();
    for (const Object& object : objects) {
        Json& item = list.emplace_back(Json{{"id", object.id}, {"name", object.name}});
        write_fields(object, item);
        if constexpr (Attachable<Object>) {
            item["anchors"] = json_of(object.anchors);
        }
    }
    return list;
}

template <typename Object>
void read_list(const JsonField& file, Project& project) {
    for (const JsonField& field : file.items_of(ObjectKind<Object>::list_key)) {
        Object object{.id = field["id"].count(1, highest_id), .name = field["name"].text()};
        field["id"].require(!project.has(object.id), "unlike every other object's");
        read_fields(field, object);
        if constexpr (Attachable<Object>) {
            object.anchors = read_anchors(field, ObjectKind<Object>::points_of(object), project);
        }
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

Project read_project(Json json) {
    if (!json.contains("format") || json["format"] != format_name) {
        throw bad_input("this is not a Wendscape project.");
    }
    KnownValues known;
    const JsonField file(json, known);
    const int version = file["version"].count(1, std::numeric_limits<int>::max());
    if (version > project_format_version) {
        throw bad_input(
            "a newer Wendscape saved this in format {}, and this one reads up to {}, "
            "so update Wendscape.",
            version, project_format_version);
    }
    migrate(json, version);
    known = {&json["format"], &json["version"]};
    Project project{.landscape = read_landscape(file["landscape"])};
    ObjectKinds::for_each([&]<typename Object>() { read_list<Object>(file, project); });
    if (file.has("weather")) {
        file["weather"].read_into(settings_of(project.weather));
    }
    project.foreign_keys = foreign_keys_of(json, known);
    return with_anchors_chosen(std::move(project));
}

}  // namespace

QByteArray encode_project(const Project& project) {
    Weather weather = project.weather;
    Json file{{"format", format_name},
              {"version", project_format_version},
              {"landscape", json_of(project.landscape)},
              {"weather", json_of(settings_of(weather))}};
    ObjectKinds::for_each([&]<typename Object>() {
        file[ObjectKind<Object>::list_key] = list_json(project.all<Object>());
    });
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
    for (Maze& maze : project.all<Maze>()) {
        if (auto* const sketch = maze.tracing()) {
            sketch->recipe = with_source_remembered(std::move(sketch->recipe));
        }
    }
    return project;
}

}  // namespace wend
