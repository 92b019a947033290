#include "theme_json.h"

#include "object_json.h"

namespace wend {
namespace {

const Material& builtin(MaterialId id) {
    return (*builtin_materials())[id];
}

/// The material that is named must be of the same sort as `like`.
MaterialId read_material(const JsonField& field, MaterialId like) {
    std::vector<std::string_view> names;
    for (const Material& material : builtin_materials()->materials) {
        if (material.is_cutout == builtin(like).is_cutout &&
            material.shading == builtin(like).shading) {
            names.emplace_back(material.name);
        }
    }
    return *builtin_materials()->find(names.at(field.choice(names)));
}

/// One object of a theme's settings, and the keys that lead to it.
struct ThemeSection {
    std::vector<std::string> keys;
    Settings settings;
};

Settings ground_settings_of(Theme& theme) {
    Settings settings = settings_of(theme.biome);
    settings.insert(
        settings.end(),
        {{"snowy", "", SwitchField{&theme.is_snowy}},
         {"forest", "", NumberField{&theme.forest, 0, 1}},
         {"canopy", "", ColourField{&theme.ground.canopy}},
         {"folding", "",
          NumberField{&theme.ground.layers.at(static_cast<std::size_t>(GroundRole::rock)).folding,
                      0, 1}},
         {"overlay-size", "", NumberField{&theme.ground.macro_size, 1, 200}, "m"}});
    return settings;
}

std::vector<ThemeSection> sections_of(Theme& theme) {
    std::vector<ThemeSection> sections{{{"walls"}, themed_settings_of(theme.walls)},
                                       {{"dressing"}, settings_of(theme.dressing)},
                                       {{"weather"}, settings_of(theme.weather)},
                                       {{"ground"}, ground_settings_of(theme)}};
    Settings plan{{"water", "", ColourField{&theme.biome.plan_water}},
                  {"floor", "", ColourField{&theme.plan_floor}}};
    for (std::size_t role = 0; role < ground_role_count; ++role) {
        GroundLayer& layer = theme.ground.layers.at(role);
        plan.push_back(
            {ground_role_names.at(role), "", ColourField{&theme.biome.plan_colours.at(role)}});
        sections.push_back({{"ground", "layers", std::string(ground_role_names.at(role))},
                            {{"blades", "", NumberField{&layer.blades, 0, 1}},
                             {"flowers", "", NumberField{&layer.flowers, 0, 0.2}},
                             {"overlay", "", NumberField{&layer.macro_colour, 0, 1}},
                             {"overlay-relief", "", NumberField{&layer.macro_relief, 0, 1}}}});
    }
    Settings scattered;
    for (std::size_t kind = 0; kind < tree_kind_names.size(); ++kind) {
        scattered.push_back({tree_kind_names.at(kind), "",
                             NumberField{&theme.biome.flora.scattered.at(kind), 0, 1}});
    }
    sections.insert(sections.end(), {{{"plants"}, settings_of(theme.biome.flora)},
                                     {{"plants", "scattered"}, scattered},
                                     {{"plan"}, plan}});
    return sections;
}

}  // namespace

Json json_of(Finish finish, AssetWriter& assets) {
    Json object = Json::object();
    if (finish.from) {
        object["from"] = builtin(*finish.from).name;
    }
    if (finish.texture) {
        object["texture"] = json_of(*finish.texture, assets);
    }
    if (finish.colour) {
        object["colour"] = text_of({"colour", "", ColourField{&*finish.colour}});
    }
    if (finish.size || finish.tint != untinted) {
        object.update(json_of(settings_of(finish)));
    }
    return object;
}

Finish read_finish(const JsonField& field, MaterialId of, AssetReader& assets) {
    Finish finish;
    field.read_into(settings_of(finish));
    if (field.has("from")) {
        finish.from = read_material(field["from"], of);
    }
    if (field.has("texture")) {
        field["texture"].require(takes_a_texture(of),
                                 "left out, as only a solid surface takes one");
        finish.texture = assets.texture_of(field["texture"]);
    }
    if (field.has("colour")) {
        field.read_into({{"colour", "", ColourField{&finish.colour.emplace()}}});
    }
    return finish;
}

Json json_of(const Finishes& finishes, AssetWriter& assets) {
    Json object = Json::object();
    for (const auto& [id, finish] : finishes) {
        object[builtin(id).name] = json_of(finish, assets);
    }
    return object;
}

Finishes read_finishes(const JsonField& field, AssetReader& assets) {
    Finishes finishes;
    for (const Material& material : builtin_materials()->materials) {
        const bool is_a_guide =
            material.shading == Shading::unlit || material.shading == Shading::decal;
        if (field.has(material.name.c_str()) && !is_a_guide) {
            const MaterialId id = *builtin_materials()->find(material.name);
            finishes[id] = read_finish(field.object_of(material.name.c_str()), id, assets);
        }
    }
    return finishes;
}

Json json_of(Theme theme, AssetWriter& assets) {
    Json object{{"name", theme.name},
                {"summary", theme.summary},
                {"materials", json_of(theme.materials, assets)}};
    for (const auto& [keys, settings] : sections_of(theme)) {
        Json* section = &object;
        for (const std::string& key : keys) {
            section = &(*section)[key];
        }
        *section = json_of(settings);
    }
    object["ground"]["overlay"] = builtin(theme.ground.macro).name;
    object["props"] = Json::array();
    for (const Prop& rule : theme.props) {
        Json& item = object["props"].emplace_back(Json{{"name", rule.name}});
        write_fields(rule, item, assets);
        write_tags(rule.tags, item);
    }
    return object;
}

Theme read_theme(const JsonField& field, AssetReader& assets) {
    Theme theme;
    if (field.has("name")) {
        theme.name = field["name"].text();
    }
    if (field.has("summary") || theme.name != Theme{}.name) {
        theme.summary = field.has("summary") ? field["summary"].text() : "";
    }
    theme.materials = read_finishes(field.object_of("materials"), assets);
    for (const auto& [keys, settings] : sections_of(theme)) {
        JsonField section = field;
        for (const std::string& key : keys) {
            section = section.object_of(key.c_str());
        }
        section.read_into(settings);
    }
    if (const JsonField ground = field.object_of("ground"); ground.has("overlay")) {
        theme.ground.macro = read_material(ground["overlay"], MaterialId::heath);
    }
    for (const JsonField& item : field.items_of("props")) {
        std::ignore = item["on"];
        Prop& rule =
            theme.props.emplace_back(Prop{.name = item.has("name") ? item["name"].text() : ""});
        read_fields(item, rule, assets);
        rule.tags = read_tags(item);
        item.require(rule.rule->host == landscape_id && rule.rule->omitted.empty(),
                     "a rule for every maze");
    }
    return theme;
}

}  // namespace wend
