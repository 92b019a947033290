#include "wend/files/walks.h"

#include <QTemporaryDir>

#include "wend/files/bytes.h"

#include "support/catch.h"

namespace wend {
namespace {

RecordedWalk walk_in(const QByteArray& bytes) {
    const QTemporaryDir folder;
    write_files({{folder.filePath("walk.csv"), bytes}});
    return read_walk(folder.filePath("walk.csv"));
}

}  // namespace

TEST_CASE("a recorded walk reads the same as written and as a spreadsheet saves it") {
    const RecordedWalk walk =
        walk_in(GENERATE("seconds,x,y,z,event\n0,1.5,1.6,2,\n1,1.6,1.6,2,\n6.5,4.5,1.6,2,"
                         "teleport\n7,7.5,1.6,2,goal\n",
                         "\xEF\xBB\xBF\"Seconds\";\"Z\";\"X\"\r\n0;2;1,5\r\n1;2;1,6\r\n6,5;2;4,"
                         "5\r\n7;2;7,5\r\n;;\r\n",
                         "seconds\tx\tz\r0\t1.5\t2\r6.5\t4.5\t2\r7\t7.5\t2"));
    CHECK(walk.trail == Polyline{{1.5F, 2}, {4.5F, 2}, {7.5F, 2}});
    REQUIRE(walk.pauses.size() == 1);
    CHECK(walk.pauses[0].seconds == 6.5F);
}

TEST_CASE("what is no walk is refused with the place") {
    CHECK_THROWS_WITH(walk_in("name,age\nAda,36\n"), says("no recorded walk"));
    CHECK_THROWS_WITH(walk_in("seconds,x,z\n"), says("no rows"));
    CHECK_THROWS_WITH(walk_in("seconds,x,z\n0,1,2\n1,nan,2\n"), says("line 3 has no number for x"));
}

}  // namespace wend
