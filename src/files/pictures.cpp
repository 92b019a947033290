#include "wend/files/pictures.h"

#include <QBuffer>
#include <QImageWriter>
#include <algorithm>

#include "wend/base/failure.h"

namespace wend {
namespace {

/// Not premultiplied. A row at a time spares a second copy of a picture that may fill a gigabyte.
void copy_row(const QImage& image, int y, Colour* colours) {
    const QImage row = image.copy(0, y, image.width(), 1).convertToFormat(QImage::Format_RGBA8888);
    std::copy_n(reinterpret_cast<const Colour*>(row.constBits()), row.width(), colours);
}

/// Whether something shows, and all that shows would be lost on white.
bool is_light_ink(const Picture& picture) {
    constexpr int least_alpha = 32;  // Below this, lossy formats leave any colour at all.
    constexpr int least_grey = 160;
    const auto shows = [](Colour colour) { return colour.a >= least_alpha; };
    const auto shows_dark = [&](Colour colour) {
        return shows(colour) && qGray(colour.r, colour.g, colour.b) < least_grey;
    };
    return std::ranges::any_of(picture.values(), shows) &&
           std::ranges::none_of(picture.values(), shows_dark);
}

QByteArray encoded(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(quality);
    if (!writer.write(image)) {
        throw system_failure("A picture could not be encoded ({}).",
                             writer.errorString().toStdString());
    }
    return buffer.data();
}

}  // namespace

Picture picture_of(const QImage& image) {
    Picture picture({image.width(), image.height()});
    for (int y = 0; y < image.height(); ++y) {
        copy_row(image, y, &picture[{0, y}]);
    }
    if (image.hasAlphaChannel()) {
        const int paper = is_light_ink(picture) ? 0 : 255;
        for (Colour& colour : picture.values()) {
            const auto laid = [&](int ink) {
                return static_cast<std::uint8_t>((ink * colour.a + paper * (255 - colour.a)) / 255);
            };
            colour = {laid(colour.r), laid(colour.g), laid(colour.b)};
        }
    }
    return picture;
}

QImage image_of(const Picture& picture) {
    return {reinterpret_cast<const uchar*>(picture.values().data()), picture.width(),
            picture.height(), QImage::Format_RGBX8888};
}

QImage image_of(const GreyPicture& picture) {
    return {picture.values().data(), picture.width(), picture.height(), picture.width(),
            QImage::Format_Grayscale8};
}

QImage image_with_alpha_of(const Picture& picture) {
    QImage image = image_of(picture);
    image.reinterpretAsFormat(QImage::Format_RGBA8888);
    return image;
}

QByteArray png_of(const QImage& image) {
    return encoded(image, "png", 60);  // Tighter takes several times as long for a tenth less.
}

QByteArray jpeg_of(const QImage& image) {
    return encoded(image, "jpeg", 91);  // The least at which Qt keeps every pixel's own colour.
}

}  // namespace wend
