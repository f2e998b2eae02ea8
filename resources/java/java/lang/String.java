package java.lang;

public final class String implements java.io.Serializable, Comparable<String>, CharSequence {
    final char[] value;
    private int hash;

    public String() { value = "".value; }
    public String(char[] chars) { this(chars, 0, chars.length); }
    public String(StringBuilder builder) { this(builder.value, 0, builder.count); }
    public String(byte[] utf8) { this(utf8, 0, utf8.length); }
    public String(byte[] utf8, int offset, int count) { value = decode(utf8, offset, count); }

    public String(String original) {
        value = original.value;
        hash = original.hash;
    }

    public String(char[] chars, int offset, int count) {
        if (offset < 0 || count < 0) throw outOfRange(offset < 0 ? offset : count);
        if (offset > chars.length - count) throw outOfRange(offset + count);
        value = new char[count];
        System.arraycopy(chars, offset, value, 0, count);
    }

    /** Takes over an array that nobody else holds. */
    String(char[] chars, boolean adopted) { value = chars; }

    static StringIndexOutOfBoundsException outOfRange(int index) {
        return new StringIndexOutOfBoundsException("String index out of range: " + index);
    }

    public int length() { return value.length; }
    public boolean isEmpty() { return value.length == 0; }
    public String toString() { return this; }
    public char[] toCharArray() { return value.clone(); }
    public void getChars(int begin, int end, char[] to, int at) { System.arraycopy(value, begin, to, at, end - begin); }
    public native String intern();
    public native byte[] getBytes();
    private static native char[] decode(byte[] utf8, int offset, int count);

    public char charAt(int index) {
        if (index < 0 || index >= value.length) throw outOfRange(index);
        return value[index];
    }

    public int hashCode() {
        if (hash != 0) return hash;
        char[] chars = value;
        int sum = 0;
        for (int i = 0; i < chars.length; i++) sum = sum * 31 + chars[i];
        return hash = sum;
    }

    public boolean equals(Object other) {
        if (this == other) return true;
        return other instanceof String && ((String)other).value.length == value.length && startsWith((String)other, 0);
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.value.length == value.length && compareToIgnoreCase(other) == 0;
    }

    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }

    public int compareTo(String other) {
        char[] mine = value, theirs = other.value;
        for (int i = 0; i < mine.length && i < theirs.length; i++)
            if (mine[i] != theirs[i]) return mine[i] - theirs[i];
        return mine.length - theirs.length;
    }

    public int compareToIgnoreCase(String other) {
        for (int i = 0; i < value.length && i < other.value.length; i++) {
            int difference = Character.toLowerCase(value[i]) - Character.toLowerCase(other.value[i]);
            if (difference != 0) return difference;
        }
        return value.length - other.value.length;
    }

    public boolean startsWith(String prefix, int at) {
        char[] mine = value, theirs = prefix.value;
        if (at < 0 || at > mine.length - theirs.length) return false;
        for (int i = 0; i < theirs.length; i++)
            if (mine[at + i] != theirs[i]) return false;
        return true;
    }

    public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
    public boolean endsWith(String suffix) { return startsWith(suffix, value.length - suffix.value.length); }
    public boolean contains(CharSequence part) { return indexOf(part.toString(), 0) >= 0; }
    public int indexOf(int character) { return indexOf(character, 0); }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int lastIndexOf(int character) { return lastIndexOf(character, value.length); }
    public int lastIndexOf(String part) { return lastIndexOf(part, value.length); }

    public int indexOf(int character, int from) {
        for (int i = Math.max(from, 0); i < value.length; i++)
            if (value[i] == character) return i;
        return -1;
    }

    public int indexOf(String part, int from) {
        for (int i = Math.min(Math.max(from, 0), value.length); i <= value.length - part.value.length; i++)
            if (startsWith(part, i)) return i;
        return -1;
    }

    public int lastIndexOf(int character, int from) {
        for (int i = Math.min(from, value.length - 1); i >= 0; i--)
            if (value[i] == character) return i;
        return -1;
    }

    public int lastIndexOf(String part, int from) {
        for (int i = Math.min(from, value.length); i >= 0; i--)
            if (startsWith(part, i)) return i;
        return -1;
    }

    public String substring(int begin) { return substring(begin, value.length); }
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }

    public String substring(int begin, int end) {
        return begin == 0 && end == value.length ? this : new String(value, begin, end - begin);
    }

    public String concat(String other) {
        if (other.value.length == 0) return this;
        char[] joined = new char[value.length + other.value.length];
        System.arraycopy(value, 0, joined, 0, value.length);
        System.arraycopy(other.value, 0, joined, value.length, other.value.length);
        return new String(joined, true);
    }

    public String trim() {
        int begin = 0, end = value.length;
        while (begin < end && value[begin] <= ' ') begin++;
        while (begin < end && value[end - 1] <= ' ') end--;
        return substring(begin, end);
    }

    public String toLowerCase() { return inCase(false); }
    public String toUpperCase() { return inCase(true); }

    private String inCase(boolean upper) {
        char[] changed = null;
        for (int i = 0; i < value.length; i++) {
            char letter = upper ? Character.toUpperCase(value[i]) : Character.toLowerCase(value[i]);
            if (letter == value[i]) continue;
            if (changed == null) changed = value.clone();
            changed[i] = letter;
        }
        return changed == null ? this : new String(changed, true);
    }

    public String replace(char old, char replacement) {
        if (old == replacement || indexOf(old) < 0) return this;
        char[] changed = value.clone();
        for (int i = 0; i < changed.length; i++)
            if (changed[i] == old) changed[i] = replacement;
        return new String(changed, true);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String old = target.toString();
        if (indexOf(old) < 0) return this;
        StringBuilder result = new StringBuilder();
        for (int i = 0; i <= value.length;) {
            boolean found = startsWith(old, i);
            if (found) result.append(replacement);
            if (found && !old.isEmpty())
                i += old.value.length;
            else if (i++ < value.length)
                result.append(value[i - 1]);
        }
        return result.toString();
    }

    public String[] split(String separator) { return new Separator(separator).split(this, 0); }
    public String[] split(String separator, int limit) { return new Separator(separator).split(this, limit); }

    public String repeat(int times) {
        if (times < 0) throw new IllegalArgumentException("count is negative: " + times);
        char[] all = new char[(int)Math.min((long)value.length * times, Integer.MAX_VALUE)];
        for (int at = 0; at < all.length; at += value.length) System.arraycopy(value, 0, all, at, value.length);
        return new String(all, true);
    }

    public static String join(CharSequence separator, CharSequence... parts) {
        return join(separator, java.util.Arrays.asList(parts));
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        java.util.StringJoiner joiner = new java.util.StringJoiner(separator);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }

    public static String format(String format, Object... arguments) {
        return new java.util.Formatter().format(format, arguments).toString();
    }

    public static String valueOf(Object object) { return object == null ? "null" : object.toString(); }
    public static String valueOf(char[] chars) { return new String(chars); }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static String valueOf(char value) { return new String(new char[] {value}, true); }
    public static String valueOf(int value) { return Long.toString(value); }
    public static String valueOf(long value) { return Long.toString(value); }
    public static String valueOf(float value) { return Float.toString(value); }
    public static String valueOf(double value) { return Double.toString(value); }
}
