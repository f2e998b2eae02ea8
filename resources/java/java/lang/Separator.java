package java.lang;

/**
 * The regular expressions that String.split takes: characters, escapes, \s, \d and [sets], each with an optional +, *
 * or ?.
 */
final class Separator {
    private final String pattern;

    Separator(String pattern) {
        this.pattern = pattern;
        for (int at = 0; at < pattern.length(); at = afterRepeat(endOfAtom(at))) {
        }
    }

    String[] split(String text, int limit) {
        java.util.ArrayList<String> parts = new java.util.ArrayList<String>();
        int begin = 0;
        for (int i = 0; i < text.length() && (limit <= 0 || parts.size() < limit - 1);) {
            int end = match(0, text, i);
            if (end > 0) {
                parts.add(text.substring(begin, i));
                begin = end;
            }
            i = Math.max(end, i + 1);
        }
        parts.add(text.substring(begin));
        if (limit == 0 && begin > 0)
            while (!parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[parts.size()]);
    }

    /** Where a match of the pattern from `at` on ends in the text, or -1. */
    private int match(int at, String text, int from) {
        if (at == pattern.length()) return from;
        int end = endOfAtom(at), next = afterRepeat(end);
        char repeat = next > end ? pattern.charAt(end) : '1';
        int most = repeat == '+' || repeat == '*' ? text.length() : 1, count = 0;
        while (count < most && from + count < text.length() && accepts(at, end, text.charAt(from + count))) count++;
        for (; count >= (repeat == '*' || repeat == '?' ? 0 : 1); count--) {
            int matched = match(next, text, from + count);
            if (matched >= 0) return matched;
        }
        return -1;
    }

    private boolean accepts(int at, int end, char c) {
        if (pattern.charAt(at) == '.') return c != '\n' && c != '\r';
        boolean isSet = pattern.charAt(at) == '[', negated = isSet && pattern.charAt(at + 1) == '^';
        if (isSet) {
            at += negated ? 2 : 1;
            end--;
        }
        for (; at < end; at++) {
            char first = pattern.charAt(at);
            boolean found;
            if (first == '\\')
                found = escapeAccepts(pattern.charAt(++at), c);
            else if (at + 2 < end && pattern.charAt(at + 1) == '-')
                found = c <= pattern.charAt(at += 2) && c >= first;
            else
                found = c == first;
            if (found) return !negated;
        }
        return negated;
    }

    private boolean escapeAccepts(char escape, char c) {
        if (escape == 's') return c == ' ' || c >= '\t' && c <= '\r';
        if (escape == 'd') return c >= '0' && c <= '9';
        if (escape == 'w') return c == '_' || c < 128 && Character.isLetterOrDigit(c);
        if (escape == 'S' || escape == 'D' || escape == 'W') return !escapeAccepts(Character.toLowerCase(escape), c);
        if ("tnr".indexOf(escape) >= 0) return c == "\t\n\r".charAt("tnr".indexOf(escape));
        if (Character.isLetterOrDigit(escape)) throw unsupported();
        return c == escape;
    }

    private int endOfAtom(int at) {
        char c = pattern.charAt(at);
        int end = c == '\\' ? at + 2 : c == '[' ? pattern.indexOf(']', at + 2) + 1 : at + 1;
        if (end <= at || end > pattern.length() || "()|{^$*+?".indexOf(c) >= 0) throw unsupported();
        return end;
    }

    private int afterRepeat(int at) {
        return at < pattern.length() && "+*?".indexOf(pattern.charAt(at)) >= 0 ? at + 1 : at;
    }

    private RuntimeException unsupported() {
        return new UnsupportedOperationException("gclab's split does not support the regular expression " + pattern);
    }
}
