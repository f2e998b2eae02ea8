#pragma once

#include <QWidget>

namespace gclab {

/// A dash for each page of a lesson. A click goes to that page.
class PageStrip : public QWidget {
    Q_OBJECT
public:
    PageStrip();

    void setPage(size_t page, size_t pages);
    QSize sizeHint() const override;

Q_SIGNALS:
    void pageRequested(size_t page);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    size_t page_ = 0, pages_ = 0;
};

} // namespace gclab
