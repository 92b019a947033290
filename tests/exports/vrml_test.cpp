// As Debian's view3dscene shows it.

#include <QImage>
#include <QStandardPaths>

#include "wend/world/body.h"

#include "dock.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

struct Viewer : Dock {
    /// The middle of the view from `eye`, to the east or straight down.
    [[nodiscard]] QColor seen_from(glm::vec3 eye, bool looks_down) const {
        put("a.wrl", get("a.wrl") +
                         QByteArray::fromStdString(fmt::format(
                             "DEF test Viewpoint {{ position {} {} {} orientation {} -1.5708 }}\n",
                             eye.x, eye.y, eye.z, looks_down ? "1 0 0" : "0 1 0")));
        // The program was renamed after Debian 12.
        const QString viewer = QStandardPaths::findExecutable("view3dscene").isEmpty()
                                   ? "castle-model-viewer"
                                   : "view3dscene";
        REQUIRE(run("xvfb-run --auto-servernum " + viewer +
                    " a.wrl --geometry 64x64 --viewpoint test "
                    "--screenshot 0 a.png")
                    .status == 0);
        return QImage(path("a.png")).pixelColor(32, 32);
    }
};

TEST_CASE_METHOD(Viewer, "VRML's ground has the colour of its picture") {
    send(build_world(plain()), Target::vrml, "a.wrl");
    const QColor seen = seen_from({200, 60, 200}, true);
    const QColor meant = QImage(path("a_ground.jpg")).pixelColor(64, 64);
    CHECK(seen.hsvSaturationF() == Approx(meant.hsvSaturationF()).margin(0.1));
    CHECK(seen.valueF() == Approx(meant.valueF()).epsilon(0.25));
}

TEST_CASE_METHOD(Viewer, "VRML's tunnels are open") {
    const World world = build_world(with_road(ridge()));
    const std::vector<Station>& stations = world.roads.at(0).ways[0].stations;
    const auto portal = std::ranges::find(stations, Structure::tunnel, &Station::structure);
    REQUIRE(portal != stations.end());
    CHECK(send(world, Target::vrml, "a.wrl").warnings.empty());
    // With the mouth closed this would be the grass of the hillside.
    const QColor seen = seen_from((portal - 3)->offset(0.0F, eye_height), false);
    CHECK(seen.green() < seen.blue() + 8);
}

}  // namespace
}  // namespace wend
