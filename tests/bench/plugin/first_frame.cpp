// With QT_QPA_GENERIC_PLUGINS=firstframe, Qt loads this into any program, which then ends as soon as its first frame
// is on the screen. So the start that is timed is that of the real executable.

#include <QEvent>
#include <QGenericPlugin>
#include <QGuiApplication>

#include <cstdlib>

namespace gclab {

class FirstFramePlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "first_frame.json")
public:
    QObject* create(const QString&, const QString&) override {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint) // the call comes once all widgets have painted and the window is flushed
            QMetaObject::invokeMethod(this, &FirstFramePlugin::end, Qt::QueuedConnection);
        return false;
    }

private:
    void end() {
        QGuiApplication::sync();
        std::_Exit(0);
    }
};

} // namespace gclab

#include "first_frame.moc"
