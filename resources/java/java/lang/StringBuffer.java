package java.lang;

/** A StringBuilder behind a lock. */
public final class StringBuffer implements java.io.Serializable, CharSequence {
    private final StringBuilder text;

    public StringBuffer() { text = new StringBuilder(); }
    public StringBuffer(int capacity) { text = new StringBuilder(capacity); }
    public StringBuffer(CharSequence start) { text = new StringBuilder(start); }

    public synchronized StringBuffer append(Object object) { return after(text.append(object)); }
    public synchronized StringBuffer append(char[] chars) { return after(text.append(chars)); }
    public synchronized StringBuffer append(boolean truth) { return after(text.append(truth)); }
    public synchronized StringBuffer append(char character) { return after(text.append(character)); }
    public synchronized StringBuffer append(long number) { return after(text.append(number)); }
    public synchronized StringBuffer append(float number) { return after(text.append(number)); }
    public synchronized StringBuffer append(double number) { return after(text.append(number)); }
    public synchronized StringBuffer insert(int at, Object object) { return after(text.insert(at, object)); }
    public synchronized StringBuffer delete(int begin, int end) { return after(text.delete(begin, end)); }
    public synchronized StringBuffer deleteCharAt(int index) { return after(text.deleteCharAt(index)); }
    public synchronized StringBuffer reverse() { return after(text.reverse()); }
    public synchronized void setLength(int length) { text.setLength(length); }
    public synchronized int length() { return text.length(); }
    public synchronized int capacity() { return text.capacity(); }
    public synchronized char charAt(int index) { return text.charAt(index); }
    public synchronized int indexOf(String part) { return text.indexOf(part); }
    public synchronized String substring(int begin, int end) { return text.substring(begin, end); }
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }
    public synchronized String toString() { return text.toString(); }

    private StringBuffer after(StringBuilder change) { return this; }
}
