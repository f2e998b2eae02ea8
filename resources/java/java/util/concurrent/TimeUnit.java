package java.util.concurrent;

public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1000L),
    MILLISECONDS(1000000L),
    SECONDS(1000000000L),
    MINUTES(60 * 1000000000L),
    HOURS(60 * 60 * 1000000000L),
    DAYS(24 * 60 * 60 * 1000000000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }

    public long convert(long amount, TimeUnit unit) {
        if (unit.nanos <= nanos) return amount / (nanos / unit.nanos);
        long factor = unit.nanos / nanos, limit = Long.MAX_VALUE / factor;
        return amount > limit ? Long.MAX_VALUE : amount < -limit ? Long.MIN_VALUE : amount * factor;
    }

    public long toNanos(long amount) { return NANOSECONDS.convert(amount, this); }
    public long toMicros(long amount) { return MICROSECONDS.convert(amount, this); }
    public long toMillis(long amount) { return MILLISECONDS.convert(amount, this); }
    public long toSeconds(long amount) { return SECONDS.convert(amount, this); }
    public long toMinutes(long amount) { return MINUTES.convert(amount, this); }
    public long toHours(long amount) { return HOURS.convert(amount, this); }
    public long toDays(long amount) { return DAYS.convert(amount, this); }

    public void sleep(long amount) throws InterruptedException {
        if (amount > 0) Thread.sleep(Math.max(toMillis(amount), 1));
    }

    public void timedWait(Object lock, long amount) throws InterruptedException {
        if (amount > 0) lock.wait(Math.max(toMillis(amount), 1));
    }
}
