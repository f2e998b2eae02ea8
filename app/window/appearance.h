#pragma once

#include <QObject>

#include <optional>

class QAction;

namespace gclab {

/// Light or dark, and the size of text, both remembered between runs. Until the user chooses, the first follows the
/// desktop and the second the size of the window.
class Appearance : public QObject {
    Q_OBJECT
public:
    explicit Appearance(QWidget& window);

    /// Their keys work anywhere in the window.
    QList<QAction*> makeActions();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int zoomPercent() const;
    void chooseZoom(std::optional<int> percent);
    void apply();

    QWidget& window_;
    bool dark_;
    std::optional<int> chosenZoom_;
    int appliedZoom_ = 0;
};

} // namespace gclab
