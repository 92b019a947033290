#pragma once

#include <QByteArray>
#include <QImage>
#include <string>

namespace wend {

/// Draws an SVG's page on a transparent image, with `long_side` pixels on its longer side. Files
/// and addresses that it links to are not read. Throws a Failure, with `name`, if it is not SVG.
[[nodiscard]] QImage rendered_svg(const QByteArray& bytes, int long_side, const std::string& name);

}  // namespace wend
