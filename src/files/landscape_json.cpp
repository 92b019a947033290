#include "landscape_json.h"

#include <QByteArray>
#include <QStringList>
#include <QtEndian>
#include <cmath>

#include <fmt/format.h>

#include "packing.h"

namespace wend {
namespace {

Json heightmap_json(const Heightfield& ground) {
    const std::span<const float> heights = ground.heights.values();
    QByteArray bytes(static_cast<qsizetype>(heights.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<float>(heights.data(), std::ssize(heights), bytes.data());
    return {{"columns", ground.heights.width()},
            {"rows", ground.heights.height()},
            {"spacing", ground.spacing},
            {"heights", packed(bytes)}};
}

Heightfield read_heightfield(const JsonField& field) {
    const glm::ivec2 size(field["columns"].count(2, max_samples_a_side),
                          field["rows"].count(2, max_samples_a_side));
    const float widest = 1.01F * max_map_size / static_cast<float>(std::max(size.x, size.y) - 1);
    const float spacing = field["spacing"].number(1e-4F, widest);

    const qsizetype count = qsizetype{size.x} * size.y;
    const QByteArray bytes =
        unpacked(field["heights"], 4 * count, phrase("{} packed heights", count));
    Heightfield ground{Grid<float>(size), spacing};
    qFromLittleEndian<float>(bytes.constData(), count, ground.heights.values().data());
    field["heights"].require(
        std::ranges::all_of(ground.heights.values(),
                            [](float height) { return std::abs(height) <= max_height; }),
        phrase("within {} m of zero", max_height));
    return ground;
}

/// The file's own numbers are floats, which would be a metre out, so these are text.
Json place_json(const GeoPlace& place) {
    const auto text = [](glm::dvec2 pair) { return fmt::format("{},{}", pair.x, pair.y); };
    return {{"system", place.system},
            {"north-west", text(place.north_west)},
            {"across", text(place.across)},
            {"down", text(place.down)}};
}

GeoPlace read_place(const JsonField& field) {
    const auto pair = [](const JsonField& text) {
        const QStringList numbers = QString::fromStdString(text.text()).split(',');
        glm::bvec2 is_read(false);
        const glm::dvec2 read(numbers.front().toDouble(&is_read.x),
                              numbers.back().toDouble(&is_read.y));
        text.require(numbers.size() == 2 && glm::all(is_read) && std::isfinite(read.x + read.y),
                     "two numbers with a comma between");
        return read;
    };
    return {field["system"].text(), pair(field["north-west"]), pair(field["across"]),
            pair(field["down"])};
}

/// A run of dabs with one brush and one beginning is a stroke.
void add_strokes(Json& strokes, const std::vector<Dab>& dabs) {
    for (auto dab = dabs.begin(); dab != dabs.end();) {
        Dab first = *dab;
        Polyline places;
        for (; dab != dabs.end() && dab->brush == first.brush && dab->from == first.from; ++dab) {
            places.push_back(dab->at);
        }
        Json& stroke = strokes.emplace_back(json_of(settings_of(first.brush)));
        stroke["from"] = json_of(first.from);
        stroke["dabs"] = json_of(places);
    }
}

}  // namespace

Json json_of(Landscape landscape) {
    Json object = json_of(settings_of(landscape));
    object["strokes"] = Json::array();
    for (const Landscape::Dabs dabs : Landscape::all_dabs) {
        add_strokes(object["strokes"], *(landscape.*dabs));
    }
    if (landscape.imported) {
        object["heightmap"] = heightmap_json(**landscape.imported);
        if (landscape.place) {
            object["heightmap"]["place"] = place_json(*landscape.place);
        }
    }
    return object;
}

Landscape read_landscape(const JsonField& field) {
    Landscape landscape;
    if (field.has("heightmap")) {
        landscape.imported = read_heightfield(field["heightmap"]);
        if (field["heightmap"].has("place")) {
            landscape.place = read_place(field["heightmap"]["place"]);
        }
    }
    field.read_into(settings_of(landscape));
    std::vector<Dab> all;
    for (const JsonField& stroke : field.items_of("strokes")) {
        constexpr float farthest = 10.0F * max_map_size;
        Brush brush;
        stroke.read_into(settings_of(brush));
        const glm::vec2 from = stroke["from"].point(farthest);
        for (const glm::vec2 at : stroke["dabs"].line(0, farthest)) {
            all.push_back({brush, at, from});
        }
    }
    for (const Landscape::Dabs dabs : Landscape::all_dabs) {
        std::vector<Dab> own;
        std::ranges::copy_if(all, std::back_inserter(own),
                             [&](const Dab& dab) { return Landscape::dabs_of(dab.brush) == dabs; });
        landscape.*dabs = std::move(own);
    }
    return landscape;
}

}  // namespace wend
