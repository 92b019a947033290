#include "wend/files/project_file.h"

#include <limits>

#include "wend/files/bytes.h"
#include "wend/files/failure_place.h"
#include "wend/files/sketch_sources.h"
#include "wend/world/attachment.h"

#include "foreign_keys.h"
#include "landscape_json.h"
#include "migrations.h"
#include "object_json.h"
#include "theme_json.h"

namespace wend {
namespace {

constexpr std::string_view format_name = "wendscape";
constexpr std::array marks{std::pair("hidden", &Project::hidden),
                           std::pair("locked", &Project::locked)};

template <typename Object>
Json list_json(const Project& project, AssetWriter& assets) {
    Json list = Json::array();
    for (const Object& object : project.all<Object>()) {
        Json& item = list.emplace_back(Json{{"id", object.id}, {"name", object.name}});
        for (const auto& [key, ids] : marks) {
            if ((project.*ids).contains(object.id)) {
                item[key] = true;
            }
        }
        write_fields(object, item, assets);
        if constexpr (Tagged<Object>) {
            write_tags(object.tags, item);
        }
        if constexpr (Attachable<Object>) {
            item["anchors"] = json_of(object.anchors);
        }
    }
    return list;
}

template <typename Object>
void read_list(const JsonField& file, Project& project, AssetReader& assets) {
    for (const JsonField& field : file.items_of(ObjectKind<Object>::list_key)) {
        Object object{.id = field["id"].count(1, highest_id), .name = field["name"].text()};
        field["id"].require(!project.has(object.id), "unlike every other object's");
        for (const auto& [key, ids] : marks) {
            if (field.has(key) && field[key].truth()) {
                (project.*ids).insert(object.id);
            }
        }
        read_fields(field, object, assets);
        if constexpr (Tagged<Object>) {
            object.tags = read_tags(field);
        }
        if constexpr (Attachable<Object>) {
            object.anchors = read_anchors(field, ObjectKind<Object>::points_of(object), project);
        }
        project.all<Object>().push_back(std::move(object));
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
    AssetReader assets(file);
    project.theme = read_theme(file.object_of("theme"), assets);
    project.finishes = read_finishes(file.object_of("materials"), assets);
    ObjectKinds::for_each([&]<typename Object>() { read_list<Object>(file, project, assets); });
    if (file.has("weather")) {
        file["weather"].read_into(settings_of(project.weather));
    }
    project.foreign_keys = foreign_keys_of(json, known);
    return with_anchors_chosen(std::move(project));
}

}  // namespace

QByteArray encode_project(const Project& project) {
    Weather weather = project.weather;
    AssetWriter assets;
    Json file{{"format", format_name},
              {"version", project_format_version},
              {"landscape", json_of(project.landscape)},
              {"weather", json_of(settings_of(weather))}};
    ObjectKinds::for_each([&]<typename Object>() {
        file[ObjectKind<Object>::list_key] = list_json<Object>(project, assets);
    });
    file["theme"] = json_of(*project.theme, assets);
    file["materials"] = json_of(project.finishes, assets);
    std::move(assets).write_into(file);
    restore_foreign_keys(file, *project.foreign_keys);
    return encode_json(file);
}

Project decode_project(const QByteArray& bytes, const QString& name) {
    return naming_failures(name.toStdString(), [&] {
        return read_project(parse_json(bytes, phrase("project"), format_name));
    });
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
