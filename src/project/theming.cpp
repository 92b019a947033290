#include "wend/project/theming.h"

#include <algorithm>

#include "wend/footprint/wall_style.h"

namespace wend {
namespace {

/// Gives each setting that is as it was in `before`, and is not among `kept`, its value in `after`.
void follow(const Settings& settings, const Settings& before, const Settings& after,
            const std::set<std::string>& kept = {}) {
    for (std::size_t i = 0; i < settings.size(); ++i) {
        if (text_of(settings[i]) == text_of(before[i]) &&
            !kept.contains(std::string(settings[i].key))) {
            assign(settings[i], text_of(after[i]));
        }
    }
}

/// Returns a rule as a theme would hold it.
Prop themed_form_of(Prop prop) {
    prop.id = 0;
    prop.rule->omitted.clear();
    return prop;
}

void lay_over(Finishes& finishes, MaterialId id, const Finish& finish) {
    if (finish != Finish{}) {
        finishes[id] = finishes[id].under(finish);
    }
}

}  // namespace

bool is_from_theme(const Prop& prop, const Theme& theme) {
    return prop.rule && std::ranges::any_of(theme.props, [own = themed_form_of(prop)](Prop rule) {
               rule.name = own.name;
               return rule == own;
           });
}

Maze rethemed(Maze maze, WallSettings before, WallSettings after) {
    follow(themed_settings_of(maze.walls), themed_settings_of(before), themed_settings_of(after),
           maze.own_settings);
    return maze;
}

Project with_theme(Project project, Theme theme) {
    Theme old = *project.theme;
    follow(settings_of(project.weather), settings_of(old.weather), settings_of(theme.weather));
    for (Maze& maze : project.all<Maze>()) {
        maze = rethemed(std::move(maze), old.walls, theme.walls);
    }
    if (float& forest = project.landscape.cover.forest;
        forest == 0.0F ||
        (forest == old.forest && project.landscape.relief.form == Landform::flat)) {
        forest = theme.forest;
    }
    if (theme.props != old.props) {
        for (const Prop& prop : std::vector(project.all<Prop>())) {
            if (is_from_theme(prop, old)) {
                project = without(std::move(project), prop.id);
            }
        }
        for (const Prop& rule : theme.props) {
            project = with_added(std::move(project), rule);
        }
    }
    project.theme = std::move(theme);
    return project;
}

Maze following(Maze maze, const Theme& theme) {
    maze.own_settings.clear();
    const WallSettings present = maze.walls;
    return rethemed(std::move(maze), present, theme.walls);
}

Finishes finishes_of(const Project& project) {
    Finishes finishes = project.theme->materials;
    for (const auto& [id, finish] : project.finishes) {
        lay_over(finishes, id, finish);
    }
    return finishes;
}

Theme theme_of(const Project& project, const Maze* maze, std::string name) {
    Theme theme = *project.theme;
    theme.name = std::move(name);
    theme.summary.clear();
    theme.materials = finishes_of(project);
    theme.weather = project.weather;
    theme.forest = project.landscape.cover.forest;
    theme.props.clear();
    for (const Prop& prop : project.all<Prop>()) {
        if (prop.rule &&
            (prop.rule->host == landscape_id || (maze && prop.rule->host == maze->id))) {
            theme.props.emplace_back(themed_form_of(prop)).rule->host = landscape_id;
        }
    }
    if (maze != nullptr) {
        theme.walls = {
            .height = maze->walls.height, .style = maze->walls.style, .ruin = maze->walls.ruin};
        lay_over(theme.materials, materials_of(maze->walls.style).front(), maze->wall_finish);
        lay_over(theme.materials, MaterialId::floor, maze->floor_finish);
    }
    return theme;
}

Project with_texture(Project project, const TextureTarget& target,
                     std::optional<TextureSet> texture) {
    if (target.kind == TextureTarget::Kind::material) {
        project.finishes[target.material].texture = std::move(texture);
        std::erase_if(project.finishes, [](const auto& entry) { return entry.second == Finish{}; });
    } else if (const auto maze = std::ranges::find(project.all<Maze>(), target.maze, &Maze::id);
               maze != project.all<Maze>().end()) {
        (target.kind == TextureTarget::Kind::walls ? maze->wall_finish : maze->floor_finish)
            .texture = std::move(texture);
    }
    return project;
}

std::vector<MaterialId> materials_of(WallStyle style) {
    WallSection section = traits_of(style).section({.style = style}, WallDetail::full);
    const auto shortness = [](const WallBand& band) {
        return band.profile.front().height - band.profile.back().height;
    };
    std::vector materials{std::ranges::min(section.bands, {}, shortness).material};
    if (const std::optional<Foliage>& foliage = (*builtin_materials())[materials.front()].foliage) {
        materials.push_back(foliage->cards);
    }
    if (section.stalks) {
        materials.push_back(*section.stalks);
    }
    return materials;
}

}  // namespace wend
