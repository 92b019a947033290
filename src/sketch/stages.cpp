#include "wend/sketch/stages.h"

#include "opencv_bridge.h"

namespace wend {

Settings settings_of(SketchRecipe& recipe) {
    return {
        {"threshold", phrase("Threshold"), AutomaticField{&recipe.threshold, 0, 255}, "",
         phrase("Greys up to this are ink, once the light is evened out")},
        {"fill", phrase("Fill passes"), AutomaticField{&recipe.fill, 0, 20}, "",
         phrase("Each pass closes holes and breaks two pixels wider")},
        {"ink", phrase("Ink is"), ChoiceField{&recipe.ink, ink_names}, "",
         phrase("Whether the strokes are the walls or the paths"), true},
        {"perspective", phrase("Perspective"), ChoiceField{&recipe.perspective, perspective_names},
         "", phrase("Whether to undo the angle that a photo was taken at"), true},
    };
}

Stages threshold_and_fill(const SketchRecipe& recipe) {
    constexpr int mid_grey = 127;
    const Drawing& drawing = *recipe.drawing;
    Stages stages{GreyPicture(drawing.grey.size()), GreyPicture(drawing.grey.size()),
                  recipe.threshold.value_or(mid_grey), recipe.fill.value_or(drawing.exact ? 0 : 1)};
    const cv::Mat paper = mat_of(stages.black_and_white);
    cv::threshold(mat_of(drawing.grey), paper, stages.threshold, 255, cv::THRESH_BINARY);
    morphed(paper, cv::MORPH_OPEN, static_cast<float>(stages.fill))
        .copyTo(mat_of(stages.holes_filled));
    return stages;
}

}  // namespace wend
