#include <QtEndian>
#include <array>
#include <charconv>

#include "wend/roads/roadway.h"

#include "object_json.h"
#include "packing.h"

namespace wend {
namespace {

/// A station is this many doubles: its x, y and z, its heading's x and z, its grade, its curvature
/// and its structure.
constexpr qsizetype station_numbers = 8;
constexpr int most_stations = 2'000'000;

Json json_of_way(const Roadway& way) {
    std::vector<double> numbers;
    for (const Station& station : way.stations) {
        numbers.insert(numbers.end(), {station.at.x, station.at.y, station.at.z, station.heading.x,
                                       station.heading.y, station.grade, station.curvature,
                                       static_cast<double>(station.structure)});
    }
    QByteArray bytes(8 * std::ssize(numbers), Qt::Uninitialized);
    qToLittleEndian<double>(numbers.data(), std::ssize(numbers), bytes.data());
    return {{"pitch", way.pitch},
            {"spur", way.is_spur},
            {"start-threshold", json_of(way.thresholds[0])},
            {"end-threshold", json_of(way.thresholds[1])},
            {"count", way.stations.size()},
            {"stations", packed(bytes)}};
}

/// `allowance` is how many stations the road may still have.
Roadway read_way(const JsonField& field, const Road::Shape& shape, int& allowance) {
    const int count = field["count"].count(2, allowance);
    allowance -= count;
    Roadway way{.section = {shape.width},
                .paving = shape.paving,
                .pitch = field["pitch"].number(0.001F, 1.0F),
                .thresholds = {field["start-threshold"].point_or_null(max_map_size),
                               field["end-threshold"].point_or_null(max_map_size)},
                .is_spur = field["spur"].truth()};
    const std::string must_be = phrase("{} packed stations", count);
    const JsonField stations = field["stations"];
    const QByteArray bytes = unpacked(stations, 8 * station_numbers * count, must_be);
    for (qsizetype i = 0; i < count; ++i) {
        std::array<double, station_numbers> numbers{};
        qFromLittleEndian<double>(bytes.constData() + 8 * station_numbers * i, station_numbers,
                                  numbers.data());
        const auto [x, y, z, east, south, grade, curvature, structure] = numbers;
        stations.require(
            std::ranges::all_of(
                numbers, [](double number) { return std::abs(number) <= 2.0 * max_map_size; }) &&
                structure >= 0.0 && structure < structure_names.size(),
            must_be);
        way.stations.push_back({{x, y, z},
                                {east, south},
                                static_cast<float>(grade),
                                static_cast<float>(curvature),
                                static_cast<Structure>(structure)});
    }
    return way;
}

RoadCourse read_course(const JsonField& field, const Road::Shape& shape) {
    RoadCourse course;
    const std::string& digits = field["fingerprint"].text();
    const char* const end = digits.data() + digits.size();
    field["fingerprint"].require(
        digits.size() == 16 &&
            std::from_chars(digits.data(), end, course.fingerprint, 16).ptr == end,
        "16 hexadecimal digits");
    std::vector<Roadway> ways;
    int allowance = most_stations;
    for (const JsonField& way : field["ways"].items()) {
        ways.push_back(read_way(way, shape, allowance));
    }
    course.ways = std::make_shared<const std::vector<Roadway>>(std::move(ways));
    return course;
}

}  // namespace

void write_fields(Road road, Json& object, AssetWriter& /*assets*/) {
    object.update(json_of(settings_of(road.shape)));
    object["stops"] = json_of(road.shape.stops);
    if (road.course) {
        Json ways = Json::array();
        std::ranges::transform(*road.course->ways, std::back_inserter(ways), json_of_way);
        object["course"] = {{"fingerprint", fmt::format("{:016x}", road.course->fingerprint)},
                            {"ways", std::move(ways)}};
    }
}

void read_fields(const JsonField& field, Road& road, AssetReader& /*assets*/) {
    field.read_into(settings_of(road.shape));
    road.shape.stops = field["stops"].line(2, max_map_size);
    field["stops"].require(road.shape.stops.size() <= Road::most_waypoints + 2,
                           phrase("at most {} points", Road::most_waypoints + 2));
    if (field.has("course")) {
        road.course = read_course(field["course"], road.shape);
    }
}

}  // namespace wend
