#include "widgets/controls/lazy_page.h"

#include "widgets/controls/controls.h"

#include <QBoxLayout>

#include <utility>

namespace gclab {

void LazyPage::showEvent(QShowEvent*) {
    if (!make_) return;
    QWidget* content = std::exchange(make_, {})();
    makeColumn(this, 0)->addWidget(content);
    content->show();
}

} // namespace gclab
