#include "app/export/export_dialog.h"
#include "app/scenario/source_file.h"
#include "tests/app/window/window_fixture.h"
#include "widgets/controls/notice.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QSpinBox>

namespace gclab {
namespace {

using testing::HasSubstr;

class ExportDialogTest : public WindowTest {
protected:
    ExportDialog* dialog() { return window.findChild<ExportDialog*>(); }

    void saveAs(const QString& name) {
        click(button("Save…"));
        auto* where = window.findChild<QFileDialog*>();
        ASSERT_TRUE(where);
        auto* nameBox = where->findChild<QLineEdit*>("fileNameEdit");
        nameBox->setText(pathOf(name));
        QTest::keyClick(nameBox, Qt::Key_Return);
    }

    void awaitClosing() {
        ASSERT_TRUE(await([this] { return !dialog(); }));
    }
};

TEST_F(ExportDialogTest, TheStepOnShowGoesToAFileOrTheClipboard) {
    openExample("Shop.java");
    press(Qt::Key_N);
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    const QImage copied = QApplication::clipboard()->image();
    EXPECT_EQ(copied.width(), 1920);

    press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    saveAs("step");
    awaitClosing();
    EXPECT_TRUE(QImage(pathOf("step.png")) == copied);
    EXPECT_THAT(notices(), HasSubstr("step.png"));
}

TEST_F(ExportDialogTest, ACollectionThatLiesAheadIsRecordedWithoutMovingTheView) {
    openExample("Shop.java");
    press(Qt::Key_P, Qt::ControlModifier);
    find<QSpinBox>("First collection")->setValue(2);
    saveAs("two.pdf");
    awaitClosing();
    const CollectionRecord record = experiment().history().collection(2).value_or(CollectionRecord{});
    EXPECT_EQ(readSourceFile(pathOf("two.pdf")).count("/Type /Page\n"), record.lastStep - record.firstStep + 1);
    EXPECT_EQ(step(), 0);
}

TEST_F(ExportDialogTest, ACollectionThatNeverComesIsReported) {
    openFile("class Test { public static void main(String[] a) {} }");
    press(Qt::Key_P, Qt::ControlModifier);
    saveAs("none.pdf");
    ASSERT_TRUE(await([this] { return dialog()->findChild<Notice*>()->isVisible(); }));
    EXPECT_THAT(notices(), HasSubstr("There is no collection 1"));
    EXPECT_FALSE(QFile::exists(pathOf("none.pdf")));
}

TEST_F(ExportDialogTest, AnEndlessExportEndsByCancelOrWithItsRun) {
    const QByteArray endless = "class Test { public static void main(String[] a) { while (true) {} } }";
    openFile(endless);
    press(Qt::Key_P, Qt::ControlModifier);
    saveAs("never.pdf");
    auto* progress = dialog()->findChild<QProgressBar*>();
    EXPECT_TRUE(progress->isVisible());
    click(button("Cancel"));
    EXPECT_FALSE(progress->isVisible());
    ASSERT_TRUE(await([this] { return !window.findChild<QFileDialog*>(); }));

    saveAs("never.pdf");
    openFile(endless);
    awaitClosing();
    EXPECT_TRUE(QDir(pathOf({})).entryList({"never*"}).isEmpty());
}

} // namespace
} // namespace gclab
