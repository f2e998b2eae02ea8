#include "app/course/format/expression.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <array>

namespace gclab::course {
namespace {

class ExpressionParser {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
public:
    ExpressionParser(QString source, FilePlace place) : source_(std::move(source)), place_(std::move(place)) {
        static const QRegularExpression token(R"("[^"]*"|\d+(?:\.\d+)?|[\w$]+|[=!<>]=|\S)",
                                              QRegularExpression::UseUnicodePropertiesOption);
        for (const QRegularExpressionMatch& match : token.globalMatch(source_)) {
            if (tokens_.size() == mostTokens)
                place_.fail(tr("This expression is too long: the limit is %1 words and signs.").arg(mostTokens));
            tokens_ << match.captured();
        }
    }

    Expression parse() {
        Expression whole = list();
        if (next_ < tokens_.size()) failAtToken();
        return whole;
    }

private:
    using Kind = Expression::Kind;
    static constexpr qsizetype mostTokens = 200; // which bounds the recursion too
    static constexpr size_t levelOfNot = 3;

    /// The operators that bind least come first.
    static const std::array<QStringList, 6>& levels() {
        static const std::array<QStringList, 6> all{
            {{"where"}, {"or"}, {"and"}, {"==", "!=", "<", "<=", ">", ">=", "in"}, {"+", "-"}, {"*", "/"}}};
        return all;
    }

    Expression make(Kind kind, const QString& text, std::vector<Expression> operands = {}) const {
        return {kind, text, std::move(operands), place_};
    }
    QString peek() const { return tokens_.value(next_); }
    bool accept(const char* token) {
        const bool found = peek() == QLatin1String(token);
        next_ += found ? 1 : 0;
        return found;
    }
    void expect(const char* token) {
        if (!accept(token)) failAtToken();
    }
    [[noreturn]] void failAtToken() const {
        place_.fail(peek().isEmpty() ? tr("The expression '%1' ends too soon.").arg(source_)
                                     : tr("'%1' is out of place in the expression '%2'.").arg(peek(), source_));
    }

    std::vector<Expression> items() {
        std::vector<Expression> all{binary(0)};
        while (accept(",")) all.push_back(binary(0));
        return all;
    }

    Expression list() {
        std::vector<Expression> all = items();
        return all.size() == 1 ? all.front() : make(Kind::List, {}, std::move(all));
    }

    Expression binary(size_t level) {
        if (level == levels().size()) return postfix();
        if (level == levelOfNot && accept("not")) return make(Kind::Operator, "not", {binary(level)});
        Expression left = binary(level + 1);
        while (levels()[level].contains(peek())) {
            const QString sign = tokens_[next_++];
            left = make(Kind::Operator, sign, {left, binary(level + 1)});
        }
        return left;
    }

    Expression postfix() {
        for (Expression value = primary();;) {
            if (accept(".")) {
                value = make(Kind::Member, name(), {value});
            } else if (accept("[")) {
                value = make(Kind::Index, {}, {value, binary(0)});
                expect("]");
            } else {
                return value;
            }
        }
    }

    Expression primary() {
        const QString token = peek();
        if (accept("(")) {
            Expression inner = list();
            expect(")");
            return inner;
        }
        if (token.size() > 1 && token.front() == '"') return make(Kind::Word, tokens_[next_++].sliced(1).chopped(1));
        if (!token.isEmpty() && token.front().isDigit()) return make(Kind::Number, tokens_[next_++]);
        Expression named = make(Kind::Name, name());
        if (!accept("(")) return named;
        named.kind = Kind::Call;
        named.operands = items();
        expect(")");
        return named;
    }

    QString name() {
        const QString token = peek();
        if (token.isEmpty() || !(token.front().isLetter() || token.front() == '_' || token.front() == '$'))
            failAtToken();
        return tokens_[next_++];
    }

    QString source_;
    FilePlace place_;
    QStringList tokens_;
    qsizetype next_ = 0;
};

} // namespace

Expression parseExpression(const QString& source, const FilePlace& place) {
    return ExpressionParser(source, place).parse();
}

} // namespace gclab::course
