#include <QImage>

#include "terminal.h"

namespace wend {
namespace {

class Studio : public Terminal {
public:
    Studio() {
        must("new a.wend --preset flat --size 120 --resolution 33");
        must("add a.wend grid --cells 3x3 --seed 2 --name M --at 60,60");
        must("add a.wend weather --cloud-cover 0");
    }

    [[nodiscard]] QImage render(const QString& options) const {
        must("render a.wend --quality low -o a.png " + options);
        return QImage(path("a.png"));
    }
};

double difference_of(const QImage& a, const QImage& b) {
    double sum = 0.0;
    for_each_place({a.width(), a.height()}, [&](glm::ivec2 at) {
        sum += std::abs(qGray(a.pixel(at.x, at.y)) - qGray(b.pixel(at.x, at.y)));
    });
    return sum / (a.width() * a.height());
}

TEST_CASE_METHOD(Studio,
                 "a marker is a camera, whose supersampled picture is nearer to a large one") {
    must("add a.wend marker --name V --at 60,75 --height 15 --pitch -45 --lens 45");
    const QImage plain = render("--marker V --size 96x54");
    CHECK(difference_of(plain, render("--eye 60,15,75 --look-at 60,0,60 --size 96x54")) < 0.5);
    const QImage truth = render("--marker V --size 384x216")
                             .scaled(96, 54, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    CHECK(difference_of(render("--marker V --size 96x54 --supersample 2"), truth) <
          difference_of(plain, truth));
}

TEST_CASE_METHOD(Studio, "a panorama has the sky above, and what is to the east on its right") {
    must("add a.wend marker --name V --at 53,60 --yaw 0 --height 1");
    const QImage all = render("--marker V --panorama --size 128x1");
    REQUIRE(all.size() == QSize(128, 64));
    const auto is_sky = [&](int x, int y) {
        return qBlue(all.pixel(x, y)) > qGreen(all.pixel(x, y));
    };
    CHECK(is_sky(96, 3));
    CHECK(is_sky(32, 27));
    CHECK_FALSE(is_sky(96, 27));
    CHECK_FALSE(is_sky(32, 60));
}

TEST_CASE_METHOD(Studio,
                 "a film has the frames that were asked for, and a refusal leaves the old one") {
    must(
        "render a.wend -o a.mp4 --tour solution --maze M --seconds 1.5 --fps 4 --size 64x36 "
        "--quality low");
    CHECK(run("ffprobe -v error -count_frames -of csv=p=0 -show_entries "
              "stream=codec_name,width,height,nb_read_frames a.mp4")
              .out == "h264,64,36,6\n");
    const QByteArray film = get("a.mp4");

    check_one_line(wendscape("render a.wend -o a.mp4 --tour markers"), 2, "at least two");
    check_one_line(wendscape("render a.wend -o a.mp4 --size 4000x2000"), 2, "3840x2160");
    check_one_line(wendscape("render a.wend -o a.mp4 --size 65x36"), 2, "66x36");
    check_one_line(wendscape("render a.wend -o a.mp4 --seconds 601"), 2, "600");
    check_one_line(wendscape("render a.wend -o a.png --tour orbit"), 2, ".mp4");
    check_one_line(wendscape("render a.wend -o a.mp4", "PATH=/nowhere"), 3, "apt install ffmpeg");
    put("ffmpeg", "#!/bin/sh\necho No room >&2\nexit 1\n");
    REQUIRE(QFile::setPermissions(path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner));
    check_one_line(wendscape("render a.wend -o a.mp4 --seconds 0.1 --size 64x36 --quality low",
                             "PATH=" + path(".")),
                   3, "No room");
    CHECK(get("a.mp4") == film);
}

}  // namespace
}  // namespace wend
