#include <fmt/format.h>

#include "wend/exports/export.h"
#include "wend/exports/texture_map.h"

#include "files/worked_project.h"
#include "support/catch.h"

namespace wend {

// Flags and files set a value by `assign`, and a panel's controls take their range from the field.
TEST_CASE("every setting refuses NaN, infinity and what lies outside its range") {
    Project project = worked_project();
    Brush brush;
    ModelSettings model;
    PrintSettings print;
    TextureMapSettings texture_map;
    std::vector<Settings> all{settings_of(project.landscape),
                              settings_of(project.weather),
                              settings_of(project.all<Mountain>()[0].shape),
                              settings_of(project.all<Spring>()[0].shape),
                              settings_of(project.all<Road>()[0].shape),
                              settings_of(project.all<Waves>()[0].shape),
                              settings_of(project.all<Marker>()[0].shape),
                              settings_of(brush),
                              settings_of(model),
                              settings_of(print),
                              settings_of(texture_map)};
    for (Maze& maze : project.all<Maze>()) {
        all.insert(all.end(), {settings_of(maze.walls), recipe_settings_of(maze),
                               placement_settings_of(maze)});
    }
    for (const Settings& settings : all) {
        for (const Setting& setting : settings) {
            std::vector<std::string> numbers{"nan", "inf", "-inf", "1e999"};
            const auto add_neighbours = [&](const auto& field) {
                if constexpr (requires { field.least; }) {
                    numbers.push_back(fmt::to_string(field.least - 1.0));
                    numbers.push_back(fmt::to_string(field.most + 1.0));
                }
            };
            std::visit(add_neighbours, setting.field);
            const std::string before = text_of(setting);
            const std::size_t split = before.find_first_of(",x");
            for (const std::string& number : numbers) {
                CAPTURE(setting.key, number);
                const std::string typed =
                    split == std::string::npos ? number : number + before.substr(split);
                CHECK_THROWS_WITH(assign(setting, typed),
                                  says(std::string(setting.key) + " must be"));
            }
            CHECK(text_of(setting) == before);
        }
    }
}

}  // namespace wend
