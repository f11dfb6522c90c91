package dev.rayscope.lesson;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Undo and redo over immutable states. The many changes of one gesture, such as a drag, undo as one. */
public final class History<T> {
    private static final int DEEPEST = 200;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private T present;
    private @Nullable Object gesture;

    public History(T present) {
        this.present = present;
    }

    public T present() {
        return present;
    }

    /** Changes in a row with the same gesture share one step. Null makes a step of its own. */
    public void record(T next, @Nullable Object nextGesture) {
        if (next.equals(present)) {
            return;
        }
        if (nextGesture == null || !nextGesture.equals(gesture)) {
            past.push(present);
        }
        if (past.size() > DEEPEST) {
            past.removeLast();
        }
        future.clear();
        present = next;
        gesture = nextGesture;
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        move(past, future);
    }

    public void redo() {
        move(future, past);
    }

    private void move(Deque<T> from, Deque<T> to) {
        if (!from.isEmpty()) {
            to.push(present);
            present = from.pop();
            gesture = null;
        }
    }
}
