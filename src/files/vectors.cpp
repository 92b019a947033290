#include "wend/files/vectors.h"

#include <QRegularExpression>
#include <functional>
#include <map>

#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include "wend/base/failure.h"

#include "heightmaps/gdal_sandbox.h"

namespace wend {
namespace {

using Projector = std::function<glm::dvec2(glm::vec2)>;
using Geometry = std::unique_ptr<OGRGeometry>;

constexpr auto vector_file_name = "features";

Failure unwritten() {
    return system_failure("The file could not be made ({}).", CPLGetLastErrorMsg());
}

GDALDatasetUniquePtr create_vector_file(const GdalSandbox& sandbox, const char* driver) {
    GDALDatasetUniquePtr file(GetGDALDriverManager()->GetDriverByName(driver)->Create(
        sandbox.path_of(vector_file_name).c_str(), 0, 0, 0, GDT_Unknown, nullptr));
    if (!file) {
        throw unwritten();
    }
    return file;
}

template <typename Curve>
Curve curve_of(const Polyline& line, const Projector& project) {
    Curve curve;
    for (const glm::vec2 point : line) {
        const glm::dvec2 at = project(point);
        curve.addPoint(at.x, at.y);
    }
    return curve;
}

Geometry geometry_of(const VectorFeature& feature, const Projector& project) {
    if (feature.form == VectorFeature::Form::point) {
        const glm::dvec2 at = project(feature.lines.front().front());
        return std::make_unique<OGRPoint>(at.x, at.y);
    }
    if (feature.form == VectorFeature::Form::line) {
        return std::make_unique<OGRLineString>(
            curve_of<OGRLineString>(feature.lines.front(), project));
    }
    auto polygon = std::make_unique<OGRPolygon>();
    for (const Ring& ring : feature.lines) {
        auto curve = curve_of<OGRLinearRing>(closed(ring), project);
        curve.reversePoints();  // GeoJSON and KML go anticlockwise round an outline.
        polygon->addRing(&curve);
    }
    return polygon;
}

void add_feature(OGRLayer& layer, const std::map<std::string, std::string>& fields,
                 Geometry geometry) {
    OGRFeature feature(layer.GetLayerDefn());
    for (const auto& [key, text] : fields) {
        // XML has no way to write a control character.
        feature.SetField(key.c_str(), QString::fromStdString(text)
                                          .remove(QRegularExpression("[\\x00-\\x1f]"))
                                          .toUtf8()
                                          .constData());
    }
    feature.SetGeometryDirectly(geometry.release());
    if (layer.CreateFeature(&feature) != OGRERR_NONE) {
        throw unwritten();
    }
}

/// GeoJSON has one list, in which each feature names its layer. KML has a folder for each layer.
void write_layers(const GdalSandbox& sandbox, std::vector<VectorFeature> features,
                  const Projector& project, bool is_kml) {
    const GDALDatasetUniquePtr file = create_vector_file(sandbox, is_kml ? "KML" : "GeoJSON");
    OGRSpatialReference globe = system_of({SRS_WKT_WGS84_LAT_LONG});
    std::ranges::stable_sort(features, {}, &VectorFeature::layer);
    OGRLayer* layer = nullptr;
    if (!is_kml) {
        CPLStringList options;
        options.AddString("RFC7946=YES").AddString("COORDINATE_PRECISION=8");
        layer = file->CreateLayer("park", &globe, wkbUnknown, options.List());
        for (const char* const key : {"name", "layer"}) {
            OGRFieldDefn field(key, OFTString);
            layer->CreateField(&field);
        }
    }
    std::string folder;
    for (const VectorFeature& feature : features) {
        if (layer == nullptr || (is_kml && folder != feature.layer)) {
            folder = feature.layer;
            layer = file->CreateLayer(folder.c_str(), &globe);
        }
        add_feature(*layer,
                    {{"name", feature.name}, {is_kml ? "description" : "layer", feature.layer}},
                    geometry_of(feature, project));
    }
}

/// Receivers hold few tracks, so each layer of each object is one track, with a segment for each
/// line.
void write_gpx(const GdalSandbox& sandbox, const std::vector<VectorFeature>& features,
               const Projector& project) {
    const GDALDatasetUniquePtr file = create_vector_file(sandbox, "GPX");
    OGRLayer* const waypoints = file->CreateLayer("waypoints", nullptr, wkbPoint);
    std::map<std::pair<std::string, std::string>, OGRMultiLineString> tracks;
    for (const VectorFeature& feature : features) {
        if (feature.form == VectorFeature::Form::point) {
            add_feature(*waypoints,
                        {{"name", feature.name + ' ' + feature.layer}, {"type", feature.layer}},
                        geometry_of(feature, project));
            continue;
        }
        for (const Polyline& line : feature.lines) {
            const auto segment = curve_of<OGRLineString>(
                feature.form == VectorFeature::Form::area ? closed(line) : line, project);
            tracks[{feature.name, feature.layer}].addGeometry(&segment);
        }
    }
    OGRLayer* const layer = file->CreateLayer("tracks", nullptr, wkbMultiLineString);
    for (const auto& [key, segments] : tracks) {
        add_feature(*layer, {{"name", key.first + ' ' + key.second}, {"type", key.second}},
                    Geometry(segments.clone()));
    }
}

}  // namespace

QByteArray encode_dxf(const std::vector<VectorFeature>& features) {
    const GdalSandbox sandbox;
    const CPLConfigOptionSetter no_hatching("DXF_WRITE_HATCH", "NO", false);
    {
        const GDALDatasetUniquePtr file = create_vector_file(sandbox, "DXF");
        OGRLayer* const entities = file->CreateLayer("entities");
        const auto north_up = [](glm::vec2 point) {
            return glm::round(glm::dvec2(point.x, -point.y) * 1e4) / 1e4;
        };
        for (const VectorFeature& feature : features) {
            add_feature(*entities, {{"Layer", feature.layer}}, geometry_of(feature, north_up));
        }
    }
    // GDAL's header says inches, and older versions have no option to say otherwise.
    QByteArray bytes = sandbox.get(vector_file_name);
    for (const auto& [variable, metric] : {std::pair("$INSUNITS", '6'), {"$MEASUREMENT", '1'}}) {
        qsizetype end = bytes.indexOf(variable);
        for (int line = 0; line < 3; ++line) {
            end = bytes.indexOf('\n', end + 1);
        }
        bytes[end - (bytes.at(end - 1) == '\r' ? 2 : 1)] = metric;
    }
    return bytes;
}

QByteArray encode_geographic(const std::vector<VectorFeature>& features, const GeoPlace& place,
                             glm::vec2 map_size, const QString& extension) {
    const GdalSandbox sandbox;
    const OGRSpatialReference system = system_of(place);
    const OGRSpatialReference globe = system_of({SRS_WKT_WGS84_LAT_LONG});
    const std::unique_ptr<OGRCoordinateTransformation> transformation(
        OGRCreateCoordinateTransformation(&system, &globe));
    const auto on_globe = [&](glm::vec2 point) {
        glm::dvec2 at = place.point_at(glm::dvec2(point) / glm::dvec2(map_size));
        if (!transformation || transformation->Transform(1, &at.x, &at.y) == 0) {
            throw bad_input(
                "The map's coordinate system cannot be turned into latitude and longitude.");
        }
        // Eight decimals are about a millimetre.
        return glm::round(glm::dvec2(std::remainder(at.x, 360.0), at.y) * 1e8) / 1e8;
    };
    if (extension == "gpx") {
        write_gpx(sandbox, features, on_globe);
    } else {
        write_layers(sandbox, features, on_globe, extension == "kml");
    }
    return sandbox.get(vector_file_name);
}

GeoPlace place_from(const QString& origin, glm::vec2 map_size) {
    static const QRegularExpression pair(
        R"(^\s*([-+]?\d+(?:\.\d*)?)°?\s*([NS]?)(?:\s*[,;]\s*|\s+)([-+]?\d+(?:\.\d*)?)°?\s*([EW]?)\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch typed = pair.match(QString(origin).replace(u'−', '-'));
    const auto degrees = [&](int group, const char* negative) {
        const double number = typed.captured(group).toDouble();
        return typed.captured(group + 1).toUpper() == negative ? -std::abs(number) : number;
    };
    const double latitude = degrees(1, "S");
    const double longitude = degrees(3, "W");
    if (!typed.hasMatch() || std::abs(latitude) > 90.0 || std::abs(longitude) > 180.0) {
        throw bad_input(
            "The origin must be a latitude and then a longitude in decimal degrees, such as "
            "51.4063,-0.3375, not \"{}\".",
            origin.toStdString());
    }
    const GdalSandbox quiet;
    OGRSpatialReference system;
    system.SetWellKnownGeogCS("WGS84");
    system.SetTM(latitude, longitude, 1.0, 0.0, 0.0);
    return {wkt_of(OGRSpatialReference::ToHandle(&system)),
            {0.0, 0.0},
            {map_size.x, 0.0},
            {0.0, -map_size.y}};
}

}  // namespace wend
