#include "wend/files/pictures.h"

#include "scratch.h"

namespace wend {
namespace {

/// Each of the drawings below is a page twice as wide as high, with ink in its top left quarter.
void check_quarter(const Picture& picture) {
    REQUIRE(picture.size() == glm::ivec2(2000, 1000));
    CHECK(picture[{500, 250}].g < 40);
    for (const glm::ivec2 bare : {glm::ivec2(1500, 250), {500, 750}, {1500, 750}}) {
        CHECK(picture[bare].g == 255);
    }
}

constexpr auto from_inkscape = R"svg(<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape -->
<svg width="200mm" height="100mm" viewBox="0 0 200 100" xmlns="http://www.w3.org/2000/svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
  <sodipodi:namedview pagecolor="#ffffff"/>
  <defs><clipPath id="left"><rect width="100" height="100"/></clipPath></defs>
  <g inkscape:groupmode="layer" style="display:none"><rect width="200" height="100"/></g>
  <g inkscape:groupmode="layer" clip-path="url(#left)">
    <path style="fill:none;stroke:#000000;stroke-width:50" transform="translate(0,20)" d="m 0,5 h 200"/>
  </g>
</svg>)svg";

constexpr auto from_illustrator = R"svg(<?xml version="1.0" encoding="utf-8"?>
<!-- Generator: Adobe Illustrator -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
    <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
]>
<svg version="1.1" xmlns:i="&ns_ai;" xmlns="http://www.w3.org/2000/svg"
     xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px" viewBox="0 0 400 200">
<style type="text/css">.st0{fill:#1D1D1B;}.st1{fill:none;}</style>
<symbol id="block" viewBox="0 0 2 1"><rect class="st0" width="2" height="1"/></symbol>
<switch>
  <foreignObject requiredExtensions="&ns_ai;" width="1" height="1"/>
  <g i:extraneous="self"><use xlink:href="#block" width="200" height="100"/><rect class="st1" width="400" height="200"/></g>
</switch>
</svg>)svg";

}  // namespace

TEST_CASE("an SVG is drawn as its editor shows it, however it was saved") {
    const QByteArray svg = GENERATE(from_inkscape, from_illustrator);
    check_quarter(decode_picture(svg, "a.svg"));
    check_quarter(decode_picture("\xEF\xBB\xBF" + QByteArray(svg).replace("\n", "\r\n"), "a.svg"));
    check_quarter(
        decode_picture(QByteArray(svg).replace("<!--", "<!--" + QByteArray(5000, ' ')), "a.svg"));

    const Scratch scratch;
    scratch.put("a.svg", svg);
    REQUIRE(scratch.run("gzip -k a.svg").status == 0);
    check_quarter(decode_picture(scratch.get("a.svg.gz"), "a.svgz"));
    scratch.put("wide.svg", QByteArray(svg).replace("UTF-8", "UTF-16").replace("utf-8", "UTF-16"));
    REQUIRE(scratch.run("iconv -f UTF-8 -t UTF-16 -o b.svg wide.svg").status == 0);
    check_quarter(decode_picture(scratch.get("b.svg"), "b.svg"));
}

TEST_CASE("an SVG with no size has that of what it draws") {
    const Picture picture = decode_picture(
        R"(<svg xmlns="http://www.w3.org/2000/svg"><rect x="300" width="100" height="200"/></svg>)",
        "a.svg");
    REQUIRE(picture.size() == glm::ivec2(2000, 1000));
    CHECK(picture[{1400, 900}].g == 255);
    CHECK(picture[{1600, 900}].g == 0);
}

TEST_CASE("an SVG does not bring another file into a project") {
    const Scratch scratch;
    scratch.put("private.png", png_of(image_of(Picture({8, 8}))));
    scratch.put(
        "a.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><image width="8" height="8" href="file://)" +
            scratch.path("private.png").toUtf8() + R"("/></svg>)");
    CHECK(read_picture(scratch.path("a.svg"))[{1000, 1000}].g == 255);
}

TEST_CASE("a cut-off or empty SVG is refused") {
    const QByteArray svg = from_inkscape;
    CHECK_THROWS_WITH(decode_picture(svg.chopped(30), "a.svg"),
                      says("a.svg: this SVG cannot be read"));
    CHECK_THROWS_WITH(decode_picture("<svg xmlns='http://www.w3.org/2000/svg'/>", "a.svg"),
                      says("empty"));
}

}  // namespace wend
