#include "app/tools.h"

namespace wend {
namespace {

std::vector<ToolEntry> all_tools() {
    std::vector<ToolEntry> tools{
        {Tool::select, "select", to_translate("Select"), "V",
         to_translate("Drag what is selected, or its handles. Shift adds to the selection. "
                      "Right-drag pans and the wheel zooms.")},
        {Tool::edit, "edit", to_translate("Edit"), "E",
         to_translate(
             "Click to open a wall or to close an opening. Drag to paint. Esc returns to Select.")},
        {Tool::pen, "pen", to_translate("Pen"), "P",
         to_translate("Draw wall by hand, to mend a break in a traced or freestyle maze.")},
        {Tool::eraser, "eraser", to_translate("Eraser"), "X",
         to_translate("Rub out wall, about a doorway wide.")},
        {Tool::ink, "ink", to_translate("Ink"), "C",
         to_translate("Click a piece of ink in a sketch's picture to keep all of it as wall, or to "
                      "drop it.")},
        {Tool::line, "line", to_translate("Line"), "L",
         to_translate("Drag a straight wall or corridor.")},
        {Tool::rectangle, "rectangle", to_translate("Rectangle"), "R",
         to_translate("Drag four walls, or with Corridor clear a room.")},
        {Tool::crossing, "crossing", to_translate("Crossing"), "Shift+X",
         to_translate("Click a cell to carry one passage over another there, or a footbridge to "
                      "take it away. Other walls move to keep the maze whole.")},
        {Tool::restyle, "restyle", to_translate("Restyle"), "Y",
         to_translate(
             "Drag over walls to change their height, their style or how ruined they are.")},
        {Tool::lock, "lock", to_translate("Lock"), "K",
         to_translate("Drag over what Maze must leave alone. Click a lock to remove it.")},
        {Tool::route, "route", to_translate("Route"), "T",
         to_translate(
             "Draw the solution from start to goal, then click Maze to grow the rest around it.")},
        {Tool::shape, "shape", to_translate("Shape"), "H",
         to_translate(
             "Paint the maze's shape, then click Maze to fill it. Begin on paint to erase.")},
        {Tool::road, "road", to_translate("Road"), "N",
         to_translate("Click where a road begins and where it ends. Then with Select, drag an end, "
                      "or the road "
                      "itself to add a waypoint.")},
        {Tool::brush, "brush", to_translate("Brush"), "B",
         to_translate("Drag to shape or paint the ground, or to plant or clear forest.")},
        {Tool::prop, "prop", to_translate("Props"), "J",
         to_translate("Choose a model. Click to place it, drag to turn it, or put it on many "
                      "places at once.")},
    };
    ObjectKinds::for_each_pin([&]<typename Object>() {
        using Traits = ObjectKind<Object>;
        tools.push_back({Tool::pin, Traits::key, Traits::label, Traits::shortcut, Traits::hint});
    });
    std::ranges::stable_sort(tools, {}, &ToolEntry::tool);
    return tools;
}

}  // namespace

void ToolEntry::take_up(EditorContext& context) const {
    context.set(&ViewState::pin_kind, name);
    context.set(&ViewState::tool, tool);
}

const std::vector<ToolEntry>& tool_entries() {
    static const std::vector<ToolEntry> tools = all_tools();
    return tools;
}

}  // namespace wend
