#include "object_json.h"

namespace wend {

void write_fields(DugLake lake, Json& object, AssetWriter& /*assets*/) {
    object.update(json_of(settings_of(lake.shape)));
    if (!lake.shape.drawn.empty()) {
        object["shore"] = json_of(lake.shape.drawn);
    }
}

void read_fields(const JsonField& field, DugLake& lake, AssetReader& /*assets*/) {
    constexpr float most_radii = 100.0F;
    field.read_into(settings_of(lake.shape));
    if (field.has("shore")) {
        lake.shape.drawn = field["shore"].line(3, most_radii);
        field["shore"].require(lake.shape.drawn.size() <= DugLake::most_corners,
                               fmt::format("at most {} points", DugLake::most_corners));
    }
}

}  // namespace wend
