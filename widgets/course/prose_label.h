#pragma once

#include <QLabel>

namespace gclab {

/// A lesson's rich text, in the theme's fonts and colours. It is hidden while it has none.
class ProseLabel : public QLabel {
    Q_OBJECT
public:
    /// `scale` is the size of its type, in ems.
    explicit ProseLabel(double scale = 1.08);

    void setHtml(const QString& html);
    QString plainText() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void restyle();

    QString html_;
    double scale_;
};

} // namespace gclab
