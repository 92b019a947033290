// Traces the pictures in a folder. Those listed in its sketches.tsv are judged by their route: its
// first columns are the file, the start and the goal as U,V, and the route as a share of the
// diagonal. Without that list, each is judged by NAME.walls.png, also mirrored and rescaled.

#include "wend/files/pictures.h"

#include <QDir>
#include <QTransform>
#include <map>

#include "wend/base/parallel.h"
#include "wend/files/bytes.h"
#include "wend/project/maze_edits.h"
#include "wend/world/problem.h"

#include "bench.h"
#include "support/snapshots/true_walls.h"

namespace wend {
namespace {

class Tally {
public:
    /// `is_right` judges the mask of the traced walls.
    void add(const QString& name, const Picture& picture,
             const std::function<bool(const WallMask&)>& is_right) {
        std::string verdict;
        try {
            const Maze maze = laid_out({.design = SketchDesign{{Drawing(picture)}}});
            const SketchDesign& sketch = *maze.tracing();
            const Trace& traced = *sketch.layout.trace;
            verdict = is_right(wall_mask_of(traced, sketch.recipe.drawing.picture().size()))
                          ? "right"
                          : "wrong";
            if (!traced.doubts.empty()) {
                verdict += ", in doubt";
            } else if (!problems_of(maze, survey(maze)).empty()) {
                verdict += ", with another problem";
            }
        } catch (const Failure&) {
            verdict = "refused";
        }
        fmt::print("{}: {}\n", name.toStdString(), verdict);
        ++counts_[verdict];
        ++total_;
    }

    void print() const {
        for (const auto& [verdict, count] : counts_) {
            fmt::print("{} of {} are {}.\n", count, total_, verdict);
        }
    }

private:
    std::map<std::string, int> counts_;
    int total_ = 0;
};

void judge_routes(const QDir& folder, Tally& tally) {
    for (const QByteArray& row :
         read_file(folder.filePath("sketches.tsv")).trimmed().split('\n').mid(1)) {
        const QByteArrayList fields = QByteArray(row).replace(',', '\t').split('\t');
        const auto number = [&](int column) { return fields.value(column).toFloat(); };
        tally.add(fields.front(), read_picture(folder.filePath(fields.front())),
                  [&](const WallMask& walls) {
                      return is_same_route(
                          route_between(walls, {number(1), number(2)}, {number(3), number(4)}),
                          number(5));
                  });
    }
}

void judge_walls(const QDir& folder, Tally& tally) {
    const std::array<std::pair<const char*, QTransform>, 4> forms{
        {{"", {}},
         {" mirrored", QTransform::fromScale(-1.0, 1.0)},
         {" enlarged", QTransform::fromScale(1.45, 1.45)},
         {" reduced", QTransform::fromScale(0.7, -0.7)}}};
    for (const QString& file : folder.entryList({"*.jpg", "*.png"})) {
        const QString walls = QFileInfo(file).completeBaseName() + ".walls.png";
        if (!folder.exists(walls)) {
            continue;
        }
        for (const auto& form : forms) {
            const auto read = [&](const QString& name) {
                const Picture whole = read_picture(folder.filePath(name));
                return picture_of(
                    image_of(whole).transformed(form.second, Qt::SmoothTransformation));
            };
            tally.add(file + form.first, read(file), [&](const WallMask& traced) {
                const Picture whole = read(walls);
                const Picture truth =
                    picture_of(image_of(whole).scaled(traced.width(), traced.height()));
                return !faults_of(traced,
                                  grid_of(truth.size(),
                                          [&](glm::ivec2 at) {
                                              return static_cast<std::uint8_t>(truth[at].g < 128);
                                          }))
                            .any();
            });
        }
    }
}

}  // namespace

void bench_pictures(Words words) {
    if (words.size() != 1) {
        throw bad_input("Name one folder.");
    }
    const QDir folder(words.front());
    Tally tally;
    folder.exists("sketches.tsv") ? judge_routes(folder, tally) : judge_walls(folder, tally);
    tally.print();
}

}  // namespace wend
