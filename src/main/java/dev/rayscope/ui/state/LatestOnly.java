package dev.rayscope.ui.state;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A background thread with room for one waiting job. A newer job takes the place of one that has not begun. */
public final class LatestOnly {
    private final ThreadPoolExecutor executor;

    public LatestOnly(String name) {
        executor = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(1),
                job -> {
                    Thread thread = new Thread(job, name);
                    thread.setDaemon(true);
                    return thread;
                },
                new ThreadPoolExecutor.DiscardOldestPolicy());
    }

    public void submit(Runnable job) {
        executor.execute(job);
    }

    /** Lets the jobs that are left finish, for a few seconds at most. */
    void finish() {
        finish(executor);
    }

    static void finish(ExecutorService executor) {
        executor.shutdown();
        try {
            executor.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
