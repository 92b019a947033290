#include <QApplication>
#include <QLineEdit>
#include <QTest>

#include "artist.h"
#include "plan/plan_view.h"
#include "support/gltf_samples.h"
#include "tools/drags.h"

namespace wend {
namespace {

QPoint pixel_on_plan(Artist& artist, glm::vec2 place) {
    return artist.find<PlanView>("plan").from_map().map(QPointF(place.x, place.y)).toPoint();
}

TEST_CASE("a prop is chosen from the palette, and placed, moved, turned, scaled and copied") {
    Artist artist;
    artist.press(Qt::Key_J);
    artist.click("prop-bench");
    artist.draw({{-3.5F, 0}});
    REQUIRE(artist.project().all<Prop>().size() == 1);
    const auto bench = [&] { return artist.project().all<Prop>().front(); };
    const glm::vec2 first = bench().shape.at;
    CHECK(bench().is(BuiltinProp::bench));

    artist.press(Qt::Key_V);
    auto& plan = artist.find<PlanView>("plan");
    const auto drag = [&](glm::vec2 from, glm::vec2 to) {
        artist.drag(plan, {pixel_on_plan(artist, from), pixel_on_plan(artist, to)});
        artist.settle();
    };
    const auto handles = [&] {
        const auto reach = static_cast<float>(10 / plan.from_map().m11());
        return handles_of(*artist.world().props, artist.world().props->all().front(), reach);
    };
    drag(first, first + glm::vec2(0, 3));
    CHECK(glm::distance(bench().shape.at, first + glm::vec2(0, 3)) < 0.15F);
    drag(handles().turning, bench().shape.at + glm::vec2(3, 0));
    CHECK(bench().shape.yaw_degrees == Approx(90).margin(3));
    drag(handles().scaling, 2.0F * handles().scaling - bench().shape.at);
    CHECK(bench().shape.height.value() == Approx(1.8F).margin(0.15));

    QTest::keyClicks(&artist.find<QLineEdit>("tag"), "seat = yes\r");
    artist.click_action("duplicate");
    REQUIRE(artist.project().all<Prop>().size() == 2);
    CHECK(artist.project().all<Prop>().back().tags == Tags{{"seat", "yes"}});
}

TEST_CASE("a click makes a rule, one of whose props is deleted by itself") {
    Artist artist;
    const int dead_ends = artist.site().survey->dead_ends;
    artist.press(Qt::Key_J);
    artist.click("prop-chest");
    artist.click("on-dead-ends");
    artist.settle();
    REQUIRE(std::ssize(artist.world().props->all()) == dead_ends);

    artist.press(Qt::Key_V);
    artist.click(artist.find("plan"),
                 pixel_on_plan(artist, plan_of(artist.world().props->all().back().at)));
    artist.click_action("delete");
    artist.settle();
    CHECK(std::ssize(artist.world().props->all()) == dead_ends - 1);
    artist.click("restore-props");
    artist.settle();
    CHECK(std::ssize(artist.world().props->all()) == dead_ends);
}

TEST_CASE("a model that is dropped stands where it fell, and a damaged one changes nothing") {
    Artist artist;
    const auto drop = [&](const QByteArray& bytes) {
        QFile file(artist.folder.filePath("statue.gltf"));
        REQUIRE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        file.close();
        artist.drop(file.fileName(), artist.find("plan"), pixel_on_plan(artist, {119, 126}));
        artist.settle();
    };
    drop(text_of(square_gltf()).left(90));
    CHECK(artist.read_message().contains("cut off"));
    CHECK(artist.project().all<Prop>().empty());

    drop(text_of(square_gltf()));
    REQUIRE(artist.project().all<Prop>().size() == 1);
    CHECK(glm::distance(artist.project().all<Prop>().front().shape.at, {119, 126}) < 0.2F);
}

}  // namespace
}  // namespace wend
