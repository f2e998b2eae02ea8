#include "app/export/save_dialog.h"

#include "app/scenario/source_file.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace gclab {
namespace {

struct SaveText {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)
};

/// The dialog asked about replacing the name as typed, so it must not be swapped for one that is taken.
QString withSuffix(const QString& path, Format format) {
    if (formatOfFile(path) == format) return path;
    QString whole = path + '.' + suffixOf(format);
    if (QFileInfo::exists(whole))
        throw UserError(
            Message(GCLAB_TEXT("%1 exists already. To replace it, give its whole name."), whole.toStdString()));
    return whole;
}

} // namespace

void chooseExportFile(QWidget* parent, const QString& name, Format format, std::function<void(const QString&)> chosen) {
    const QString suffix = suffixOf(format);
    auto* dialog = new QFileDialog(parent, SaveText::tr("Export"), {},
                                   SaveText::tr("%1 files").arg(suffix.toUpper()) + " (*." + suffix + ')');
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name + '.' + suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [parent, format, chosen = std::move(chosen)](const QString& path) {
                         try {
                             chosen(withSuffix(path, format));
                         } catch (const UserError& error) {
                             auto* box = new QMessageBox(QMessageBox::Warning, "gclab", {}, QMessageBox::Ok, parent);
                             box->setAttribute(Qt::WA_DeleteOnClose);
                             box->setTextFormat(Qt::PlainText);
                             box->setText(translated(error.message()));
                             box->open();
                         }
                     });
    dialog->open();
}

void saveCsv(QWidget* parent, const QString& name, const QByteArray& csv) {
    chooseExportFile(parent, name, Format::Csv, [csv](const QString& path) { writeSourceFile(path, csv); });
}

} // namespace gclab
