#include "widgets/theme/theme.h"

#include <QApplication>
#include <QLocale>
#include <gtest/gtest.h>

namespace gclab {
namespace {

class OffscreenApplication : public testing::Environment {
    void SetUp() override {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application_ = std::make_unique<QApplication>(count_, &argument_);
        QLocale::setDefault(QLocale::c());
        Theme(ThemeKind::Dark).apply();
    }
    void TearDown() override { application_.reset(); }

    std::string name_ = "heap-view-tests";
    char* argument_ = name_.data();
    int count_ = 1;
    std::unique_ptr<QApplication> application_;
};

const testing::Environment* const environment = testing::AddGlobalTestEnvironment(new OffscreenApplication);

} // namespace
} // namespace gclab
