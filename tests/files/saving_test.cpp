#include <QFileInfo>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "wend/files/bytes.h"
#include "wend/files/project_file.h"

#include "scratch.h"
#include "support/full_disk.h"
#include "support/gardens.h"

namespace wend {
namespace {

struct Versions : Scratch {
    Project first = small_garden();
    Project second = with_added(first, grid_maze({9, 9}));
    QString file = path("a.wend");
    QString backup = path("a.wend.bak");
};

template <typename Work>
pid_t in_a_child(const Work& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        std::_Exit(0);
    }
    REQUIRE(child > 0);  // To kill -1 is to kill every process.
    return child;
}

/// 0 if it ran to its end.
int signal_that_ends(pid_t child) {
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

TEST_CASE("a write that fails leaves every file as it was") {
    const Scratch scratch;
    scratch.put("small", "old");
    scratch.put("large", "old");
    const auto before = scratch.contents();
    const QByteArray payload(GENERATE(4'000, 100'000), 'x');
    const auto write = [&] {
        const FullDisk full;
        write_files({{scratch.path("small"), "new"}, {scratch.path("large"), payload}});
    };
    CHECK_THROWS_WITH(write(), says("large: the file could not be written"));
    CHECK(scratch.contents() == before);
}

TEST_CASE_METHOD(Versions, "a save keeps the version before it, as private as that was") {
    save_project(first, file);
    CHECK(!QFile::exists(backup));
    QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
    save_project(second, file);
    save_project(second, file);
    CHECK(open_project(file) == second);
    CHECK(open_project(backup) == first);
    CHECK(QFileInfo(backup).permissions() == QFileInfo(file).permissions());
}

TEST_CASE_METHOD(Versions, "a save to a full disk leaves the project and its backup") {
    save_project(second, file);
    save_project(first, file);
    const auto before = contents();
    const auto save = [&] {
        const FullDisk full;
        save_project(second, file);
    };
    CHECK_THROWS_WITH(save(), says("could not be written"));
    CHECK(contents() == before);
}

TEST_CASE_METHOD(Versions, "a save that is killed after any number of bytes leaves the project") {
    save_project(first, file);
    const auto size = static_cast<rlim_t>(encode_project(second).size());
    for (rlim_t written = 0; written < size; written += 37) {
        const pid_t child = in_a_child([&] {
            const rlimit none{0, 0};
            const rlimit few{written, written};
            setrlimit(RLIMIT_CORE, &none);
            setrlimit(RLIMIT_FSIZE, &few);
            save_project(second, file);
        });
        REQUIRE(signal_that_ends(child) == SIGXFSZ);
        REQUIRE(open_project(file) == first);
    }
}

TEST_CASE_METHOD(Versions, "a save that is killed at any moment leaves whole files") {
    save_project(first, file);
    save_project(second, file);
    for (int moment = 0; moment < 100; ++moment) {
        const pid_t child = in_a_child([&] {
            for (int save = 0; save < 100'000; ++save) {
                save_project(save % 2 == 0 ? first : second, file);
            }
        });
        std::this_thread::sleep_for(std::chrono::microseconds(150 * moment));
        kill(child, SIGKILL);
        REQUIRE(signal_that_ends(child) == SIGKILL);
        for (const Project& left : {open_project(file), open_project(backup)}) {
            REQUIRE((left == first || left == second));
        }
    }
}

}  // namespace
}  // namespace wend
