#include "wend/sketch/recipe.h"

#include "opencv_bridge.h"

namespace wend {

Settings settings_of(SketchRecipe& recipe) {
    return {
        {"threshold", phrase("Threshold"), AutomaticField{&recipe.threshold, 0, 255}, "",
         phrase("Greys up to this are ink, once the light is evened out")},
        {"fill", phrase("Fill passes"), AutomaticField{&recipe.fill, 0, 20}, "",
         phrase("Each pass closes holes and breaks two pixels wider")},
        {"checked", phrase("Checked"), SwitchField{&recipe.checked}, "",
         phrase("The trace has been compared with the picture, so its doubts are not listed")},
        {"reading", phrase("Reading"), ChoiceField{&recipe.extraction, extraction_names}, "",
         phrase("What in the picture is taken for ink"), true},
        {"ink", phrase("Ink is"), ChoiceField{&recipe.ink, ink_names}, "",
         phrase("Whether the strokes are the walls or the paths"), true},
        {"perspective", phrase("Perspective"), ChoiceField{&recipe.perspective, perspective_names},
         "", phrase("Whether to undo the angle that a photo was taken at"), true},
    };
}

Stages threshold_and_fill(const Reading& reading, std::optional<int> threshold,
                          std::optional<int> fill) {
    constexpr int mid_grey = 127;
    // One pass would close the narrower corridors of a picture whose usual one is under this width.
    constexpr float narrowest_to_fill = 9.0F;
    const bool fills = !reading.exact && reading.gap >= narrowest_to_fill;
    const GreyPicture& grey = *reading.grey;
    Stages stages{GreyPicture(grey.size()), GreyPicture(grey.size()), threshold.value_or(mid_grey),
                  fill.value_or(fills ? 1 : 0)};
    const cv::Mat paper = mat_of(stages.black_and_white);
    cv::threshold(mat_of(grey), paper, stages.threshold, 255, cv::THRESH_BINARY);
    morphed(paper, cv::MORPH_OPEN, static_cast<float>(stages.fill))
        .copyTo(mat_of(stages.holes_filled));
    return stages;
}

}  // namespace wend
