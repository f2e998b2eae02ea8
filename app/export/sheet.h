#pragma once

#include "widgets/heap/heap_panel.h"
#include "widgets/picture/picture.h"
#include "widgets/text/narration.h"

#include <QImage>

namespace gclab {

/// How an export looks.
struct Look {
    static constexpr QSize smallest{640, 360}, largest{8000, 8000};

    QString title; ///< the program's name
    QSize size{1280, 720};
    ThemeKind theme = ThemeKind::Light;
    HeapPanel::View view = HeapPanel::View::Objects;
    bool showsInternals = true;
    bool allReferences = false;
    ObjectId selection = ObjectId::None;
    /// Of `view`, with what the user has unfolded, zoomed or arranged; null to start afresh.
    std::shared_ptr<const Picture> arranged;
};

/// One page of an export: a heading, and under it the ribbon, heap, legend and narration as the window has them.
/// It needs no widget, so it works on any thread.
class Sheet {
public:
    explicit Sheet(const Look& look);

    /// `place` goes in the corner: "Step 3 of 17".
    void show(std::shared_ptr<const Moment> moment, const QString& place);
    /// `progress` goes from 0, the moment shown before, to 1.
    void paint(QPainter& painter, double progress = 1) const;
    /// Throws UserError if there is no memory for it.
    QImage image(double progress = 1) const;

    QSize size() const { return look_.size; }
    /// "Shop.java · Serial · young collection 4"
    QString heading() const;
    const Narration& narration() const { return narration_; }

private:
    Look look_;
    Theme theme_;
    QRect header_, ribbon_, heap_, legend_, words_;
    std::unique_ptr<Picture> picture_;
    Showing showing_;
    Narration narration_;
    QString place_;
};

} // namespace gclab
