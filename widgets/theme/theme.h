#pragma once

#include "core-gc/journal/events/vocabulary.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace gclab {

enum class ThemeKind : uint8_t { Light, Dark };

/// Colours, fonts and sizes. Every size is a multiple of the font's, so one zoom factor scales the whole interface.
struct Theme {
    explicit Theme(ThemeKind themeKind, double zoom = 1);

    /// The theme that the application wears. Cheap: ask at each paint. When it changes, widgets get a
    /// QEvent::PaletteChange or QEvent::FontChange.
    static Theme current();

    /// Gives the application Fusion with this theme's palette, font and style sheet. The sheet knows a widget's "role"
    /// property: "panel" and "well" (rounded QFrames), "primary", "outlined", "tool" and "flat" (buttons), "muted" and
    /// "heading" (labels).
    void apply() const;
    /// The two halves of apply(). Under a sheet, Qt styles a widget and all inside it again each time that it gets a
    /// parent, so a window is built in between.
    void applyPaletteAndFont() const;
    void applyStyleSheet() const;

    /// Chinese text is set in that family from the next apply() on; its characters differ by region.
    static void preferHanFont(const QString& family);

    ThemeKind kind;
    bool showsInternals = true; ///< buffers, bitmaps, mark words and the like, which a beginner can do without
    bool reducesMotion = false; ///< nothing glides, pulses or slides
    double em;                  ///< the height of ordinary text, in pixels

    QColor window; ///< between the panels
    QColor panel;
    QColor well; ///< a sunken area in a panel: a space, a graph
    QColor border;
    QColor text;
    QColor muted; ///< secondary text
    QColor accent;
    QColor accentSoft; ///< behind ordinary text: the narration, the running line
    QColor stopped;    ///< the world is stopped; a dirty card; an error
    QColor running;    ///< behind white text: the program runs
    QColor eden, survivor, old, humongous;
    QColor neutral; ///< roots, and whatever else belongs to no space
    QColor ink;     ///< text on a space's colour

    bool isDark() const { return kind == ThemeKind::Dark; }
    QColor colourOf(SpaceKind space) const;
    /// For a bar in a timeline, under text in `ink`.
    QColor colourOf(Activity activity) const;
    /// Tells workers, or threads, apart. Always shown with the number or name.
    QColor colourOf(Actor actor) const;

    /// That many ems, in whole pixels.
    int px(double ems) const { return qRound(em * ems); }
    QFont font(double scale = 1, QFont::Weight weight = QFont::Normal) const;
    QFont monoFont(double scale = 1) const;
};

/// `share` of `top` over `bottom`, opaque: much faster to paint than a translucent colour.
QColor blend(const QColor& bottom, const QColor& top, double share);

/// For a widget on a panel that repaints at every step: it fills in the panel's colour itself, so that Qt need not
/// paint the window and the rounded panel behind it first.
void makeOpaque(QWidget& widget);

} // namespace gclab
