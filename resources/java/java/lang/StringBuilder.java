package java.lang;

public final class StringBuilder implements java.io.Serializable, CharSequence {
    char[] value;
    int count;

    public StringBuilder() { value = new char[16]; }
    public StringBuilder(int capacity) { value = new char[capacity]; }
    public StringBuilder(CharSequence text) { this(text.toString()); }

    public StringBuilder(String text) {
        value = new char[text.length() + 16];
        append(text);
    }

    public int length() { return count; }
    public int capacity() { return value.length; }
    public String toString() { return new String(value, 0, count); }

    public void ensureCapacity(int wanted) {
        if (wanted > value.length) resize(Math.max(wanted, value.length * 2 + 2));
    }

    public void trimToSize() {
        if (count < value.length) resize(count);
    }

    private void resize(int capacity) {
        char[] old = value; // a root while the new array is made, as in the JDK, so a collection copies it early
        char[] resized = new char[capacity];
        System.arraycopy(old, 0, resized, 0, count);
        value = resized;
    }

    /** Lengthens the text, and returns where the new part starts. */
    private int extend(int extra) {
        int start = count;
        if (extra > value.length - start) ensureCapacity(start + extra < 0 ? Integer.MAX_VALUE : start + extra);
        count = start + extra;
        return start;
    }

    public StringBuilder append(char[] chars, int offset, int length) {
        int at = extend(length);
        try {
            System.arraycopy(chars, offset, value, at, length);
        } catch (RuntimeException refused) {
            count = at;
            throw refused;
        }
        return this;
    }

    public StringBuilder append(String text) {
        char[] chars = text == null ? "null".value : text.value;
        return append(chars, 0, chars.length);
    }

    public StringBuilder append(char character) {
        int at = extend(1);
        value[at] = character;
        return this;
    }

    public StringBuilder append(long number) {
        extend(Long.decimalLength(number));
        Long.writeDecimal(number, value, count);
        return this;
    }

    public StringBuilder append(Object object) { return append(String.valueOf(object)); }
    public StringBuilder append(char[] chars) { return append(chars, 0, chars.length); }
    public StringBuilder append(CharSequence text, int begin, int end) { return append(text.subSequence(begin, end)); }
    public StringBuilder append(boolean truth) { return append(String.valueOf(truth)); }
    public StringBuilder append(int number) { return append((long)number); }
    public StringBuilder append(float number) { return append(Float.toString(number)); }
    public StringBuilder append(double number) { return append(Double.toString(number)); }

    public StringBuilder replace(int begin, int end, String text) {
        if (end > count) end = count;
        if (begin < 0 || begin > end) throw String.outOfRange(begin);
        int tail = count - end;
        extend(text.length() - (end - begin));
        System.arraycopy(value, end, value, begin + text.length(), tail);
        text.getChars(0, text.length(), value, begin);
        return this;
    }

    public StringBuilder insert(int at, Object object) { return replace(at, at, String.valueOf(object)); }
    public StringBuilder insert(int at, char character) { return replace(at, at, String.valueOf(character)); }
    public StringBuilder insert(int at, char[] chars) { return replace(at, at, String.valueOf(chars)); }
    public StringBuilder delete(int begin, int end) { return replace(begin, end, ""); }
    public StringBuilder deleteCharAt(int index) { return replace(checked(index), index + 1, ""); }
    public char charAt(int index) { return value[checked(index)]; }
    public void setCharAt(int index, char character) { value[checked(index)] = character; }
    public int indexOf(String part) { return toString().indexOf(part); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public String substring(int begin) { return substring(begin, count); }
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }

    public String substring(int begin, int end) {
        if (end > count) throw String.outOfRange(end);
        return new String(value, begin, end - begin);
    }

    public void setLength(int length) {
        if (length < 0) throw String.outOfRange(length);
        for (int i = extend(length - count); i < length; i++) value[i] = 0;
    }

    public StringBuilder reverse() {
        for (int i = 0; i < count / 2; i++) swap(i, count - 1 - i);
        for (int i = 0; i + 1 < count; i++)
            if (Character.isLowSurrogate(value[i]) && Character.isHighSurrogate(value[i + 1])) swap(i, ++i);
        return this;
    }

    private void swap(int i, int j) {
        char kept = value[i];
        value[i] = value[j];
        value[j] = kept;
    }

    private int checked(int index) {
        if (index < 0 || index >= count) throw String.outOfRange(index);
        return index;
    }
}
