#include "wend/project/kinds/prop.h"

#include <algorithm>
#include <cctype>

namespace wend {

std::string name_of(const PropSource& source) {
    const auto* const imported = std::get_if<ImportedModel>(&source);
    return imported ? imported->name
                    : std::string(builtin_prop_names.at(
                          static_cast<std::size_t>(std::get<BuiltinProp>(source))));
}

std::optional<BuiltinProp> builtin_prop_named(std::string_view name) {
    const std::span names(builtin_prop_names);
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<BuiltinProp>(found - names.begin()));
}

Settings settings_of(PropRule& rule) {
    return {{"on", phrase("On"), ChoiceField{&rule.on, PropRule::place_names}, "",
             phrase("The places that it is put on")},
            {"every", phrase("Every"), NumberField{&rule.every, 0.5, 1000}, "m",
             phrase("How far apart they stand along a route or a road")},
            {"share", phrase("Share"), NumberField{&rule.share, 0, 1}, "",
             phrase("How many of those places get one")}};
}

Settings settings_of(Prop& prop) {
    Settings settings{
        {"height", phrase("Height"), OptionalField{&prop.shape.height, 0.02, Prop::most_height},
         "m", phrase("With none it has its own size, or a smaller one where room is short")},
        {"rotate", phrase("Rotation"), NumberField{&prop.shape.yaw_degrees, -360, 360}, "°",
         phrase("Clockwise, seen from above")}};
    std::ranges::move(
        prop.rule ? settings_of(*prop.rule) : Settings{position_setting(prop.shape.at)},
        std::back_inserter(settings));
    return settings;
}

std::string ObjectKind<Prop>::label_of(const Prop& prop) {
    const auto words_of = [](std::string name) {
        std::ranges::replace(name, '-', ' ');
        return translated(name);
    };
    std::string title = name_of(prop.model);
    if (std::holds_alternative<ImportedModel>(prop.model)) {
        title = title.substr(0, std::max<std::size_t>(title.rfind('.'), 1));
    } else {
        title = words_of(title);
        title.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(title.front())));
    }
    if (!prop.rule) {
        return title;
    }
    const std::string_view place =
        PropRule::place_names.at(static_cast<std::size_t>(prop.rule->on));
    return phrase("{} on the {}", title, words_of(std::string(place)));
}

}  // namespace wend
