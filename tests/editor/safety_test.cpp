// Saving, closing and recovering.

#include <QAction>
#include <QMenu>

#include "wend/files/bytes.h"
#include "wend/files/locked_project.h"
#include "wend/files/project_file.h"

#include "artist.h"
#include "io/recovery.h"
#include "support/full_disk.h"

namespace wend {
namespace {

/// With a change to a project that has a file.
struct Unsaved : Artist {
    Unsaved() {
        Artist::answering(file, [&] { click_action("save"); });
        type("wall-height", "1.1");
    }

    void save() {
        window->saving().save();
        settle();
    }

    Project saved = project();
    QString file = folder.filePath("park.wend");
};

TEST_CASE_METHOD(Unsaved, "closing asks about unsaved work") {
    replying({"Cancel"}, [&] { CHECK(!window->close()); });
    SECTION("which is saved") {
        replying({"Save"}, [&] { CHECK(window->close()); });
        CHECK(open_project(file) == project());
    }
    SECTION("which is given up") {
        replying({"Discard"}, [&] { CHECK(window->close()); });
        CHECK(open_project(file) == saved);
    }
    SECTION("and stays open if it cannot be saved") {
        replying({"Save"}, [&] {
            const FullDisk full;
            CHECK(!window->close());
        });
        CHECK_THAT(read_message().toStdString(), says("could not be written"));
        CHECK(window->isWindowModified());
        CHECK(open_project(file) == saved);
    }
}

TEST_CASE_METHOD(Unsaved, "an edit made during a save is still to be saved") {
    const Project written = project();
    window->saving().save();
    window->context().document.edit({}, with_added(project(), Marker{}));
    settle();
    CHECK(open_project(file) == written);
    CHECK(window->isWindowModified());
}

TEST_CASE_METHOD(Unsaved, "what another program put in the file is overwritten only by choice") {
    const Project theirs = with_added(saved, Marker{});
    LockedProject(file).save(theirs);
    CHECK_THAT(replying({"Cancel"}, [&] { save(); }), says("has changed park.wend"));
    CHECK(open_project(file) == theirs);
    CHECK(window->isWindowModified());

    replying({"Overwrite"}, [&] { save(); });
    CHECK(open_project(file) == project());
    CHECK(open_project(file + ".2.bak") == theirs);
    window->filing().open(file + GENERATE(".bak", ".2.bak"));
    CHECK(project() == theirs);
    CHECK(window->context().document.path().isEmpty());
}

TEST_CASE_METHOD(Unsaved, "a save waits for another writer, and then asks about what that wrote") {
    const Project theirs = with_added(saved, Marker{});
    const auto race = [&] {
        {
            const LockedProject other(file);
            window->saving().save();
            other.save(theirs);
        }
        settle();
    };
    CHECK_THAT(replying({"Cancel"}, race), says("has changed park.wend"));
    CHECK(open_project(file) == theirs);
}

TEST_CASE_METHOD(Unsaved, "a file that changed is reloaded, and Undo brings the work back") {
    const Project ours = project();
    const Project theirs = with_added(saved, Marker{});
    LockedProject(file).save(theirs);
    replying({"Reload"}, [&] { save(); });
    CHECK(project() == theirs);
    CHECK(!window->isWindowModified());

    click_action("undo");
    CHECK(project() == ours);
    save();
    CHECK(open_project(file) == ours);
}

TEST_CASE_METHOD(Unsaved, "a reload on the way out keeps the window open for the work it hides") {
    const Project ours = project();
    LockedProject(file).save(with_added(saved, Marker{}));
    replying({"Save", "Reload"}, [&] { CHECK(!window->close()); });
    click_action("undo");
    CHECK(project() == ours);
}

TEST_CASE_METHOD(Unsaved, "a saved project is the first of the recent files") {
    save();
    const Project last = project();
    window->filing().start_anew();
    auto& recent = find<QMenu>("recent");
    emit recent.aboutToShow();
    recent.actions().front()->trigger();
    CHECK(project() == last);
}

TEST_CASE("untitled work is offered once its editor is gone, until it is taken up or discarded") {
    Artist artist;
    const QDir folder(artist.folder.filePath("recovery"));
    const auto copies = [&] { return folder.entryList({"*.wend"}); };
    EditorContext& context = artist.window->context();
    std::optional<Recovery> crashing(std::in_place, context, folder);
    artist.type("wall-height", "1.1");
    Artist::wait_until([&] { return copies().size() == 1; });
    artist.type("wall-height", "1.2");
    const Project work = artist.project();
    Artist::wait_until([&] { return open_project(folder.filePath(copies().front())) == work; });

    Recovery(context, folder).offer(nullptr);  // With its editor alive, this asks nothing.
    crashing.reset();
    context.document.replace({}, {});
    Recovery next(context, folder);
    CHECK_THAT(Artist::replying({"Later"}, [&] { next.offer(nullptr); }), says("untitled"));
    SECTION("taken up") {
        Artist::replying({"Recover"}, [&] { next.offer(nullptr); });
        CHECK(artist.project() == work);
        CHECK(artist.window->isWindowModified());
        CHECK(copies().size() == 1);
        Artist::answering(artist.folder.filePath("a.wend"),
                          [&] { artist.window->saving().save(); });
    }
    SECTION("discarded") {
        Artist::replying({"Discard"}, [&] { next.offer(nullptr); });
        CHECK(artist.project() == Project{});
    }
    Artist::wait_until([&] { return folder.isEmpty(); });
}

}  // namespace
}  // namespace wend
