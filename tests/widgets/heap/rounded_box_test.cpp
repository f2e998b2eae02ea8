#include "widgets/picture/rounded_box.h"

#include <QPainter>
#include <QWidget>
#include <gtest/gtest.h>

namespace gclab {
namespace {

void paintOnWhite(QPaintDevice& device, const RoundedBox& box) {
    QPainter painter(&device);
    painter.fillRect(0, 0, device.width(), device.height(), Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    box.paint(painter);
}

struct BoxWidget : QWidget {
    RoundedBox box{};
    void paintEvent(QPaintEvent*) override { paintOnWhite(*this, box); }
};

TEST(RoundedBox, LooksTheSameOnTheScreenAsInAnImage) {
    const QRect rect(3, 4, 70, 33);
    for (const RoundedBox& box : {RoundedBox{rect, 4.55, Qt::gray, Qt::black, 1, false},
                                  {rect, 9, {}, Qt::black, 2, false},
                                  {rect, 2, Qt::black, {}, 1, false}}) {
        BoxWidget widget;
        widget.box = box;
        widget.resize(80, 40);
        const QImage screen = widget.grab().toImage();
        QImage image(widget.size(), QImage::Format_RGB32);
        paintOnWhite(image, box);
        int worst = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                worst = std::max(worst, std::abs(qGray(screen.pixel(x, y)) - qGray(image.pixel(x, y))));
        EXPECT_LT(worst, 16) << box.radius;
    }
}

} // namespace

} // namespace gclab
