#include "design_json.h"
#include "object_json.h"

namespace wend {

void write_fields(Maze maze, Json& object) {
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
                       {"goal", json_of(maze.goal)}});
    write_design(maze.design, object);
}

void read_fields(const JsonField& field, Maze& maze) {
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
    read_design(field, maze.design);
}

}  // namespace wend
