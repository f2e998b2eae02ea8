#include "app/export/csv.h"
#include "app/export/gif_writer.h"
#include "tests/app/export/gif_reader.h"

#include <gmock/gmock.h>

#include <QLocale>
#include <QTemporaryFile>

namespace gclab {
namespace {

using namespace std::chrono_literals;

TEST(GifWriterTest, KeepsFewColoursExactlyAndStoresOnlyWhatChanges) {
    QImage first(40, 30, QImage::Format_RGB32);
    first.fill(qRgb(30, 33, 40));
    QImage second = first;
    second.setPixel(5, 6, qRgb(31, 33, 40));
    second.setPixel(9, 8, qRgb(255, 0, 0));
    GifPalette palette;
    palette.study(second);
    palette.choose();

    QTemporaryFile file;
    ASSERT_TRUE(file.open());
    {
        GifWriter gif(file, first.size(), palette);
        gif.add(first, 100ms);
        gif.add(first, 50ms);
        gif.add(second, 40ms);
    }
    file.close();
    const std::vector<GifFrame> frames = readGif(file.fileName());
    ASSERT_EQ(frames.size(), 2);
    EXPECT_TRUE(frames[0].image == first && frames[1].image == second);
    EXPECT_EQ(frames[0].milliseconds, 150);
    EXPECT_EQ(frames[1].milliseconds, 40);
    EXPECT_TRUE(frames[1].changed == QRect(5, 6, 5, 3));
}

TEST(CsvTest, TextStaysAsTyped) {
    const QStringList texts{"<b>&\"", "a,b", "two\nlines", "堆"};
    const CsvColumn columns[] = {{"text", [&](size_t row) { return texts[qsizetype(row)]; }}};
    EXPECT_EQ(csvOf(columns, texts.size()).toStdString(),
              "text\r\n\"<b>&\"\"\"\r\n\"a,b\"\r\n\"two\nlines\"\r\n堆\r\n");
}

TEST(CsvTest, NumbersHaveNoLocale) {
    const Sample samples[] = {{.time = 1500ms, .usage = {.eden = {1_MB, 2_MB, 5120_MB}}, .collecting = true}};
    const QLocale before;
    QLocale::setDefault(QLocale::German);
    const std::string csv = samplesAsCsv(samples).toStdString();
    QLocale::setDefault(before);
    EXPECT_THAT(csv, testing::StartsWith("time_s,collecting,eden_used_bytes,eden_capacity_bytes,eden_max_bytes,"));
    EXPECT_THAT(csv, testing::HasSubstr("\r\n1.500000,1,1048576,2097152,5368709120,0,"));
}

} // namespace
} // namespace gclab
