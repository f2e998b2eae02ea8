#pragma once

#include <QObject>

#include <optional>

class QAction;

namespace gclab {

/// Light or dark, the zoom, the level of detail and reduced motion, all remembered between runs. Until the user
/// chooses, the first follows the desktop and the second the size of the window.
class Appearance : public QObject {
    Q_OBJECT
public:
    explicit Appearance(QWidget& window);

    /// Their keys work anywhere in the window.
    QList<QAction*> makeActions();
    /// Presenter mode has a zoom of its own, which starts out to suit the screen and is not remembered.
    void setPresenting(bool presenting);
    void apply();

Q_SIGNALS:
    void detailChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* makeSwitch(const QString& name, const QKeySequence& key, bool& value, const char* setting);
    int zoomPercent() const;
    void chooseZoom(std::optional<int> percent);

    QWidget& window_;
    bool dark_, isSimple_, reducesMotion_;
    bool presenting_ = false;
    std::optional<int> chosenZoom_, presenterZoom_;
    int appliedZoom_ = 0;
    bool isBuilt_ = false; ///< the window; the style sheet waits for that
};

} // namespace gclab
