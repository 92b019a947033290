#include "wend/files/walks.h"

#include <QRegularExpression>
#include <QTextStream>
#include <cmath>

#include <glm/vec3.hpp>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"
#include "wend/terrain/heightfield.h"

namespace wend {
namespace {

constexpr float trail_step = 0.3F;  ///< Metres.
constexpr float pause_reach = 1.0F;
constexpr float shortest_pause = 4.0F;  ///< Seconds.

/// Returns each row as its x, its z and its seconds.
std::vector<glm::vec3> rows_of(const QString& path) {
    const QByteArray bytes = read_file(path);
    static const QRegularExpression line_end("\r\n?|\n");
    const QStringList lines = QTextStream(bytes).readAll().remove('"').split(line_end);

    // A spreadsheet may save it again with tabs, or with semicolons and decimal commas.
    static const QRegularExpression unusual("[;\t]");
    const qsizetype first_unusual = lines.front().indexOf(unusual);
    const QChar separator = first_unusual < 0 ? QChar(',') : lines.front()[first_unusual];
    const QStringList names = lines.front().toLower().remove(' ').split(separator);
    const std::array columns{names.indexOf("x"), names.indexOf("z"), names.indexOf("seconds")};
    if (std::ranges::min(columns) < 0) {
        throw bad_input("{}: this is no recorded walk, whose first line names seconds, x and z.",
                        path.toStdString());
    }
    std::vector<glm::vec3> rows;
    for (qsizetype line = 1; line < lines.size(); ++line) {
        const QStringList cells = lines[line].split(separator);
        if (cells.join("").trimmed().isEmpty()) {
            continue;
        }
        glm::vec3& row = rows.emplace_back();
        for (int i = 0; i < 3; ++i) {
            bool is_number = false;
            row[i] = cells.value(columns.at(i)).replace(',', '.').toFloat(&is_number);
            if (!is_number || !(std::abs(row[i]) < 10.0F * max_map_size)) {
                throw bad_input("{}: line {} has no number for {}.", path.toStdString(), line + 1,
                                names[columns.at(i)].toStdString());
            }
        }
    }
    if (rows.empty()) {
        throw bad_input("{}: the walk has no rows.", path.toStdString());
    }
    return rows;
}

}  // namespace

RecordedWalk read_walk(const QString& path) {
    const std::vector<glm::vec3> rows = rows_of(path);
    RecordedWalk walk{{rows.front()}};
    glm::vec3 arrived = rows.front();
    for (const glm::vec3& row : rows) {
        if (glm::distance(walk.trail.back(), glm::vec2(row)) > trail_step) {
            walk.trail.emplace_back(row);
        }
        if (glm::distance(glm::vec2(arrived), glm::vec2(row)) > pause_reach ||
            &row == &rows.back()) {
            if (row.z - arrived.z >= shortest_pause) {
                walk.pauses.push_back({arrived, row.z - arrived.z});
            }
            arrived = row;
        }
    }
    return walk;
}

}  // namespace wend
