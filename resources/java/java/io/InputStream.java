package java.io;

/** Standard input. In the window it is always at its end, so a program that waits for a key goes straight on. */
public class InputStream {
    InputStream() {}

    public int read() throws IOException { return nextByte(true); }

    /** Waits for the first byte only. */
    public int read(byte[] buffer) throws IOException {
        for (int count = 0; count < buffer.length; count++) {
            int next = nextByte(count == 0);
            if (next < 0) return count == 0 ? -1 : count;
            buffer[count] = (byte)next;
        }
        return buffer.length;
    }

    /** An estimate, which may always be 0. */
    public int available() throws IOException { return 0; }

    /** -1 at the end, and if there is none yet and it is not to wait. */
    private static native int nextByte(boolean wait);
}
