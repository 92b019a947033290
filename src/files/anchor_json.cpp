#include "object_json.h"

namespace wend {
namespace {

Anchor read_anchor(const JsonField& field) {
    const auto point = [&](const char* key) { return field[key].point(2.0F * max_map_size); };
    Anchor anchor{point("at"), static_cast<Anchor::Place>(field["to"].choice(Anchor::place_keys))};
    if (anchor.place != Anchor::Place::nearest) {
        constexpr float many_turns = 3600.0F;
        anchor.maze = field["maze"].count(1, highest_id);
        anchor.entrance = field["entrance"].count(0, highest_id);
        anchor.local = point("local");
        anchor.offset = point("offset");
        anchor.degrees = field["degrees"].number(-many_turns, many_turns);
    }
    return anchor;
}

}  // namespace

Json json_of(const std::vector<Anchor>& anchors) {
    Json list = Json::array();
    for (const Anchor& anchor : anchors) {
        Json& item = list.emplace_back(
            Json{{"at", json_of(anchor.at)},
                 {"to", Anchor::place_keys.at(static_cast<std::size_t>(anchor.place))}});
        if (anchor.place != Anchor::Place::nearest) {
            item.update({{"maze", anchor.maze},
                         {"entrance", anchor.entrance},
                         {"local", json_of(anchor.local)},
                         {"offset", json_of(anchor.offset)},
                         {"degrees", anchor.degrees}});
        }
    }
    return list;
}

std::vector<Anchor> read_anchors(const JsonField& field, std::span<const glm::vec2> points,
                                 const Project& project) {
    std::vector<Anchor> anchors;
    std::ranges::transform(field.items_of("anchors"), std::back_inserter(anchors), read_anchor);
    std::erase_if(anchors, [&](const Anchor& anchor) {
        return anchor.place != Anchor::Place::nearest && project.find(anchor.maze) == nullptr;
    });
    const bool was_moved = std::ranges::any_of(
        anchors, [&](const Anchor& anchor) { return std::ranges::count(points, anchor.at) == 0; });
    update_anchors(anchors, points, was_moved ? std::span<const glm::vec2>() : points, project);
    return anchors;
}

}  // namespace wend
