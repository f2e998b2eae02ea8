package java.util;

/** The conversions b, c, d, e, f, n, o, s, x and %, with argument numbers, flags, width and precision. */
public final class Formatter {
    private static final String FLAGS = "-+ 0,(#<";
    private static final int LEFT = 1, PLUS = 2, SPACE = 4, ZEROS = 8, GROUPS = 16, BRACKETS = 32, RADIX = 64,
                             SAME = 128;

    private final StringBuilder out = new StringBuilder();
    private String format;
    private int at, flags, width, precision;

    public Formatter() {}

    public String toString() { return out.toString(); }

    public Formatter format(String format, Object... arguments) {
        this.format = format;
        int next = 0, index = -1;
        for (at = 0; at < format.length();) {
            int begin = at;
            char c = format.charAt(at++);
            if (c != '%') {
                out.append(c);
                continue;
            }
            int position = number();
            if (position < 1 || !take('$')) {
                at = begin + 1;
                position = 0;
            }
            for (flags = 0; at < format.length() && FLAGS.indexOf(format.charAt(at)) >= 0;)
                flags |= 1 << FLAGS.indexOf(format.charAt(at++));
            width = number();
            precision = take('.') ? number() : -1;
            if (at == format.length()) throw new UnknownFormatConversionException("Conversion = '%'");
            char conversion = format.charAt(at++);
            if (conversion == 'n' || conversion == '%') {
                out.append(conversion == 'n' ? '\n' : '%');
                continue;
            }
            if ("bBcCdeEfosSxX".indexOf(conversion) < 0)
                throw new UnknownFormatConversionException("Conversion = '" + conversion + "'");
            if (!has(SAME)) index = position > 0 ? position - 1 : next++;
            if (arguments != null && (index < 0 || index >= arguments.length))
                throw new MissingFormatArgumentException("Format specifier '" + format.substring(begin, at) + "'");
            write(conversion, arguments == null ? null : arguments[index]);
        }
        return this;
    }

    private boolean has(int flag) { return (flags & flag) != 0; }

    private boolean take(char expected) {
        boolean found = at < format.length() && format.charAt(at) == expected;
        if (found) at++;
        return found;
    }

    /** -1 if there are no digits here. */
    private int number() {
        int value = -1;
        while (at < format.length() && Character.isDigit(format.charAt(at)))
            value = Math.max(value, 0) * 10 + format.charAt(at++) - '0';
        return value;
    }

    private void write(char conversion, Object argument) {
        int start = out.length();
        char kind = Character.toLowerCase(conversion);
        boolean isReal = argument instanceof Double || argument instanceof Float;
        if (kind == 'b')
            writeText(argument instanceof Boolean ? argument.toString() : String.valueOf(argument != null));
        else if (kind == 's' || argument == null)
            writeText(String.valueOf(argument));
        else if (kind == 'c' && argument instanceof Character)
            out.append(((Character)argument).charValue());
        else if (kind == 'c' && bitsOf(argument) > 0)
            out.append((char)((Number)argument).intValue());
        else if ("dox".indexOf(kind) >= 0 && bitsOf(argument) > 0)
            writeInteger(kind, argument);
        else if ("ef".indexOf(kind) >= 0 && isReal)
            writeReal(kind, ((Number)argument).doubleValue());
        else
            throw new IllegalFormatConversionException(kind + " != " + argument.getClass().getName());

        for (int i = start; kind != conversion && i < out.length(); i++)
            out.setCharAt(i, Character.toUpperCase(out.charAt(i)));
        while (out.length() - start < width)
            out.replace(has(LEFT) ? out.length() : start, has(LEFT) ? out.length() : start, " ");
    }

    private static int bitsOf(Object number) {
        if (number instanceof Integer) return 32;
        return number instanceof Long ? 64 : number instanceof Short ? 16 : number instanceof Byte ? 8 : 0;
    }

    private void writeText(String text) {
        out.append(text == null || precision < 0 || precision > text.length() ? text : text.substring(0, precision));
    }

    private void writeInteger(char kind, Object argument) {
        long value = ((Number)argument).longValue();
        int start = out.length();
        if (kind == 'd') {
            out.append(value);
            if (value < 0) out.deleteCharAt(start);
            finishNumber(start, out.length(), value < 0, "");
            return;
        }
        value &= -1L >>> 64 - bitsOf(argument);
        out.append(kind == 'x' ? Long.toHexString(value) : Long.toOctalString(value));
        finishNumber(start, start, false, !has(RADIX) ? "" : kind == 'x' ? "0x" : "0");
    }

    /** Rounds half up from the shortest digits that name the double, as a JVM does; C rounds the exact value. */
    private void writeReal(char kind, double value) {
        if (!Double.isFinite(value)) {
            out.append(value > 0 && has(PLUS) ? "+" : "").append(value);
            return;
        }
        String text = Double.toString(Math.abs(value));
        int mark = text.indexOf('E'), point = text.indexOf('.'), decimals = precision < 0 ? 6 : precision;
        StringBuilder digits = new StringBuilder(mark < 0 ? text : text.substring(0, mark)).deleteCharAt(point);
        if (mark >= 0) point += Integer.parseInt(text.substring(mark + 1));
        for (; value != 0 && digits.charAt(0) == '0'; point--) digits.deleteCharAt(0);

        if (roundUp(digits, (kind == 'e' ? 1 : point) + decimals)) point++;
        int start = out.length(), whole = kind == 'e' ? 1 : point;
        for (int i = Math.min(whole - 1, 0); i < whole + decimals; i++)
            out.append(i == whole ? "." : "").append(i >= 0 && i < digits.length() ? digits.charAt(i) : '0');
        if (kind == 'e') {
            int exponent = Math.abs(point - 1);
            out.append(point < 1 ? "e-" : "e+").append(exponent < 10 ? "0" : "").append(exponent);
        }
        finishNumber(start, start + Math.max(whole, 1), Double.compare(value, 0.0) < 0, "");
    }

    /** Cuts the digits to `count`. Returns whether a carry has put a new one in front. */
    private static boolean roundUp(StringBuilder digits, int count) {
        if (count >= digits.length()) return false;
        boolean carry = count >= 0 && digits.charAt(count) >= '5';
        digits.setLength(Math.max(count, 0));
        for (int i = count - 1; carry && i >= 0; i--) {
            carry = digits.charAt(i) == '9';
            digits.setCharAt(i, carry ? '0' : (char)(digits.charAt(i) + 1));
        }
        if (carry) digits.replace(0, 0, "1");
        return carry;
    }

    /** Gives the digits from `start` on their group separators, their sign and their leading zeros. */
    private void finishNumber(int start, int endOfWhole, boolean negative, String prefix) {
        for (int i = endOfWhole - 3; has(GROUPS) && i > start; i -= 3) out.replace(i, i, ",");
        if (prefix.isEmpty()) prefix = negative ? (has(BRACKETS) ? "(" : "-") : has(PLUS) ? "+" : has(SPACE) ? " " : "";
        if (negative && has(BRACKETS)) out.append(')');
        while (has(ZEROS) && out.length() - start + prefix.length() < width) out.replace(start, start, "0");
        out.replace(start, start, prefix);
    }
}
