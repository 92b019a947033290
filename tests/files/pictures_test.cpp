#include "wend/files/pictures.h"

#include <QBuffer>
#include <QtEndian>
#include <array>

#include <libheif/heif_cxx.h>

#include "scratch.h"

namespace wend {
namespace {

constexpr glm::ivec2 page_size{128, 64};

/// No turn or mirror leaves this as it was.
bool is_inked(glm::ivec2 at) {
    return at.x < 64 && at.y < 32;
}

QImage drawing(QColor paper = Qt::white, QColor ink = Qt::black) {
    QImage image(page_size.x, page_size.y, QImage::Format_ARGB32);
    for_each_place(page_size, [&](glm::ivec2 at) {
        image.setPixelColor(at.x, at.y, is_inked(at) ? ink : paper);
    });
    return image;
}

void check_drawing(const Picture& picture, int paper = 255, int ink = 0) {
    REQUIRE(picture.size() == page_size);
    int worst = 0;
    for_each_place(page_size, [&](glm::ivec2 at) {
        const auto [r, g, b, a] = picture[at];
        const int grey = is_inked(at) ? ink : paper;
        worst =
            std::max({worst, std::abs(r - grey), std::abs(g - grey), std::abs(b - grey), 255 - a});
    });
    CHECK(worst <= 24);
}

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    REQUIRE(image.save(&buffer, format));
    return buffer.data();
}

/// What `command` writes to the file `out`, given `source` in the file `in.png`.
QByteArray made_by(const QString& command, const QByteArray& source) {
    const Scratch scratch;
    scratch.put("in.png", source);
    const Outcome outcome = scratch.run(command);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return scratch.get("out");
}

/// `recipe` is ImageMagick's options and then a format, or "heic".
QByteArray saved_as(const std::string& recipe, const QImage& image = drawing()) {
    return made_by(recipe == "heic" ? "heif-enc -q 90 in.png -o out"
                                    : "convert in.png " + QString::fromStdString(recipe) + ":out",
                   encoded(image, "png"));
}

QByteArray big_endian(qsizetype number, int length) {
    QByteArray bytes(8, 0);
    qToBigEndian<qint64>(number, bytes.data());
    return bytes.right(length);
}

QByteArray little_endian(qsizetype number, int length) {
    QByteArray bytes(8, 0);
    qToLittleEndian<qint64>(number, bytes.data());
    return bytes.left(length);
}

QByteArray png_chunk(const QByteArray& type, const QByteArray& data) {
    quint32 crc = ~0U;
    for (const char byte : QByteArray(type + data)) {
        crc ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ (0xEDB88320U * (crc & 1));
        }
    }
    return big_endian(data.size(), 4) + type + data + big_endian(~crc, 4);
}

/// A phone notes the turn in the file's own boxes, which `heif-enc` does not write.
QByteArray heic_of(const QImage& stored, int orientation) {
    heif::Image image;
    image.create(stored.width(), stored.height(), heif_colorspace_RGB, heif_chroma_interleaved_RGB);
    image.add_plane(heif_channel_interleaved, stored.width(), stored.height(), 8);
    int stride = 0;
    uchar* pixels = image.get_plane(heif_channel_interleaved, &stride);
    const QImage rgb = stored.convertToFormat(QImage::Format_RGB888);
    for (int y = 0; y < rgb.height(); ++y) {
        std::copy_n(rgb.scanLine(y), 3 * rgb.width(), pixels + qsizetype{y} * stride);
    }
    heif::Context context;
    heif::Encoder encoder(heif_compression_HEVC);
    heif::Context::EncodingOptions options;
    options.image_orientation = static_cast<heif_orientation>(orientation);
    context.encode_image(image, encoder, options);
    const Scratch scratch;
    context.write_to_file(scratch.path("out").toStdString());
    return scratch.get("out");
}

/// The drawing as a camera stores it when it notes this EXIF orientation.
QByteArray photographed(const std::string& format, int orientation) {
    const std::array turns{"",           "-flop",       "-rotate 180", "-flip",
                           "-transpose", "-rotate 270", "-transverse", "-rotate 90"};
    const std::array names{"TopLeft", "TopRight", "BottomRight", "BottomLeft",
                           "LeftTop", "RightTop", "RightBottom", "LeftBottom"};
    const std::string turn = std::string(turns.at(orientation - 1)) + " +repage ";
    const QByteArray exif = QByteArray::fromHex("4d4d002a00000008 0001 0112000300000001") +
                            big_endian(orientation, 2) + QByteArray(6, 0);
    if (format == "tiff") {
        return saved_as(turn + "-orient " + names.at(orientation - 1) + " tiff");
    }
    if (format == "png") {
        return saved_as(turn + format).insert(33, png_chunk("eXIf", exif));
    }
    if (format == "webp") {
        const QSize size = orientation > 4 ? QSize(64, 128) : QSize(128, 64);
        const QByteArray body =
            "WEBPVP8X" + QByteArray::fromHex("0a000000 08000000") +
            little_endian(size.width() - 1, 3) + little_endian(size.height() - 1, 3) +
            saved_as(turn + format).mid(12) + "EXIF" + little_endian(exif.size(), 4) + exif;
        return "RIFF" + little_endian(body.size(), 4) + body;
    }
    if (format == "heic") {
        return heic_of(QImage::fromData(saved_as(turn + "png")), orientation);
    }
    return saved_as(turn + "-type TrueColor jpeg")
        .insert(2, QByteArray::fromHex("ffe10022 457869660000") + exif);
}

/// A page of 200 × 100 points with `marks` on it, and then a black one. `/Scan` is the drawing.
QByteArray pdf_of(const QByteArray& marks) {
    const auto stream = [](const QByteArray& keys, const QByteArray& data) -> QByteArray {
        return "<<" + keys + "/Length " + QByteArray::number(data.size()) + ">>\nstream\n" + data +
               "\nendstream";
    };
    const QByteArray page =
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Resources<</XObject<</Scan 7 0 R>>"
        "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>/Contents ";
    const std::array<QByteArray, 7> objects{
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>>",
        page + "5 0 R>>",
        page + "6 0 R>>",
        stream("", marks),
        stream("", "0 0 200 100 re f"),
        stream("/Subtype/Image/Width 128/Height 64/ColorSpace/DeviceRGB/BitsPerComponent 8"
               "/Filter/DCTDecode",
               encoded(drawing(), "jpeg"))};
    QByteArray pdf = "%PDF-1.4\n";
    QByteArray table = "xref\n0 8\n0000000000 65535 f \n";
    int number = 0;
    for (const QByteArray& object : objects) {
        table += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(++number) + " 0 obj\n" + object + "\nendobj\n";
    }
    return pdf + table + "trailer\n<</Size 8/Root 1 0 R>>\nstartxref\n" +
           QByteArray::number(pdf.size()) + "\n%%EOF";
}

}  // namespace

TEST_CASE("a drawing is the same in every format and depth, whatever the file is called") {
    const std::string recipe = GENERATE(
        "-define png:bit-depth=1 -define png:color-type=0 png",
        "-define png:bit-depth=16 -define png:color-type=0 png", "png8", "png24", "png48", "png64",
        "-type Grayscale jpeg", "-type TrueColor -interlace Plane jpeg", "-colorspace CMYK jpeg",
        "-monochrome -compress Group4 tiff", "-type Grayscale -depth 16 tiff",
        "-type Palette -depth 8 tiff", "-type TrueColor -depth 16 -compress LZW tiff",
        "-colorspace CMYK -depth 8 tiff", "tiff64", "-monochrome bmp3",
        "-type Palette -compress RLE bmp3", "-type TrueColor bmp", "webp",
        "-define webp:lossless=true webp", "gif", "-interlace Line gif", "pbm", "ppm", "heic");
    CAPTURE(recipe);
    const Scratch scratch;
    scratch.put("croquis é 迷路.jpg", saved_as(recipe));
    check_drawing(read_picture(scratch.path("croquis é 迷路.jpg")));
}

TEST_CASE("greys keep their shade in 16 bits, in CMYK and in a HEIC of 10 bits") {
    const QImage pencil = drawing({200, 200, 200}, {90, 90, 90});
    const std::string recipe = GENERATE("-define png:bit-depth=16 -define png:color-type=0 png",
                                        "png48", "-type Grayscale -depth 16 tiff",
                                        "-colorspace CMYK jpeg", "-colorspace CMYK tiff");
    CAPTURE(recipe);
    check_drawing(decode_picture(saved_as(recipe, pencil), "a"), 200, 90);
    if (recipe == "png48") {
        const QByteArray heic = made_by("heif-enc -b 10 in.png -o out", saved_as(recipe, pencil));
        check_drawing(decode_picture(heic, "a"), 200, 90);
    }
}

TEST_CASE("a photo is read upright however the camera was held") {
    const std::string format = GENERATE("jpeg", "tiff", "png", "webp", "heic");
    const int orientation = GENERATE(range(1, 9));
    CAPTURE(format, orientation);
    check_drawing(decode_picture(photographed(format, orientation), "a"));
}

TEST_CASE("on a transparent page, black ink is laid on white and white ink on black") {
    const std::string recipe = GENERATE("png", "png8", "png64", "tiff", "-type TrueColorAlpha tiff",
                                        "webp", "gif", "-type TrueColorAlpha bmp", "heic");
    CAPTURE(recipe);
    check_drawing(decode_picture(saved_as(recipe, drawing(Qt::transparent)), "a"));
    check_drawing(decode_picture(saved_as(recipe, drawing(Qt::transparent, Qt::white)), "a"), 0,
                  255);
}

TEST_CASE("black ink that was corrected with white paint is still laid on white") {
    QImage image = drawing(Qt::transparent, Qt::white);
    image.setPixelColor(40, 20, Qt::black);
    const Picture picture = picture_of(image);
    CHECK(picture[{40, 20}] == Colour{0, 0, 0});
    CHECK(picture[{100, 50}] == Colour{255, 255, 255});
}

TEST_CASE("a PDF gives its first page, on white and fine enough to trace") {
    const QByteArray marks = GENERATE("200 0 0 100 0 0 cm /Scan Do",
                                      "0 50 100 50 re f BT /F 9 Tf 5 5 Td (A maze) Tj ET");
    const Picture picture = decode_picture(pdf_of(marks), "a");
    REQUIRE(picture.size() == glm::ivec2(2000, 1000));
    CHECK(picture[{970, 470}].g < 10);
    CHECK(picture[{1030, 470}].g > 245);
    CHECK(picture[{970, 530}].g > 245);
}

TEST_CASE("a PDF with only white on its page stays white") {
    CHECK(decode_picture(pdf_of("1 g 0 50 100 50 re f"), "a") ==
          Picture({2000, 1000}, {255, 255, 255}));
}

TEST_CASE("a picture cut off anywhere is refused") {
    const std::string recipe =
        GENERATE("png", "jpeg", "tiff", "-type Palette -depth 8 tiff", "bmp", "webp", "gif", "pbm",
                 "heic", "pdf", "tiff64", "-interlace Plane jpeg",
                 "-define tiff:tile-geometry=32x32 tiff", "in.png tiff");
    const QByteArray whole = recipe == "pdf" ? pdf_of("/Scan Do") : saved_as(recipe);
    REQUIRE_NOTHROW(decode_picture(whole, "whole"));
    constexpr int longest_signature = 18;
    for (qsizetype size = whole.size() - 1; size >= 0; size -= whole.size() - size < 64 ? 1 : 13) {
        CAPTURE(recipe, size, whole.size());
        REQUIRE_THROWS_WITH(decode_picture(whole.first(size), "half"),
                            says(size < longest_signature ? "half: " : "cut off"));
    }
}

TEST_CASE("a picture past the limit is refused before it is read") {
    // Only the headers are enlarged, so a reader that went on to the pixels would find damage.
    constexpr int side = 16'200;
    const auto refused = [](const QByteArray& bytes) {
        CAPTURE(bytes.left(12).toStdString());
        CHECK_THROWS_WITH(decode_picture(bytes, "vast"), says("16200x16200 pixels is past"));
    };
    const auto overwritten = [](QByteArray bytes, const char* mark, int skip,
                                const QByteArray& with) {
        REQUIRE(bytes.contains(mark));
        return bytes.replace(bytes.indexOf(mark) + skip, with.size(), with);
    };
    const QByteArray big_pair = big_endian(side, 4).repeated(2);
    const QByteArray little_pair = little_endian(side, 2).repeated(2);
    refused(overwritten(saved_as("png"), "PNG", 7,
                        png_chunk("IHDR", big_pair + QByteArray::fromHex("0100000000"))));
    refused(overwritten(saved_as("jpeg"), "\xFF\xC0", 5, big_endian(side, 2).repeated(2)));
    refused(overwritten(saved_as("bmp"), "BM", 18, little_endian(side, 4).repeated(2)));
    refused(overwritten(saved_as("webp"), "\x9D\x01\x2A", 3, little_pair));
    refused(overwritten(overwritten(saved_as("gif"), ",", 5, little_pair), "GIF", 6, little_pair));
    refused(overwritten(saved_as("heic"), "ispe", 8, big_pair));
    CHECK_THROWS_WITH(
        decode_picture(overwritten(saved_as("bmp"), "BM", 18, little_endian(30'000, 4).repeated(2)),
                       "vast"),
        says("256 megapixels"));
    refused("P5 16200 16200 255 ");

    // The width and the height are the first two entries of a TIFF's directory.
    QByteArray tiff = saved_as("-define tiff:endian=lsb tiff");
    const qsizetype directory = qFromLittleEndian<quint32>(tiff.constData() + 4);
    tiff.replace(directory + 10, 2, little_endian(side, 2));
    refused(tiff.replace(directory + 22, 2, little_endian(side, 2)));
}

TEST_CASE("a format that cannot be read is named") {
    CHECK_THROWS_WITH(decode_picture(saved_as("psd"), "garden.png"),
                      says("garden.png: Photoshop documents cannot be read"));
    CHECK_THROWS_WITH(decode_picture(saved_as("-colorspace CMYK -depth 16 tiff"), "a"),
                      says("16-bit CMYK") && !says("damaged"));
    CHECK_THROWS_WITH(decode_picture("Dear Ariadne,", "a"), says("not a picture"));
}

TEST_CASE("the formats on offer are those of photos and scans") {
    for (const char* format : {"png", "jpg", "tif", "bmp", "webp", "gif", "heic", "pdf", "svg"}) {
        CHECK(picture_formats().count(format) == 1);
    }
    CHECK_FALSE(picture_formats().contains("ico"));
}

TEST_CASE("the pages of a PDF or a TIFF that are left out are mentioned") {
    std::vector<std::string> notes;
    std::ignore = decode_picture(saved_as("tiff"), "one.tif", &notes);
    std::ignore = decode_picture(saved_as("in.png in.png tiff"), "three.tif", &notes);
    std::ignore = decode_picture(pdf_of("/Scan Do"), "two.pdf", &notes);
    CHECK(notes == std::vector<std::string>{"three.tif: only the first of its 3 pages was read.",
                                            "two.pdf: only the first of its 2 pages was read."});
}

TEST_CASE("a JPEG of a kind that cannot be read is not called damaged") {
    QByteArray twelve_bits = saved_as("jpeg");
    twelve_bits[twelve_bits.indexOf("\xFF\xC0") + 4] = 12;
    CHECK_THROWS_WITH(decode_picture(twelve_bits, "a"), says("12-bit") && !says("damaged"));
}

TEST_CASE("a HEIC whose second image also belongs to a tone map is read") {
    // As from an iPhone since iOS 18. The alpha plane stands in for its gain map.
    QByteArray heic = saved_as("heic", drawing({255, 255, 255, 254}));
    const auto add_to = [&](qsizetype at, int more) {
        heic.replace(at, 4, big_endian(qFromBigEndian<quint32>(heic.constData() + at) + more, 4));
    };
    for (const char* const box : {"meta", "iref", "auxl"}) {
        REQUIRE(heic.contains(box));
        add_to(heic.indexOf(box) - 4, 2);
    }
    // Each item's entry in iloc takes 18 bytes, with the offset of its data four bytes in.
    const qsizetype items = heic.indexOf("iloc") + 12;
    for (int item = 0; item < heic[items - 1]; ++item) {
        add_to(items + qsizetype{18} * item + 4, 2);
    }
    const qsizetype count = heic.indexOf("auxl") + 6;
    heic.replace(count, 2, big_endian(2, 2)).insert(count + 4, big_endian(99, 2));
    check_drawing(decode_picture(heic.replace(heic.indexOf("mif1"), 4, "tmap"), "a"));
}

TEST_CASE("a HEIC that libheif refuses is not called damaged") {
    CHECK_THROWS_WITH(decode_picture(saved_as("heic").replace("pitm", "skip"), "a"),
                      says("export it as JPEG") && !says("damaged"));
}

}  // namespace wend
