#include "app/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>
#include <map>

#include "wend/project/object_kinds.h"

namespace wend {
namespace {

/// SVG path data on a square of 24.
const std::map<std::string_view, const char*> drawings{
    {"open", "M3 19V5h6l2 2h8v3M3 19l3-9h16l-3 9z"},
    {"save", "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6"},
    {"export", "M12 15V3M8 7l4-4 4 4M4 12v8h16v-8"},
    {"undo", "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10H9"},
    {"redo", "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h5"},
    {"select", "M6 3v16l4.5-4 3 6 2.5-1.2-3-5.8h6z"},
    {"edit", "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"},
    {"pen", "M3 20c3-6 5 2 9-2M11 13l1-4 6-6 3 3-6 6z"},
    {"eraser", "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11"},
    {"ink", "M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11zM9 14l2 2.5 4-4.5"},
    {"line", "M6 18L18 6M3 18h3v3H3zM18 3h3v3h-3z"},
    {"rectangle", "M4 6h16v12H4z"},
    {"crossing", "M2 9h20M2 15h20M9 2v4M15 2v4M9 18v4M15 18v4M5 11.5v1M19 11.5v1"},
    {"lock", "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3M12 14.5v2"},
    {"route", "M4 20C4 10 12 20 12 12S20 14 20 4M2.5 20h3M17 6l3-2 2 3"},
    {"shape", "M12 20C2 13 2 5 8 5c2 0 3 1 4 3 1-2 2-3 4-3 6 0 6 8-4 15z"},
    {"restyle", "M4 4h13v5H4zM17 6.5h3v6h-9v3M9.5 15.5h3V21h-3z"},
    {"theme",
     "M12 3a9 9 0 1 0 0 18c3 0 0-5 3-5h2a4 4 0 0 0 4-4c0-5-4-9-9-9zM7.5 12v.1M9.5 7.5v.1M14.5 "
     "7.5v.1"},
    {"solution", "M3 19h6v-7h6V5h6M18 2l3 3-3 3"},
    {"frame", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M10 10h4v4h-4z"},
    {"walk",
     "M13 3a1.5 1.5 0 1 0 .01 0M12.5 8L11 14l4 3v4M11 14l-3 7M12.5 8L8 10.5V13M12.5 8l2 3.5 3 .5"},
    {"share",
     "M8.5 10.7l7-3.9M8.5 13.3l7 3.9M9 12a3 3 0 1 1-6 0a3 3 0 1 1 6 0M21 5.5a3 3 0 1 1-6 0a3 3 0 1 "
     "1 6 0M21 18.5a3 3 0 1 1-6 0a3 3 0 1 1 6 0"},
    {"headset", "M3 8h18v9h-6l-2-3h-2l-2 3H3zM6 8l1.5-3h9L18 8"},
    {"add", "M12 5v14M5 12h14"},
    {"duplicate", "M9 9h11v11H9zM5 15H4V4h11v1"},
    {"rename", "M9 5h6M9 19h6M12 5v14M8 8H3v8h5M16 8h5v8h-5"},
    {"delete", "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"},
    {"landscape", "M2 15c4-7 7-7 11-1 3-4 6-4 9 0M2 20h20M18 4a2 2 0 1 0 .01 0"},
    {"hide", "M3 12c4-7 14-7 18 0-4 7-14 7-18 0zM12 10a2 2 0 1 0 .01 0M4 20L20 4"},
    {"lock-objects", "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3"},
    {"snap", "M5 3h4v9a3 3 0 0 0 6 0V3h4v9a7 7 0 0 1-14 0zM5 7h4M15 7h4"},
    {"keep-view", "M6 21V3M6 4h13l-3 4 3 4H6"},
    {"picture", "M3 7h4l2-3h6l2 3h4v12H3zM12 9.5a3.3 3.3 0 1 0 .01 0"},
    {"film", "M3 6h12v12H3zM15 10.5L21 7v10l-6-3.5"},
    {"brush", "M21 3L11 13M11 13c-4-2-5 1-5.5 4L3 20c5 1 10-1 8-7"},
};

/// Draws an icon when it is asked for, so that it suits the palette and the screen's density.
class LineDrawing : public QIconEngine {
public:
    explicit LineDrawing(const char* path) : path_(path) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QColor ink = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        QSvgRenderer(
            QStringLiteral(
                "<svg viewBox='0 0 24 24'><path d='%1' fill='none' stroke='%2' "
                "stroke-width='1.7' stroke-linecap='round' stroke-linejoin='round'/></svg>")
                .arg(path_, ink.name())
                .toUtf8())
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        painter.end();
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new LineDrawing(path_); }

private:
    const char* path_;
};

}  // namespace

QIcon application_icon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        QSvgRenderer(QStringLiteral(":/desktop/wendscape.svg")).render(&painter);
    }
    return picture;
}

QIcon icon_named(std::string_view name) {
    static const auto all = [] {
        auto paths = drawings;
        for (const AnyDesign& design : blank_designs()) {
            paths[kind_of(design).key] = kind_of(design).icon;
        }
        ObjectKinds::for_each([&]<typename Object>() {
            if constexpr (Described<ObjectKind<Object>>) {
                paths[ObjectKind<Object>::key] = ObjectKind<Object>::icon;
            }
        });
        return paths;
    }();
    return QIcon(new LineDrawing(all.at(name)));
}

}  // namespace wend
