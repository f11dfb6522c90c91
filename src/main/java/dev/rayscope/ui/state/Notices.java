package dev.rayscope.ui.state;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.lesson.Words;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The message that the window is showing, if any. Messages may be posted from any thread. */
public final class Notices {
    /** An error stays until it is dismissed or the user goes on; other news fades by itself. */
    public record Notice(String text, boolean error) {}

    private static final Logger LOG = Logger.getLogger(Notices.class.getName());

    private final ObjectProperty<@Nullable Notice> current = new SimpleObjectProperty<>();

    private final Executor fxThread;

    public Notices(Executor fxThread) {
        this.fxThread = fxThread;
    }

    public ObjectProperty<@Nullable Notice> currentProperty() {
        return current;
    }

    public void inform(String text) {
        post(new Notice(text, false));
    }

    public void complain(String text) {
        post(new Notice(text, true));
    }

    public void complain(Throwable failure) {
        if (failure instanceof BadInputException) {
            complain(String.valueOf(failure.getMessage()));
        } else if (failure instanceof OutOfMemoryError) {
            complain(Words.INTERFACE.get("error.memory"));
        } else if (!(failure instanceof CancellationException)) {
            LOG.log(Level.SEVERE, "unexpected failure", failure);
            complain(Words.INTERFACE.get("error.unexpected", failure.toString()));
        }
    }

    void clearError() {
        Notice notice = current.get();
        if (notice != null && notice.error) {
            current.set(null);
        }
    }

    private void post(Notice notice) {
        fxThread.execute(() -> current.set(notice));
    }
}
