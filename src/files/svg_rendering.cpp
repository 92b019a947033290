#include "svg_rendering.h"

#include <memory>

// GLib has a field by the name of one of Qt's macros.
#pragma push_macro("signals")
#undef signals
#include <librsvg/rsvg.h>
#pragma pop_macro("signals")

#include "wend/base/failure.h"

namespace wend {
namespace {

/// Returns the page's size, or else its view box, or else the extent of what is drawn.
QSizeF page_size_of(RsvgHandle* svg) {
    QSizeF size;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.rwidth(), &size.rheight()) != 0) {
        return size;
    }
    gboolean has_view_box = 0;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_view_box,
                                         &box);
    if (has_view_box != 0) {
        return {box.width, box.height};
    }
    const RsvgRectangle viewport{0.0, 0.0, 100.0, 100.0};
    rsvg_handle_get_geometry_for_layer(svg, nullptr, &viewport, &box, nullptr, nullptr);
    return {box.x + box.width, box.y + box.height};
}

}  // namespace

QImage rendered_svg(const QByteArray& bytes, int long_side, const std::string& name) {
    GError* error = nullptr;
    const auto failure = [&] {
        const std::unique_ptr<GError, decltype(&g_error_free)> owned(error, g_error_free);
        return bad_input("{}: this SVG cannot be read ({}), so save it again, or export it as PNG.",
                         name, QByteArray(owned ? owned->message : "").simplified().toStdString());
    };
    const std::unique_ptr<GInputStream, decltype(&g_object_unref)> stream(
        g_memory_input_stream_new_from_data(bytes.data(), bytes.size(), nullptr), g_object_unref);
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> svg(
        rsvg_handle_new_from_stream_sync(stream.get(), nullptr, RSVG_HANDLE_FLAGS_NONE, nullptr,
                                         &error),
        g_object_unref);
    if (!svg) {
        throw failure();
    }
    constexpr double dots_an_inch = 96.0;
    rsvg_handle_set_dpi(svg.get(), dots_an_inch);
    const QSizeF page = page_size_of(svg.get());
    if (page.isEmpty()) {
        throw bad_input("{}: the SVG is empty, so draw the maze on its page.", name);
    }
    const QSize size =
        page.scaled(long_side, long_side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(),
                                            image.height(), static_cast<int>(image.bytesPerLine())),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen(cairo_create(surface.get()),
                                                                 cairo_destroy);
    cairo_scale(pen.get(), size.width() / page.width(), size.height() / page.height());
    const RsvgRectangle viewport{0.0, 0.0, page.width(), page.height()};
    if (rsvg_handle_render_document(svg.get(), pen.get(), &viewport, &error) == 0) {
        throw failure();
    }
    cairo_surface_flush(surface.get());
    return image;
}

}  // namespace wend
