#include "wend/roads/road.h"

#include <algorithm>
#include <iterator>

namespace wend {
namespace {

Settings settings_of(RoadCosts& costs) {
    const auto cost = [](std::string_view key, const std::string& label, float& value,
                         const std::string& help) {
        return Setting{key, label, NumberField{&value, 0, 1000}, "", help, true};
    };
    return {
        cost("slope-cost", phrase("Slope cost"), costs.slope,
             phrase("Added to a metre at the steepest grade, where a level metre costs 1")),
        cost("curve-cost", phrase("Curve cost"), costs.curve,
             phrase("Added to a metre of the tightest bend")),
        cost("earthwork-cost", phrase("Earthwork cost"), costs.earthwork,
             phrase("Added to a metre of the deepest cutting or highest embankment")),
        cost("forest-cost", phrase("Forest cost"), costs.forest,
             phrase("Added to a metre in dense forest")),
        cost("water-cost", phrase("Water cost"), costs.water,
             phrase("Added to a metre beside water")),
        cost("crowding-cost", phrase("Crowding cost"), costs.crowding,
             phrase("Added to a metre beside a road that could have been used instead")),
        cost("sharing-cost", phrase("Sharing cost"), costs.sharing,
             phrase("The whole cost of a metre along a road that is already there")),
        cost("bridge-cost", phrase("Bridge cost"), costs.bridge,
             phrase("Added to a metre of bridge")),
        cost("bridge-slope-cost", phrase("Bridge slope"), costs.bridge_slope,
             phrase("Added to a metre of bridge at the steepest grade")),
        cost("bridge-curve-cost", phrase("Bridge curve"), costs.bridge_curve,
             phrase("Added to a metre of bridge in the tightest bend")),
        cost("bridge-height-cost", phrase("Bridge height"), costs.bridge_height,
             phrase("Added to a metre of bridge for each metre above the ground")),
        cost("bridge-depth-cost", phrase("Bridge depth"), costs.bridge_depth,
             phrase("Added to a metre of bridge for each metre of water under it")),
        cost("tunnel-cost", phrase("Tunnel cost"), costs.tunnel,
             phrase("Added to a metre of tunnel")),
        cost("tunnel-slope-cost", phrase("Tunnel slope"), costs.tunnel_slope,
             phrase("Added to a metre of tunnel at the steepest grade")),
        cost("tunnel-depth-cost", phrase("Tunnel depth"), costs.tunnel_depth,
             phrase("Added to a metre of tunnel for each metre below the ground")),
    };
}

}  // namespace

Settings settings_of(Road::Shape& road) {
    Settings settings{
        {"width", phrase("Width"), NumberField{&road.width, 0.8, 30}, "m", phrase("Of the paving")},
        {"paving", phrase("Paving"), ChoiceField{&road.paving, paving_names}, "",
         phrase("Asphalt has a centre line from a width of 6 m")},
        {"max-grade", phrase("Steepest grade"),
         NumberField{&road.max_grade, 0.5, Road::steepest_grade}, "%",
         phrase("Metres of climb in 100")},
        {"min-radius", phrase("Tightest radius"), NumberField{&road.min_radius, 1, 2000}, "m",
         phrase("Of a bend, along the middle of the road")},
        {"max-cut", phrase("Deepest cut"), NumberField{&road.max_cut, 0.2, Road::deepest_cut}, "m",
         phrase("How far below or above the ground it may lie without a tunnel or a bridge")},
        {"no-bridges", phrase("No bridges"), SwitchField{&road.no_bridges}, "",
         phrase("Keep to the ground, and so cross no water")},
        {"no-tunnels", phrase("No tunnels"), SwitchField{&road.no_tunnels}, "",
         phrase("Go over or round hills")},
        {"shoulder", phrase("Shoulder"), NumberField{&road.shoulder, 2, 100}, "m",
         phrase("The widest bank of a cutting or an embankment"), true},
        {"longest-span", phrase("Longest span"), NumberField{&road.longest_span, 30, 5000}, "m",
         phrase("Of a tunnel, or of a bridge from one hillside to another"), true},
        {"mask", phrase("Search mask"), CountField{&road.mask, 1, 6}, "",
         phrase("The search tries 8 directions at 1, and 96 at 6"), true},
    };
    std::ranges::move(settings_of(road.costs), std::back_inserter(settings));
    return settings;
}

Road::Shape road_of(RoadPreset preset, Polyline stops) {
    switch (preset) {
    case RoadPreset::footpath:
        return {.stops = std::move(stops),
                .width = 2.0F,
                .paving = Paving::gravel,
                .max_grade = 18.0F,
                .min_radius = 4.0F,
                .max_cut = 3.0F,
                .shoulder = 8.0F,
                .longest_span = 120.0F,
                .costs = {.slope = 0.5F,
                          .curve = 0.8F,
                          .forest = 0.0F,
                          .water = 0.2F,
                          .bridge = 10.0F,
                          .tunnel = 40.0F}};
    case RoadPreset::highway:
        return {.stops = std::move(stops),
                .width = 9.0F,
                .max_grade = 6.0F,
                .min_radius = 50.0F,
                .max_cut = 10.0F,
                .shoulder = 26.0F,
                .longest_span = 800.0F,
                .costs = {.curve = 3.0F,
                          .earthwork = 2.0F,
                          .forest = 0.3F,
                          .bridge = 3.5F,
                          .bridge_height = 0.08F,
                          .tunnel = 5.0F,
                          .tunnel_slope = 1.5F,
                          .tunnel_depth = 0.02F}};
    case RoadPreset::lane:
        break;
    }
    return {.stops = std::move(stops)};
}

}  // namespace wend
