#include <algorithm>

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <ImfVersion.h>

#include "wend/base/failure.h"

#include "heightmaps/raster.h"

namespace wend {
namespace {

Imf::FrameBuffer frame_of(std::initializer_list<const char*> channels, const Grid<float>& values,
                          const Imath::Box2i& window) {
    Imf::FrameBuffer frame;
    for (const char* const channel : channels) {
        frame.insert(channel, Imf::Slice::Make(Imf::FLOAT, values.values().data(), window));
    }
    return frame;
}

/// Terrain tools write grey, red alone, all three colours alike, or one channel of their own.
const char* height_channel_of(const Imf::ChannelList& channels) {
    for (const char* const name : {"Y", "R"}) {
        if (channels.findChannel(name) != nullptr) {
            return name;
        }
    }
    return channels.begin().name();
}

}  // namespace

bool is_exr(const QByteArray& bytes) {
    return bytes.size() >= 4 && Imf::isImfMagic(bytes.constData());
}

Raster decode_exr(const QByteArray& bytes) try {
    Imf::StdISStream stream;
    stream.str(bytes.toStdString());
    Imf::InputFile file(stream);
    const Imath::Box2i window = file.header().dataWindow();
    check_raster_size(std::int64_t{window.max.x} - window.min.x + 1,
                      std::int64_t{window.max.y} - window.min.y + 1);
    Raster raster{Grid<float>({window.size().x + 1, window.size().y + 1})};
    file.setFrameBuffer(
        frame_of({height_channel_of(file.header().channels())}, raster.values, window));
    file.readPixels(window.min.y, window.max.y);
    if (std::ranges::none_of(raster.values.values(),
                             [](float value) { return value < 0.0F || value > 1.0F; })) {
        raster.white = 1.0F;
    }
    return raster;
} catch (const Iex::BaseExc&) {
    throw bad_input("the heightmap is damaged or cut off, so copy or save it again.");
}

QByteArray encode_exr(const Grid<float>& heights, std::initializer_list<const char*> channels) {
    Imf::Header header(heights.width(), heights.height());
    for (const char* const channel : channels) {
        header.channels().insert(channel, Imf::Channel(Imf::FLOAT));
    }
    Imf::StdOSStream stream;
    {
        Imf::OutputFile file(stream, header);
        file.setFrameBuffer(frame_of(channels, heights, header.dataWindow()));
        file.writePixels(heights.height());
    }
    return QByteArray::fromStdString(stream.str());
}

}  // namespace wend
