#pragma once

#include <QWidget>

#include <functional>

namespace gclab {

/// Makes its content when it is first shown, so that start-up does not pay for what nobody looks at.
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<QWidget*()> make) : make_(std::move(make)) {}

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::function<QWidget*()> make_;
};

} // namespace gclab
