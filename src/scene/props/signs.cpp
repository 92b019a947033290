#include "wend/scene/props.h"
#include "wend/scene/tessellation.h"

#include "typesetting.h"

namespace wend {
namespace {

/// Breaks the words at spaces into lines that are about equally long, and that suit a wide board.
std::vector<std::string> lines_of(std::string_view words) {
    const auto count =
        static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(words.size()) / 5.0)));
    const std::size_t longest = words.size() / std::max<std::size_t>(count, 1);
    std::vector<std::string> lines(1);
    for (const char letter : words) {
        if (letter == '\n' || (letter == ' ' && lines.back().size() + 2 >= longest && count > 1)) {
            lines.emplace_back();
        } else {
            lines.back() += letter;
        }
    }
    return lines;
}

Mesh words_on(const PropModel::Board& board, std::string_view words) {
    constexpr float leading = 1.5F;
    constexpr float tallest = 0.16F;  // Metres, for a capital.
    std::vector<TextOutlines> lines;
    std::ranges::transform(lines_of(words), std::back_inserter(lines), typeset);
    const glm::vec2 size(std::ranges::max(lines, {}, &TextOutlines::length).length,
                         leading * static_cast<float>(lines.size() - 1) + 1.0F);
    const float scale = std::min({board.size.x / (size.x + 0.1F), board.size.y / size.y, tallest});

    Mesh mesh;
    float baseline = size.y / 2.0F - 1.0F;
    for (const TextOutlines& line : lines) {
        Mesh level;
        add_level_surface(level, line.rings, 0.0F, {240, 226, 190});
        for (Vertex& vertex : level.vertices) {
            const glm::vec2 place(line.length / 2.0F - vertex.position.x,
                                  baseline - vertex.position.z);
            vertex.position = board.centre + glm::vec3(scale * place, 0.0F);
            vertex.normal = {0.0F, 0.0F, -1.0F};
        }
        mesh.append(level);
        baseline -= leading;
    }
    return mesh;
}

}  // namespace

std::shared_ptr<const PropModel> model_of(const PropForm& form) {
    const auto words = std::make_shared<const Mesh>(
        form.words.empty() ? Mesh{} : words_on(*form.model->board, form.words));
    if (words->indices.empty()) {
        return form.model;
    }
    PropModel model = *form.model;
    for (PropModel::Lod& lod : std::span(model.lods).first(model.lod_for(0.04F) + 1)) {
        lod.pieces.push_back({words, MaterialId::paint});
    }
    return std::make_shared<const PropModel>(std::move(model));
}

}  // namespace wend
