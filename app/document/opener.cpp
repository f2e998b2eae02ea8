#include "app/document/opener.h"

#include "app/document/document.h"
#include "app/document/runner.h"
#include "widgets/controls/questions.h"
#include "widgets/text/quantities.h"

#include <QFileDialog>

namespace gclab {

bool Opener::openClaimed(const QString& path) const {
    for (auto handler = handlers_.begin(); handler != handlers_.end(); ++handler) {
        if (!path.endsWith(handler.key(), Qt::CaseInsensitive)) continue;
        handler.value()(path);
        return true;
    }
    return false;
}

void Opener::open(const QString& path) const {
    try {
        if (!openClaimed(path)) runner_.openProgram(path);
    } catch (const UserError& error) {
        complain(window_, translated(error.message()));
    }
}

void Opener::askAndOpen() const {
    QString patterns = "*.java";
    for (const QString& ending : handlers_.keys()) patterns += " *" + ending;
    const QString path =
        QFileDialog::getOpenFileName(&window_, Document::tr("Open"), QFileInfo(runner_.document().path()).path(),
                                     Document::tr("Programs, scenarios and lessons (%1);;All files (*)").arg(patterns));
    if (!path.isEmpty()) open(path);
}

} // namespace gclab
