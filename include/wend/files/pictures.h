#pragma once

#include <QByteArray>
#include <QImage>
#include <QStringList>
#include <string>
#include <vector>

#include "wend/base/picture.h"

namespace wend {

/// Returns the picture upright, and made opaque by `picture_of`. The contents decide the format.
/// A PDF or an SVG gives its first page, 2000 pixels on the long side, and `notes` gets a sentence
/// if a file has other pages. Throws a Failure if the file is of another format, cut off, or past
/// `max_picture_pixels`.
[[nodiscard]] Picture read_picture(const QString& path, std::vector<std::string>* notes = nullptr);

/// Works like `read_picture` on bytes in memory. `name` is for messages.
[[nodiscard]] Picture decode_picture(const QByteArray& bytes, const QString& name,
                                     std::vector<std::string>* notes = nullptr);

/// Composites the image over white, or over black if all that shows is light, as white ink is.
[[nodiscard]] Picture picture_of(const QImage& image);

/// The two forms of `image_of` share the picture's pixels, so the picture must outlive the image.
[[nodiscard]] QImage image_of(const Picture& picture);
[[nodiscard]] QImage image_of(const GreyPicture& picture);
[[nodiscard]] QImage image_with_alpha_of(const Picture& picture);

[[nodiscard]] QByteArray png_of(const QImage& image);
[[nodiscard]] QByteArray jpeg_of(const QImage& image);

/// The extensions that `read_picture` knows, in lower case, without their dots.
[[nodiscard]] QStringList picture_formats();

}  // namespace wend
