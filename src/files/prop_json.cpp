#include "wend/terrain/heightfield.h"

#include "object_json.h"

namespace wend {

void write_fields(Prop prop, Json& object, AssetWriter& assets) {
    object["model"] = json_of(prop.model, assets);
    object.update(json_of(settings_of(prop)));
    if (!prop.text.empty()) {
        object["text"] = prop.text;
    }
    if (prop.rule && prop.rule->host != landscape_id) {
        object["of"] = prop.rule->host;
    }
    for (const SpotKey& spot : prop.rule ? prop.rule->omitted : std::vector<SpotKey>{}) {
        object["omitted"].push_back({{"of", spot.host}, {"at", json_of(spot.at)}});
    }
}

void read_fields(const JsonField& field, Prop& prop, AssetReader& assets) {
    prop.model = assets.model_of(field["model"]);
    if (field.has("text")) {
        prop.text = field["text"].text();
        field["text"].require(prop.text.size() <= Prop::most_text,
                              phrase("at most {} bytes long", Prop::most_text));
    }
    if (field.has("on")) {
        prop.rule = {.host = field.has("of") ? field["of"].count(1, highest_id) : landscape_id};
        for (const JsonField& spot : field.items_of("omitted")) {
            prop.rule->omitted.push_back(
                {spot["of"].count(1, highest_id), spot["at"].point(2.0F * max_map_size)});
        }
    }
    field.read_into(settings_of(prop));
}

void write_tags(const Tags& tags, Json& object) {
    for (const auto& [key, value] : tags) {
        object["tags"][key] = value;
    }
}

Tags read_tags(const JsonField& object) {
    Tags tags;
    for (const auto& [key, value] : object.object_of("tags").members()) {
        tags[key] = value.text();
    }
    return tags;
}

}  // namespace wend
