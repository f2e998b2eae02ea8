#pragma once

#include <QMap>
#include <QWidget>

#include <array>
#include <optional>

class QBoxLayout;
class QSplitter;

namespace gclab {

class HeapPanel;
class TabPanel;

/// Where the panels lie around the heap, which are open, and how much room each has. They are known by the names of
/// Lab::panelNames().
class Panels : public QWidget {
    Q_OBJECT
public:
    enum class Place : uint8_t { Source, Details, Right, Bottom };

    /// The scrubber stays when the bottom is folded, and the bottom's height follows that of `lanes`.
    Panels(HeapPanel& heap, QWidget& scrubber, const QWidget& lanes);

    void add(Place place, const QString& name, const QString& title, QWidget* page);
    void addNotice(QWidget* notice);
    TabPanel& tabs(Place place) const { return *tabs_.at(size_t(place)); }
    /// Null for an unknown name.
    QWidget* find(const QString& name) const;

    void reveal(const QString& name);
    /// Folds all others away, whatever the window's width, until restore().
    void showOnly(const QStringList& names);
    void restore();
    /// Hides all but the heap, rails and scrubber too.
    void setBare(bool bare);

    /// The user's own arrangement, in the settings.
    void remember() const;
    void recall();
    void reset();

    /// Those that show or fold away each side or all of them, and that go from one view or panel to the next.
    QList<QAction*> foldActions() const;
    void shareSpace();

protected:
    bool event(QEvent* event) override;

private:
    enum Side : uint8_t { Left, Right, Bottom };
    struct Arrangement {
        QStringList open;
        double widthInEms;
    };

    QAction* makeFoldAction(Side side, const QString& name, const QKeySequence& key);
    QWidget* makeRail(Side side, const QString& title);
    void addFoldButtons(QWidget& scrubber);
    Arrangement arrangement() const;
    void open(const QStringList& names);
    void showSides();
    void focusNextPanel();
    void fit();

    HeapPanel& heap_;
    const QWidget &scrubber_, &lanes_;
    std::array<TabPanel*, 4> tabs_;   ///< by Place
    std::array<QAction*, 3> shown_{}; ///< by Side
    std::array<QWidget*, 2> rails_{}; ///< by Side
    QMap<QString, std::pair<Place, QWidget*>> pages_;
    QSplitter *left_, *across_, *down_;
    QBoxLayout* centre_ = nullptr;
    QList<QAction*> otherActions_;
    std::optional<Arrangement> usersOwn_; ///< while showOnly() is in force
    double widthInEms_;                   ///< when the panels were last fitted
    bool sizedByUser_ = false;            ///< from then on, the sizes are theirs
    bool isLow_ = false;                  ///< when the panels were last fitted
    bool bare_ = false;
};

} // namespace gclab
