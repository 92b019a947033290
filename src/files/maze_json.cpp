#include "design_json.h"
#include "object_json.h"
#include "theme_json.h"

namespace wend {

namespace {

Json coats_json(const std::vector<WallCoat>& coats) {
    Json list = Json::array();
    for (const WallCoat& coat : coats) {
        CoatBrush brush{.height = coat.height, .ruin = coat.ruin};
        brush.style =
            static_cast<CoatBrush::Style>(coat.style ? static_cast<int>(*coat.style) + 1 : 0);
        Json& item = list.emplace_back(json_of(settings_of(brush)));
        item["radius"] = coat.radius;
        item["points"] = json_of(coat.points);
    }
    return list;
}

WallCoat read_coat(const JsonField& field) {
    CoatBrush brush{.height = std::nullopt};
    Settings settings = settings_of(brush);
    // The file has the radius in pitches.
    std::ranges::find(settings, "radius", &Setting::key)->field =
        NumberField{&brush.radius, 1e-4, JsonField::most_pitches};
    field.read_into(settings);
    return brush.coat_along(field["points"].line(1), 1.0F);
}

}  // namespace

void write_fields(Maze maze, Json& object, AssetWriter& assets) {
    Outlines locks;
    for (const Bounds& lock : maze.keep.locks) {
        locks.push_back({lock.low, lock.high});
    }
    object.update(Json{{"kind", maze.kind().key},
                       {"placement", json_of(placement_settings_of(maze))},
                       {"walls", json_of(settings_of(maze.walls))},
                       {"recipe", json_of(recipe_settings_of(maze))},
                       {"keep",
                        {{"locks", json_of(locks)},
                         {"solution", json_of(maze.keep.solution)},
                         {"start", json_of(maze.keep.start)},
                         {"goal", json_of(maze.keep.goal)}}},
                       {"start", json_of(maze.start)},
                       {"goal", json_of(maze.goal)},
                       {"own-settings", maze.own_settings},
                       {"restyling", coats_json(maze.coats)},
                       {"wall-finish", json_of(maze.wall_finish, assets)},
                       {"floor-finish", json_of(maze.floor_finish, assets)}});
    write_design(maze.design, object);
    if (!maze.mask_text.empty()) {
        object["mask-text"] = maze.mask_text;
    }
}

void read_fields(const JsonField& field, Maze& maze, AssetReader& assets) {
    std::vector<std::string_view> kinds;
    std::ranges::transform(blank_designs(), std::back_inserter(kinds),
                           [](const AnyDesign& design) { return kind_of(design).key; });
    maze.design = blank_designs()[field["kind"].choice(kinds)];
    maze.start = field["start"].point_or_null();
    maze.goal = field["goal"].point_or_null();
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
    for (const JsonField& key : field.items_of("own-settings")) {
        maze.own_settings.insert(key.text());
    }
    std::ranges::transform(field.items_of("restyling"), std::back_inserter(maze.coats), read_coat);
    maze.wall_finish = read_finish(field.object_of("wall-finish"), MaterialId::stone, assets);
    maze.floor_finish = read_finish(field.object_of("floor-finish"), MaterialId::floor, assets);
    read_design(field, maze.design);
    if (field.has("mask") && field.has("mask-text")) {
        maze.mask_text = field["mask-text"].text();
    }
}

}  // namespace wend
