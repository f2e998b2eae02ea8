#pragma once

#include <QToolButton>

namespace gclab {

/// A button that shows the present choice, as plain text, and opens a menu of the others.
class PickerButton : public QToolButton {
public:
    /// It asks for `ems` of width, whatever its text, so that its neighbours keep still.
    PickerButton(const QString& name, double ems);

    /// Ways to name it, the longest first.
    void setChoice(const QStringList& wordings);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double ems_;
    QStringList wordings_;
};

} // namespace gclab
