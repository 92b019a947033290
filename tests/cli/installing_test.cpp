#include <QRegularExpression>

#include "terminal.h"

namespace wend {

TEST_CASE_METHOD(Terminal,
                 "the package holds all that a desktop needs, and works where it is unpacked") {
    const auto done = [&](const QString& command) {
        const Outcome outcome = run(command);
        CAPTURE(command.toStdString(), outcome.out, outcome.err);
        REQUIRE(outcome.status == 0);
        return outcome.out;
    };
    done("cpack --config \"" BUILD "/CPackConfig.cmake\" -B .");
    const QString package = QDir(path(".")).entryList({"wendscape_*.deb"}).value(0);
    CHECK_THAT(done("dpkg-deb --field " + package + " Depends"),
               says("libqt6widgets6") && says("libgdal") && says("libvulkan1") &&
                   says("qt6-qpa-plugins") && !says("-dev"));
    done("dpkg-deb --extract " + package + " root");

    CHECK(done("desktop-file-validate root/usr/share/applications/wendscape.desktop").empty());
    CHECK(!QImage(path("root/usr/share/icons/hicolor/scalable/apps/wendscape.svg")).isNull());
    CHECK(get("root/usr/share/mime/packages/wendscape.xml").contains("*.wend"));
    const QByteArray manual = get("root/usr/share/man/man1/wendscape.1");
    const QString commands = QString::fromStdString(wendscape("--help").out)
                                 .section("Subcommands:", 1)
                                 .section("Example", 0, 0);
    for (const QString& line : commands.trimmed().split('\n')) {
        CHECK(QString(manual).contains(
            QRegularExpression("\n.BI? " + line.trimmed().section(' ', 0, 0) + "\\b")));
    }

    const QString installed = "env -u DISPLAY root/usr/bin/wendscape ";
    done(installed + "check root/usr/share/wendscape/examples/island.wend");
    done(installed + "maze sketch photo.png --theme ruin -o a.wend");
    CHECK_THAT(done(installed + "list a.wend"), says("prop"));
    done(installed + "render a.wend --size 64x64 --quality low -o a.png");
    done(installed + "export a.wend --as glb --texture-size 64 -o a.glb");
    CHECK(get("a.glb").startsWith("glTF"));
    done(installed + "export a.wend --as web -o a.html");
    CHECK(get("a.html").contains("three.js"));
}

}  // namespace wend
