#pragma once

#include <QByteArray>
#include <QSize>

// What is read from the bytes of a picture file because its decoder does not tell.

namespace wend {

// Each of these says whether a file ends before its own structure says that it should. WebP, HEIC
// and PNM need no such test, because their decoders refuse a cut-off file and print nothing.

/// Qt gives half of a BMP or a GIF as if it were whole.
[[nodiscard]] bool is_cut_off_bmp(const QByteArray& bytes);
[[nodiscard]] bool is_cut_off_gif(const QByteArray& bytes);

/// libjpeg and libtiff notice, but Qt prints what they say and may still give a wrong picture, so
/// these ask them directly.
[[nodiscard]] bool is_cut_off_jpeg(const QByteArray& bytes);
[[nodiscard]] bool is_cut_off_tiff(const QByteArray& bytes);

/// PDFium repairs a file that has lost its end, and libpng complains straight to standard error.
[[nodiscard]] bool is_cut_off_pdf(const QByteArray& bytes);
[[nodiscard]] bool is_cut_off_png(const QByteArray& bytes);

/// Since iOS 18, an iPhone ties its depth map, gain map and metadata to a tone-mapped ("tmap") item
/// as well as to the photo, and libheif before 1.18 then refuses the whole file. Tracing needs none
/// of them, so this renames those references to a type that every reader skips.
[[nodiscard]] QByteArray without_gain_map_references(QByteArray heic);

/// Qt gives no size for a BMP of more than 16384 × 16384 pixels.
[[nodiscard]] QSize size_of_bmp(const QByteArray& bytes);

/// The EXIF orientation, 1 to 8, of a PNG or WebP file, where Qt does not look for one. It is 1,
/// upright, if there is none, and for every other format.
[[nodiscard]] int orientation_in_chunks(const QByteArray& bytes);

/// Whether a HEIC stops part of the way through one of its outermost boxes.
[[nodiscard]] bool ends_inside_a_box(const QByteArray& heic);

}  // namespace wend
