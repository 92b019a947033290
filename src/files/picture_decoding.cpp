#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <array>
#include <map>

#include <libheif/heif_cxx.h>

#include "wend/base/failure.h"
#include "wend/files/bytes.h"
#include "wend/files/pictures.h"

#include "picture_layout.h"
#include "svg_rendering.h"

namespace wend {
namespace {

/// A page has a size in points, too few to trace. This is 170 dots an inch on A4.
constexpr int page_side = 2000;

struct Decoded {
    Picture first_page;
    int pages = 1;
};

Failure cut_off(const std::string& name) {
    return bad_input("{}: the picture is cut off, so copy or save it again.", name);
}

/// Explains why Qt read nothing from a file that seemed whole. The file is called damaged only if
/// Qt reads every variant of its format.
Failure unreadable(const QByteArray& bytes, const QByteArray& format, const std::string& name) {
    if (format == "pdf" && bytes.contains("/Encrypt")) {
        return bad_input("{}: the PDF is locked, so save a copy without a password.", name);
    }
    const std::map<QByteArray, const char*> rare_kinds{
        {"tiff", to_translate("16-bit CMYK or JPEG 2000")},
        {"jpeg", to_translate("12-bit or lossless")},
        {"bmp", to_translate("one with a JPEG or a PNG inside")}};
    const QByteArray known = bytes.startsWith("BM") ? "bmp" : format;
    if (const auto rare = rare_kinds.find(known); rare != rare_kinds.end()) {
        return bad_input(
            "{}: this {} cannot be decoded. It may be of a rare kind, such as {}, so save it again "
            "as PNG.",
            name, known.toUpper().toStdString(), translated(rare->second));
    }
    return bad_input("{}: the picture is damaged or cut off, so copy or save it again.", name);
}

void check_size(QSize size, const std::string& name) {
    if (std::int64_t{size.width()} * size.height() > max_picture_pixels) {
        throw bad_input("{}: {}x{} pixels is past the limit of 256 megapixels, so scale it down.",
                        name, size.width(), size.height());
    }
}

QImage upright(const QImage& image, int exif_orientation) {
    const std::array<QTransform, 8> turns{{{1, 0, 0, 1, 0, 0},
                                           {-1, 0, 0, 1, 0, 0},
                                           {-1, 0, 0, -1, 0, 0},
                                           {1, 0, 0, -1, 0, 0},
                                           {0, 1, 1, 0, 0, 0},
                                           {0, 1, -1, 0, 0, 0},
                                           {0, -1, -1, 0, 0, 0},
                                           {0, -1, 1, 0, 0, 0}}};
    return image.transformed(turns.at(exif_orientation - 1));
}

/// It needs a reader of its own: Qt's TIFF plugin counts from wherever it last read.
int pages_in(const QByteArray& bytes, const QByteArray& format) {
    QBuffer buffer;
    buffer.setData(bytes);
    return format == "pdf" || format == "tiff" ? QImageReader(&buffer, format).imageCount() : 1;
}

Decoded decode_with_qt(const QByteArray& bytes, const std::string& name) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    QImageReader::setAllocationLimit(2048);  // Our largest 16-bit picture takes this many MiB.
    const QByteArray format = reader.format();
    if (format == "pdf") {
        reader.setScaledSize(reader.size().scaled(page_side, page_side, Qt::KeepAspectRatio));
        reader.setBackgroundColor(Qt::white);
    } else {
        check_size(bytes.startsWith("BM") ? size_of_bmp(bytes) : reader.size(), name);
    }
    QImage image = reader.read();
    if (image.isNull()) {
        throw unreadable(bytes, format, name);
    }
    if (format == "tiff" && image.format() == QImage::Format_RGB32) {
        // Qt calls grey with alpha opaque, but leaves the alpha from libtiff in the spare byte.
        image.reinterpretAsFormat(QImage::Format_ARGB32);
    }
    return {picture_of(upright(image, orientation_in_chunks(bytes))), pages_in(bytes, format)};
}

/// libheif turns the picture upright by the file's own boxes, which its EXIF only repeats.
Decoded decode_heic(const QByteArray& file, const std::string& name) {
    const QByteArray bytes = without_gain_map_references(file);
    try {
        heif::Context context;
        context.read_from_memory_without_copy(bytes.data(), bytes.size());
        heif::ImageHandle handle = context.get_primary_image_handle();
        check_size({handle.get_width(), handle.get_height()}, name);
        const heif::Image image =
            handle.decode_image(heif_colorspace_RGB, heif_chroma_interleaved_RGBA);
        const bool premultiplied =
            heif_image_handle_is_premultiplied_alpha(handle.get_raw_image_handle()) != 0;
        int stride = 0;
        const uchar* pixels = image.get_plane(heif_channel_interleaved, &stride);
        return {picture_of(
            {pixels, image.get_width(heif_channel_interleaved),
             image.get_height(heif_channel_interleaved), stride,
             premultiplied ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBA8888})};
    } catch (const heif::Error& error) {
        // libheif reports a box that is cut short as missing. Only a video ("moov") has no "meta".
        const heif_suberror_code cause = error.get_subcode();
        if (cause == heif_suberror_End_of_data || cause == heif_suberror_No_ftyp_box ||
            ends_inside_a_box(bytes) ||
            (cause == heif_suberror_No_meta_box && !bytes.contains("moov"))) {
            throw cut_off(name);
        }
        throw bad_input("{}: libheif {} cannot read this HEIC ({}), so export it as JPEG.", name,
                        heif_get_version(),
                        QByteArray(error.get_message().c_str()).simplified().toStdString());
    }
}

Decoded decode_svg(const QByteArray& bytes, const std::string& name) {
    return {picture_of(rendered_svg(bytes, page_side, name))};
}

struct Format {
    const char* extensions;
    const char* signature;                            ///< A regular expression for the first bytes.
    bool (*is_cut_off)(const QByteArray&) = nullptr;  ///< Null if the decoder notices.
    Decoded (*decode)(const QByteArray&, const std::string&) = decode_with_qt;
};

constexpr std::array formats{
    Format{"png", R"(\x89PNG)", is_cut_off_png},
    Format{"jpg jpeg", R"(\xFF\xD8)", is_cut_off_jpeg},
    Format{"heic heif", "....ftyp(hei[cxms]|hev[cx]|mif1|msf1)", nullptr, decode_heic},
    Format{"tif tiff", R"(II[*+]\x00|MM\x00[*+])", is_cut_off_tiff},  // "+" is BigTIFF.
    Format{"webp", "RIFF....WEBP"},
    Format{"bmp", R"(BM.{13}\x00\x00\x00)", is_cut_off_bmp},
    Format{"gif", "GIF8[79]a", is_cut_off_gif},
    Format{"pdf", R"(\n?%PDF-)", is_cut_off_pdf},
    // The forms are UTF-8, UTF-16 and compressed.
    Format{
        "svg svgz",
        R"((\xEF\xBB\xBF)?\s*(<svg|<\?xml|<!--|<!DOCTYPE svg)|\xFF\xFE<\x00|\xFE\xFF\x00<|\x1F\x8B)",
        nullptr, decode_svg},
    Format{"pbm pgm ppm pnm", R"(P[1-6]\s)"},
};

/// A format that an artist may well try, and that we cannot read.
struct ForeignFormat {
    const char* plural;
    const char* signature;
};

constexpr std::array foreign_formats{
    ForeignFormat{to_translate("Photoshop documents"), "8BPS"},
    ForeignFormat{to_translate("GIMP documents"), "gimp xcf"},
    ForeignFormat{to_translate("Krita documents"), "PK.*application/x-krita"},
    ForeignFormat{to_translate("PostScript files"), R"(%!PS|\xC5\xD0\xD3\xC6)"},
    ForeignFormat{to_translate("AVIF pictures"), "....ftypavi[fs]"},
    ForeignFormat{to_translate("JPEG XL pictures"), R"(\xFF\x0A|....JXL )"},
    ForeignFormat{to_translate("raw camera files"),
                  R"(II\*\x00....CR\x02|....ftypcrx |FUJIFILMCCD)"},
};

bool begins_with(const QByteArray& bytes, const char* signature) {
    const QRegularExpression pattern(QStringLiteral("^(?:%1)").arg(QLatin1String(signature)),
                                     QRegularExpression::DotMatchesEverythingOption);
    const QByteArray head = bytes.left(1024);
    return pattern.match(QString::fromLatin1(head.data(), head.size())).hasMatch();
}

}  // namespace

Picture read_picture(const QString& path, std::vector<std::string>* notes) {
    return decode_picture(read_file(path), path, notes);
}

Picture decode_picture(const QByteArray& bytes, const QString& name,
                       std::vector<std::string>* notes) {
    const std::string label = name.toStdString();
    // These come first because a raw file can pass for a TIFF of its own thumbnail.
    for (const auto& [plural, signature] : foreign_formats) {
        if (begins_with(bytes, signature)) {
            throw bad_input("{}: {} cannot be read, so export it as PNG or TIFF.", label,
                            translated(plural));
        }
    }
    for (const Format& format : formats) {
        if (begins_with(bytes, format.signature)) {
            if (format.is_cut_off && format.is_cut_off(bytes)) {
                throw cut_off(label);
            }
            Decoded decoded = format.decode(bytes, label);
            if (notes && decoded.pages > 1) {
                notes->push_back(
                    phrase("{}: only the first of its {} pages was read.", label, decoded.pages));
            }
            return std::move(decoded.first_page);
        }
    }
    throw bad_input("{}: this is not a picture that can be read, so save it as PNG or JPEG.",
                    label);
}

QStringList picture_formats() {
    QStringList extensions;
    for (const Format& format : formats) {
        extensions << QString::fromLatin1(format.extensions).split(' ');
    }
    extensions.removeDuplicates();
    return extensions;
}

}  // namespace wend
