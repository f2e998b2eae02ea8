#include "tests/app/commands/command_fixture.h"
#include "tests/app/export/gif_reader.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QXmlStreamReader>

#include <sys/resource.h>

#include <csignal>

namespace gclab {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* keeper = R"(//JAVA_OPTIONS -Xmx2k -Xmn1k -XX:-UseTLAB
class Keeper {
    static class 订单 {}
    public static void main(String[] args) {
        订单 kept = new 订单();
        for (int i = 0; i < 10; i++) { byte[] junk = new byte[200]; }
    }
})";

/// While it lasts, no file of this process or its children can grow past that size, as on a disk that fills up.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

class RenderTest : public CommandTest {
protected:
    RenderTest() { write("Keeper.java", keeper); }

    void render(const QString& line) {
        const Result result = gclab("render " + line);
        ASSERT_EQ(result.status, 0) << result.err;
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, testing::Not(HasSubstr("QStandardPaths")));
    }

    QStringList narration(int collection) {
        const std::string lines = gclab("explain Keeper.java --gc " + QString::number(collection)).out;
        return QString::fromStdString(lines).split('\n', Qt::SkipEmptyParts);
    }

    /// Of all the elements of that name in an SVG.
    std::string textOf(const QString& file, const QString& element) {
        QXmlStreamReader xml(QByteArray::fromStdString(read(file)));
        QString text;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element)
                text += xml.readElementText();
        EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
        return text.toStdString();
    }
};

TEST_F(RenderTest, AStepHasTheSizeThemeAndViewThatWereAskedFor) {
    render("Keeper.java --gc 1 -o light.png");
    const QImage light(pathOf("light.png"));
    EXPECT_TRUE(light.size() == QSize(1280, 720));
    EXPECT_EQ(light.pixel(0, 0), Theme(ThemeKind::Light).panel.rgb());

    std::vector<QImage> views;
    for (const char* view : {"objects", "map", "graph"}) {
        render(QString("Keeper.java --gc 1 --size 800x600 --theme dark -o dark.PNG --view ") + view);
        const QImage image(pathOf("dark.PNG"));
        EXPECT_TRUE(image.size() == QSize(800, 600));
        EXPECT_EQ(image.pixel(0, 0), Theme(ThemeKind::Dark).panel.rgb());
        EXPECT_EQ(std::ranges::count(views, image), 0) << view;
        views.push_back(image);
    }
}

TEST_F(RenderTest, StepsAreTheLinesOfExplain) {
    const QStringList lines = narration(2);
    render("Keeper.java --gc 2 --step 3 -o step.svg");
    EXPECT_EQ(textOf("step.svg", "desc"), lines[2].toStdString());
    EXPECT_THAT(textOf("step.svg", "text"), HasSubstr("Step 3 of " + std::to_string(lines.size())));
}

TEST_F(RenderTest, TextStaysTextInAnSvg) {
    write("<b>&\"\x01.java", keeper);
    render("<b>&\"\"\"\x01.java --gc 1 -o step.svg");
    EXPECT_THAT(textOf("step.svg", "title"), testing::StartsWith("<b>&\".java · "));
    EXPECT_THAT(textOf("step.svg", "text"), AllOf(HasSubstr("<b>&\""), HasSubstr("订单"), HasSubstr("Eden")));
}

TEST_F(RenderTest, APdfHasAPageForEachStep) {
    const auto pages = [this] { return QByteArray::fromStdString(read("gc.pdf")).count("/Type /Page\n"); };
    render("Keeper.java --gc 1 -o gc.pdf");
    EXPECT_EQ(pages(), narration(1).size());
    render("Keeper.java --gc 1-2 -o gc.pdf");
    EXPECT_GT(pages(), narration(1).size() + narration(2).size()); // the program's steps lie between them
}

TEST_F(RenderTest, AGifGlidesFromStepToStepAndRestsOnEach) {
    render("Keeper.java --gc 1 --size 640x360 --hold 2 -o gc.gif");
    render("Keeper.java --gc 1 --size 640x360 -o first.png");
    const std::vector<GifFrame> frames = readGif(pathOf("gc.gif"));
    const auto rests = std::ranges::count_if(frames, [](const GifFrame& frame) { return frame.milliseconds >= 2000; });
    ASSERT_EQ(rests, narration(1).size());
    EXPECT_GT(frames.size(), rests + 10);

    const QImage exact(pathOf("first.png"));
    int worst = 0;
    for (int y = 0; y < exact.height(); ++y)
        for (int x = 0; x < exact.width(); ++x)
            worst = std::max(worst, std::abs(qGray(exact.pixel(x, y)) - qGray(frames[0].image.pixel(x, y))));
    EXPECT_LT(worst, 32);
}

TEST_F(RenderTest, ACsvHasTheGraphsOfTheRunOrUpToACollection) {
    render("Keeper.java -o all.csv");
    render("Keeper.java --gc 1 -o part.csv");
    EXPECT_THAT(read("all.csv"),
                AllOf(HasSubstr(",step,collection,cause\r\n"), HasSubstr(",2,Allocation Failure\r\n")));
    EXPECT_THAT(read("part.csv"), testing::EndsWith(",1,Allocation Failure\r\n"));
}

TEST_F(RenderTest, AScenarioIsRenderedWhereItWasSavedWithItsActions) {
    const QString scenario = "\"" GCLAB_SOURCE_DIR "/tests/app/scenario/version-1.gclab\"";
    render(scenario + " -o saved.svg");
    EXPECT_EQ(textOf("saved.svg", "title"), "Chain.java · Serial Old · full collection 2");
    render(scenario + " --gc 1 -o first.svg");
    EXPECT_THAT(textOf("first.svg", "text"), HasSubstr("byte[24]"));

    const Result explained = gclab("explain " + scenario + " --gc 1");
    EXPECT_THAT(explained.out, HasSubstr("Chain #"));
    EXPECT_THAT(explained.err, HasSubstr("leaves out the hands-on actions"));
}

TEST_F(RenderTest, BadRequestsAreNamedAndLoseNothing) {
    write("old.png", "earlier");
    write("Spin.java", "class Spin { public static void main(String[] a) { while (true) {} } }");
    const auto refuse = [this](const char* options, const char* cause) {
        expectRefusal(QString("render Keeper.java -o old.png --gc 1 ") + options, cause);
    };
    for (const char* size : {"--size 0x0", "--size 99999x99999", "--size -800x600", "--size big", "--size 800x600x2"})
        refuse(size, "from 640x360 to 8000x8000");
    refuse("--theme blue", "light, dark");
    refuse("--gc 3-2", "a range such as 2-4");
    refuse("--gc 99", "There is no collection 99");
    refuse("--step 999", "There is no step 999");
    refuse("--hold 1", "for a GIF only");
    refuse("-o x.gif --hold nan", "from 0.1 to 60");
    refuse("-o x.pdf --step 1", "for a PNG or an SVG only");
    refuse("-o Keeper.java", "must end in .png");
    refuse("-o nowhere/x.gif", "Cannot write nowhere/x.gif");
    expectRefusal("render Keeper.java -o old.png", "Name a collection");
    expectRefusal("render Spin.java -o old.png --gc 1 --wait 1", "has not got there in 1 s");
    EXPECT_EQ(read("old.png"), "earlier");
    EXPECT_EQ(QDir(pathOf({})).entryList(QDir::Files).join(' ').toStdString(), "Keeper.java old.png Spin.java");
}

TEST_F(RenderTest, AFullDiskLeavesTheEarlierFile) {
    render("Keeper.java --gc 1 -o fonts.png"); // so that the font cache is written while there is room
    for (const char* name : {"old.png", "old.svg", "old.pdf", "old.gif", "old.csv"}) {
        write(name, "earlier");
        const FullDisk disk(300);
        expectRefusal(QString("render Keeper.java --gc 1 --size 640x360 -o ") + name, "Cannot write old.");
        EXPECT_EQ(read(name), "earlier");
    }
}

} // namespace
} // namespace gclab
