#include <QFileInfo>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "wend/files/bytes.h"
#include "wend/files/locked_project.h"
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
    CHECK_THROWS_WITH(write(), says("large: the file could not be written (File too large)"));
    CHECK(scratch.contents() == before);
}

TEST_CASE_METHOD(Versions, "a save keeps the version before it, as private as that was") {
    LockedProject(file).save(first);
    CHECK(!QFile::exists(backup));
    QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
    LockedProject(file).save(second);
    LockedProject(file).save(second);
    CHECK(open_project(file) == second);
    CHECK(open_project(backup) == first);
    CHECK(QFileInfo(backup).permissions() == QFileInfo(file).permissions());
}

TEST_CASE_METHOD(Versions, "a save to a full disk leaves the project and its backup") {
    LockedProject(file).save(second);
    LockedProject(file).save(first);
    const auto before = contents();
    const auto save = [&] {
        const FullDisk full;
        LockedProject(file).save(second);
    };
    CHECK_THROWS_WITH(save(), says("could not be written"));
    CHECK(contents() == before);
}

TEST_CASE_METHOD(Versions, "a save that is killed after any number of bytes leaves the project") {
    LockedProject(file).save(first);
    const auto size = static_cast<rlim_t>(encode_project(second).size());
    for (rlim_t written = 0; written < size; written += 37) {
        const pid_t child = in_a_child([&] {
            const rlimit none{0, 0};
            const rlimit few{written, written};
            setrlimit(RLIMIT_CORE, &none);
            const LockedProject locked(file);
            setrlimit(RLIMIT_FSIZE, &few);
            locked.save(second);
        });
        REQUIRE(signal_that_ends(child) == SIGXFSZ);
        REQUIRE(open_project(file) == first);
    }
}

TEST_CASE_METHOD(Versions, "a save that is killed at any moment leaves whole files") {
    LockedProject(file).save(first);
    LockedProject(file).save(second);
    for (int moment = 0; moment < 100; ++moment) {
        const pid_t child = in_a_child([&] {
            for (int save = 0; save < 100'000; ++save) {
                LockedProject(file).save(save % 2 == 0 ? first : second);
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

TEST_CASE("Ctrl-C during the last writes leaves the files all old or all new") {
    const Scratch scratch;
    const auto files_of = [&](const QByteArray& bytes) {
        std::vector<FileContents> files;
        for (char name = 'a'; name <= 'z'; ++name) {
            files.push_back({scratch.path(QString(name)), bytes});
        }
        return files;
    };
    write_files(files_of("old"));
    const int interrupt = GENERATE(SIGINT, SIGTERM);
    const pid_t child = in_a_child([&] {
        std::signal(interrupt, SIG_DFL);
        write_files(files_of("new"));
        pause();
    });
    while (scratch.get("a") != "new") {
        std::this_thread::yield();
    }
    kill(child, interrupt);
    CHECK(signal_that_ends(child) == interrupt);
    CHECK(scratch.get("z") == "new");
    CHECK(scratch.contents().size() == 26);
}

TEST_CASE_METHOD(Versions,
                 "a backup takes the place of a link, but a project is saved through one") {
    put("letter.txt", "Dear Ariadne,");
    LockedProject(path("real.wend")).save(first);
    REQUIRE(QFile::link(path("real.wend"), file));
    for (const QString& name : {backup, path("a.wend.1.bak")}) {
        REQUIRE(QFile::link(path("letter.txt"), name));
    }
    CHECK_THAT(LockedProject(file).replace(second).value(), says("a.wend.2.bak"));
    CHECK(get("letter.txt") == "Dear Ariadne,");
    CHECK(open_project(backup) == first);
    CHECK(open_project(path("real.wend")) == second);
}

TEST_CASE_METHOD(Versions, "a new project keeps the backup of one that was damaged or deleted") {
    LockedProject(file).save(first);
    LockedProject(file).save(second);
    if (GENERATE(true, false)) {
        put("a.wend", "{");
    } else {
        REQUIRE(QFile::remove(file));
    }
    std::ignore = LockedProject(file).replace({});
    LockedProject(file).save(second);
    CHECK(open_project(path("a.wend.1.bak")) == first);
}

}  // namespace
}  // namespace wend
