// What must never be lost or given away, whatever a script does.

#include <QFileInfo>

#include "wend/files/locked_project.h"
#include "wend/files/project_file.h"
#include "wend/project/maze_edits.h"

#include "autosaver.h"
#include "support/gardens.h"
#include "terminal.h"

namespace wend {
namespace {

TEST_CASE_METHOD(Terminal, "commands that change one project at once all have their way") {
    must("new a.wend --preset hills --seed 1 --size 200 --resolution 129");
    REQUIRE(QFile::link(path("a.wend"), path("link.wend")));
    put("at-once",
        "for i in 1 2 3 4; do for name in a link; do\n"
        "  \"$1\" add $name.wend marker --at $i,5 >/dev/null || echo failed &\n"
        "done; done; wait");
    CHECK(wendscape("", "bash at-once").out.empty());
    CHECK(open_project(path("a.wend")).all<Marker>().size() == 8);
    CHECK(std::ranges::none_of(contents(),
                               [](const auto& file) { return file.first.endsWith("lock"); }));
}

TEST_CASE_METHOD(Terminal, "a project that is replaced is kept under a number, however often") {
    must("maze grid --cells 3x3 --seed 1 -o a.wend");
    std::vector<std::pair<QString, QByteArray>> kept;
    for (const char* const words : {"new a.wend --seed 1", "new a.wend --seed 2",
                                    "maze circular --json -o a.wend", "maze grid -o a.wend"}) {
        const QByteArray before = get("a.wend");
        const Outcome outcome = wendscape(words);
        REQUIRE(outcome.status == 0);
        kept.emplace_back(QString::fromStdString(outcome.err).section("kept as ", 1).chopped(2),
                          before);
    }
    for (const auto& [name, bytes] : kept) {
        CHECK(get(name) == bytes);
    }
    CHECK(kept.front().first == "a.wend.1.bak");
    CHECK(contents().size() == 3 + kept.size());  // With the photo, the project and its backup.
}

TEST_CASE_METHOD(Terminal, "a traced project holds its photo's name, and not its folder") {
    REQUIRE(QDir().mkdir(path("Acme")));
    REQUIRE(QFile::copy(path("photo.png"), path("Acme/plan.png")));
    must("maze sketch Acme/plan.png -o a.wend");
    must("add a.wend sketch " + path("Acme/plan.png"));
    CHECK(!get("a.wend").contains("Acme/"));
    CHECK(get("a.wend").count(R"("source": "plan.png")") == 2);
}

TEST_CASE_METHOD(Terminal, "an export replaces only what an export wrote") {
    must("maze grid --cells 3x3 -o a.wend");
    const auto [options, name] = GENERATE(table<QString, QString>({
        {"godot -o .", "model.glb"},
        {"unity -o .", "import.txt"},
        {"obj --texture-size 64 -o b.obj", "b.mtl"},
        {"vrml --texture-size 64 -o b.wrl", "b_hedge.jpg"},
    }));
    const QString command = "export a.wend --as " + options;
    put(name, "The artist's own.");
    const auto before = contents();
    check_one_line(wendscape(command), 2, name.toStdString() + ": no export wrote this");
    CHECK(contents() == before);

    REQUIRE(QFile::remove(path(name)));
    must(command);
    must("add a.wend mountain --at 40,40 --radius 30 --height 20");
    must(command);
    put(name, "Touched up.");
    const Outcome again = wendscape(command);
    CHECK(again.status == 0);
    CHECK_THAT(again.err, says(name.toStdString() + ".1.bak"));
    CHECK(get(name + ".1.bak") == "Touched up.");

    // A folder that was copied without its hidden files is still known for ours.
    REQUIRE(QFile::remove(path(".wendscape-exports")));
    put(name, "Wendscape's, and touched up again.");
    CHECK(wendscape(command).status == 0);
    CHECK(get(name + ".2.bak") == "Wendscape's, and touched up again.");
}

TEST_CASE_METHOD(Terminal, "letters that no font has are named, and nothing is written") {
    // This hides any font for Chinese that the machine has.
    put("fonts.conf",
        "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>cache</cachedir></"
        "fontconfig>");
    const QString fonts = "FONTCONFIG_FILE=" + path("fonts.conf");
    must("maze grid --name 迷宮 -o 迷.wend");
    const auto before = contents();
    for (const char* const words :
         {"maze grid --text a迷宮 -o a.wend", "maze freestyle --text 迷宮迷 -o a.png",
          "maze grid --name 迷宮 -o a.pdf", "export 迷.wend --as plan -o a.png"}) {
        CAPTURE(words);
        check_one_line(wendscape(words, fonts), 2, "No installed font has 迷, 宮 of");
    }
    check_one_line(wendscape("maze grid --text \uE000 -o a.png", fonts), 2, "No installed font");
    CHECK(contents() == before);
    must("maze grid --name 迷宮 -o a.svg", fonts);
    CHECK(get("a.svg").contains(">迷宮</text>"));
    must("maze grid --text \"Łódź Ω\" --name \"Жук\u00A0é\" -o a.pdf", fonts);
}

TEST_CASE_METHOD(Terminal, "a write past the limit on file sizes says so") {
    check_one_line(wendscape("maze grid --cells 99x99 -o a.wend", "prlimit --fsize=20000"), 3,
                   "File too large");
}

/// A visit by `wendscape vr`, less the headset.
struct Visited : Scratch {
    Visited() { LockedProject(file).save(original); }

    [[nodiscard]] static Stroke toggle_at(const Project& project, glm::vec2 point) {
        return click_at(project.all<Maze>().front(), nullptr, point);
    }

    Project original = small_garden();
    ObjectId maze = original.all<Maze>().front().id;
    QString file = path("a.wend");
    Autosaver saver{original, stage(original), file};
    Stroke first = toggle_at(original, {0.5F, 0.0F});
    Stroke second = toggle_at(original, {0.0F, 0.5F});
};

TEST_CASE_METHOD(Visited, "edits in the headset keep another program's, and the file from before") {
    const Project theirs = with_added(original, Marker{});
    LockedProject(file).save(theirs);
    for (const Stroke& stroke : {first, second, toggle_at(original, {1.5F, 0.0F})}) {
        saver.edit_callbacks().paint(maze, stroke);
    }
    saver.edit_callbacks().undo();
    const Autosaver::Summary summary = saver.finish();
    CHECK(summary.edits == 2);
    CHECK(open_project(file) ==
          with_replaced(theirs, painted(painted(original.all<Maze>().front(), first), second)));
    CHECK_THAT(summary.kept.value(), says("a.wend.2.bak"));
    CHECK(open_project(path("a.wend.2.bak")) == theirs);
}

TEST_CASE_METHOD(Visited, "an edit in the headset is not made to a maze that has been replaced") {
    const Project theirs = project_around(grid_maze({5, 5}, 2));
    LockedProject(file).save(theirs);
    saver.edit_callbacks().paint(maze, first);
    saver.edit_callbacks().undo();
    CHECK_THAT(saver.finish().warnings.at(0), says("left out"));
    CHECK(open_project(file) == theirs);
}

}  // namespace
}  // namespace wend
