#pragma once

#include "app/scenario/scenario.h"
#include "core-gc/base/message.h"

#include <QObject>
#include <QStringList>

#include <functional>

class QAction;
class QWidget;

namespace gclab {

class HeapPanel;
class Page;
class Playback;

/// The window as a feature sees it: the course, Compare, export and attach join it through this and nothing else.
///
/// A feature is a child of the lab, so `lab.findChild<CourseFeature*>()` finds it, and it ends before any widget does.
/// Widgets that are handed in become the window's. A feature's constructor should add its actions and no more, because
/// start-up waits for it.
///
/// When the language changes, every text of a widget, tab or action that is exactly what tr() gave is translated by the
/// window, and Playback::momentChanged is sent again. Only texts that were put together, as with arg(), are the
/// feature's to set again, on languageChanged().
class Lab : public QObject {
    Q_OBJECT
public:
    enum class Menu : uint8_t {
        Export, ///< the submenu of that name
        Tools,  ///< in the main menu itself
        Help,   ///< the submenu of that name
    };

    using QObject::QObject;

    /// The parent for dialogs and overlays.
    virtual QWidget& window() const = 0;
    virtual Playback& playback() const = 0;
    virtual HeapPanel& heap() const = 0;

    /// Of the run on show, without edits that have not been run. It means nothing while playback() has no experiment.
    virtual const Scenario& scenario() const = 0;
    /// Puts it in the editor under that title, and stands paused at its start. False if the user chose to keep their
    /// edits, or if it cannot start, which the window has then said.
    virtual bool showScenario(const Scenario& scenario, const Message& title) = 0;
    /// Starts again with these on top of the window's flags. False if it cannot, which the window has then said.
    virtual bool runWith(const FlagSet& added) = 0;
    /// While the run on show is an exercise, what the user does in it by hand ends with it, and no question is asked.
    /// A new run is none.
    virtual void setExercise(bool isExercise) = 0;

    /// What showPanels() takes. On the left: "program" or "flags", above "object", "output" or "breakpoints". On the
    /// right: "visual-gc" or "statistics". At the bottom: "threads" or "gc-log". Of the heap: "objects", "map",
    /// "graph".
    static QStringList panelNames();
    /// What widget() takes besides those: "heap", "ribbon", "narration", "legend", "tools", "views", "scrubber",
    /// "examples", "collector", "transport", "restart", "back", "play", "step", "phase", "next-gc", "speed", "chip",
    /// "menu", "learn" and "compare".
    static QStringList controlNames();

    /// Opens these and folds the others away, and the row of hands-on tools too unless "tools" is named. Beside a side
    /// panel, a window 1280 wide has room for the left or the right, not both.
    virtual void showPanels(const QStringList& names) = 0;
    /// Opens one more.
    virtual void revealPanel(const QString& name) = 0;
    /// Back to the user's own arrangement, from before the first showPanels().
    virtual void restorePanels() = 0;
    /// To point at. It may be hidden. Null for an unknown name.
    virtual QWidget* widget(const QString& name) const = 0;

    /// Above the heap. It shows and hides itself, as a Notice does.
    virtual void addNotice(QWidget* notice) = 0;
    /// A tab beside Visual GC. Its page is made when it is first shown.
    virtual void addTab(const QString& name, const QString& title, std::function<QWidget*()> makePage) = 0;
    /// Shows it left of the workspace, at full height and about 25 ems wide, in presenter mode too. Null hides it
    /// again. It draws its own frame and its own button to close.
    virtual void setSidePanel(QWidget* panel) = 0;

    /// Shows it in place of the workspace, whose run pauses. The tool bar gets its title and a button back to the lab.
    /// A page that has been left is hidden, not deleted, and may be shown again.
    virtual void showPage(Page* page, const QString& title) = 0;
    virtual void leavePage() = 0;

    /// Its shortcut works anywhere in the window, and is listed in the sheet of keys.
    virtual void addToMenu(Menu menu, QAction* action) = 0;
    /// A button in the tool bar, which has room for two: "learn" and "compare". If the action has a menu, it opens
    /// that.
    virtual void addToToolBar(const QString& name, QAction* action) = 0;
    /// Files whose names end so (".lesson") go to `open` when they are dropped or chosen in the Open dialog, or named
    /// on the command line. If it throws UserError, the window shows the message.
    virtual void claimFiles(const QString& ending, std::function<void(const QString& path)> open) = 0;

Q_SIGNALS:
    /// The user has opened another example or file. Not sent for showScenario(), other flags or edits.
    void programReplaced();
    /// currentLanguage() in app/commands/language.h has the new one.
    void languageChanged();
};

} // namespace gclab
