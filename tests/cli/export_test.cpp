#include <QFileInfo>

#include "terminal.h"

namespace wend {

TEST_CASE_METHOD(Terminal, "every target is written with no display") {
    must("maze grid --cells 4x4 -o a.wend");
    const auto [options, file] = GENERATE(table<const char*, const char*>({
        {"glb --trees --ground-error 1 --texture-size 64 -o b.glb", "b.glb"},
        {"obj --texture-size 64 -o b.obj", "b.mtl"},
        {"vrml --texture-size 64 -o b.wrl", "b_hedge.jpg"},
        {"unity -o b/", "b/heightmap.raw"},
        {"unreal -o b", "b/heightmap.png"},
        {"godot --trees -o .", "heightmap.exr"},
        {"plan --page a3 --close-up --solution -o b.png", "b.png"},
    }));
    must(QString("export a.wend --as ") + options);
    CHECK(!get(file).isEmpty());
}

TEST_CASE_METHOD(Terminal, "an export that cannot be meant is refused, and writes nothing") {
    must("maze grid --cells 4x4 -o a.wend");
    const auto before = contents();
    const auto [options, cause] = GENERATE(table<const char*, const char*>({
        {"-o b.glb", "--as"},
        {"--as glb -o b.obj", ".glb"},
        {"--as unity -o photo.png", "not a folder"},
        {"--as unity -o a.wend", "the project itself"},
        {"--as godot -o no/such", "no folder"},
        {"--as heightmap --trees -o b.png", "--trees has no effect on heightmap"},
        {"--as glb --page a3 -o b.glb", "--page has no effect on glb"},
        {"--as glb --ground-error nan -o b.glb", "--ground-error"},
    }));
    const Outcome outcome = wendscape(QString("export a.wend ") + options);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says(cause));
    CHECK(contents() == before);
}

TEST_CASE_METHOD(Terminal, "a disk that fills leaves an engine's folder as it was, or not there") {
    must("maze grid --cells 4x4 -o a.wend");
    must("export a.wend --as unity -o .");
    must("add a.wend mountain --at 40,40 --radius 30 --height 20");
    put("cramped", "trap '' XFSZ; ulimit -f 200; exec \"$@\"");
    const auto before = contents();
    for (const QString folder : {".", "fresh"}) {
        CHECK(wendscape("export a.wend --as unity -o " + folder, "bash cramped").status == 3);
    }
    CHECK(contents() == before);
    CHECK(!QFileInfo::exists(path("fresh")));
}

}  // namespace wend
