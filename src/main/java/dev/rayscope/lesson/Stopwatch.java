package dev.rayscope.lesson;

/** Measures work on behalf of a figure, so that a lesson itself never reads a clock. */
public interface Stopwatch {
    /** Repeats the work for a few milliseconds and takes its best run, since noise only ever adds time. */
    Stopwatch REAL = work -> {
        long end = System.nanoTime() + 4_000_000;
        long best = Long.MAX_VALUE;
        for (long start = System.nanoTime(); start < end || best == Long.MAX_VALUE; start = System.nanoTime()) {
            work.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return best;
    };

    long nanoseconds(Runnable work);
}
