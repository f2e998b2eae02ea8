package java.util;

public final class StringJoiner {
    private final String prefix, delimiter, suffix;
    private StringBuilder value;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = prefix.toString();
        this.delimiter = delimiter.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner add(CharSequence part) {
        if (value == null)
            value = new StringBuilder().append(prefix);
        else
            value.append(delimiter);
        value.append(part);
        return this;
    }

    public String toString() { return (value == null ? prefix : value.toString()).concat(suffix); }
}
