// What gclab's start is measured against: a window of the same size with one empty plot.

#include <qcustomplot.h>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCustomPlot plot;
    plot.resize(1600, 960);
    plot.show();
    return QApplication::exec();
}
