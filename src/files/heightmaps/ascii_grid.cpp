#include "heightmaps/ascii_grid.h"

#include <QByteArrayList>
#include <algorithm>

#include "wend/base/failure.h"

namespace wend {
namespace {

bool is_height(QByteArrayView word) {
    const auto is_numeral = [](char letter) {
        return std::string_view("0123456789+-.,eE").find(letter) != std::string_view::npos;
    };
    return std::ranges::all_of(word, is_numeral) ||
           QByteArrayList{"nan", "-nan", "null", "inf", "-inf"}.contains(
               word.toByteArray().toLower());
}

}  // namespace

void check_ascii_grid(const QByteArray& text, int columns, int rows) {
    const auto is_space = [](unsigned char letter) { return letter <= ' '; };
    std::int64_t heights = 0;
    for (const char* at = text.begin();
         (at = std::find_if_not(at, text.end(), is_space)) != text.end();) {
        const QByteArrayView word(at, std::find_if(at, text.end(), is_space));
        if (is_height(word)) {
            ++heights;
            at = word.end();
        } else if (heights == 0) {
            at = std::find_if(at, text.end(), [](char end) { return end == '\n' || end == '\r'; });
        } else {
            throw bad_input(R"(line {} has "{}" where a height should be.)",
                            1 + std::count(text.begin(), at, '\n'),
                            word.toByteArray().left(20).toStdString());
        }
    }
    const std::int64_t declared = std::int64_t{columns} * rows;
    if (heights != declared) {
        throw bad_input(
            "its header declares {} columns and {} rows, which is {} heights, but it holds {}, so "
            "{}.",
            columns, rows, declared, heights,
            heights < declared ? phrase("it is cut off or ncols or nrows is wrong")
                               : phrase("correct ncols or nrows"));
    }
}

}  // namespace wend
