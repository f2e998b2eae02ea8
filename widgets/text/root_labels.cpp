#include "widgets/text/root_labels.h"

#include "widgets/text/names.h"

#include <QCoreApplication>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RootsStrip)
};

} // namespace

QString captionOf(const Scene& scene, const SceneRoot& root) {
    const QString owner = QString::fromStdString(scene.catalog->text(root.name.owner));
    switch (root.name.kind) {
    case RootKind::Static: return Text::tr("static %1").arg(owner).trimmed();
    case RootKind::Constant: return Text::tr("constant");
    case RootKind::Jni: return Text::tr("JNI");
    case RootKind::StringTable: return Text::tr("weak");
    case RootKind::ClassTable: return Text::tr("classes (weak)");
    default: break;
    }
    if (root.name.kind == RootKind::Local && owner.isEmpty()) return Text::tr("your locals");
    if (root.name.kind == RootKind::Runtime || owner.isEmpty()) return Text::tr("JVM");
    const SceneThread* thread = hasSeveralThreads(scene) ? scene.ownerOf(root.id.group) : nullptr;
    return thread ? Text::tr("%1: %2()").arg(threadName(scene, thread->id), owner) : owner + "()";
}

QString labelOf(const Scene& scene, const SceneRoot& root) {
    if (root.name.kind == RootKind::StringTable) return Text::tr("string table");
    if (root.name.kind == RootKind::Guess) return QString::fromStdString(scene.catalog->text(root.name.name)) + '?';
    //: A value that an expression is working with, which has no name.
    return root.name.name == Symbol::None ? Text::tr("temp")
                                          : QString::fromStdString(scene.catalog->text(root.name.name));
}

} // namespace gclab
