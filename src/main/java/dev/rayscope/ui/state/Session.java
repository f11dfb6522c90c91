package dev.rayscope.ui.state;

import static java.util.Objects.requireNonNull;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.content.Lesson;
import dev.rayscope.content.Setup;
import dev.rayscope.content.Workspace;
import dev.rayscope.lesson.History;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Values;
import dev.rayscope.ui.look.Look;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** The state of one window. It belongs to the FX thread; every change asks the worker for a new page. */
public final class Session {
    private static final Duration SAVE_DELAY = Duration.millis(400);

    private static final Duration REST = Duration.millis(160);

    private final Look look;
    private final Notices notices;
    private final LastState lastState;
    private final PageWorker worker;
    private final Map<String, History<Setup>> histories = new HashMap<>();
    private final List<Consumer<Presentation>> views = new ArrayList<>();
    private final PauseTransition saveSoon = new PauseTransition(SAVE_DELAY);
    private final PauseTransition atRest = new PauseTransition(REST);
    private boolean previewed;
    private Workspace workspace;
    private Object gesture = new Object();

    public Session(Workspace start, Look look, Notices notices, LastState lastState) {
        this.workspace = start;
        this.look = look;
        this.notices = notices;
        this.lastState = lastState;
        worker = new PageWorker(presentation -> views.forEach(view -> view.accept(presentation)), notices::complain);
        look.darkProperty().set(start.dark());
        start.lessons().forEach((id, bookmark) -> histories.put(id, new History<>(bookmark.setup())));
        atRest.setOnFinished(event -> {
            if (previewed) {
                worker.request(workspace.current(), look.textSize(), false);
            }
        });
        saveSoon.setOnFinished(event -> lastState.save(workspace()));
        look.darkProperty().subscribe(saveSoon::play);
        look.scaleProperty().subscribe(this::refresh);
    }

    public void onPresentation(Consumer<Presentation> view) {
        views.add(view);
    }

    public Notices notices() {
        return notices;
    }

    public Workspace workspace() {
        return new Workspace(workspace.lesson(), look.darkProperty().get(), workspace.lessons());
    }

    public Lesson lesson() {
        return workspace.current().lesson();
    }

    public Setup setup() {
        return workspace.current().setup();
    }

    public Values values() {
        return setup().values();
    }

    public History<Setup> history() {
        return requireNonNull(histories.get(workspace.lesson()));
    }

    public void refresh() {
        // A change that follows hard on another is part of a drag: it gets a preview, and the full picture a rest
        // later.
        previewed = atRest.getStatus() == Animation.Status.RUNNING;
        worker.request(workspace.current(), look.textSize(), previewed);
        atRest.playFromStart();
    }

    /** A press of a key or a mouse button. What is edited before the next one undoes as a single step. */
    public void beginGesture() {
        gesture = new Object();
    }

    public boolean set(Param param, String text, String label) {
        return edit(label, values -> param.with(values, text));
    }

    /** Applies a change, or says why not and leaves the lesson as it was. Returns whether it was applied. */
    public boolean edit(String label, UnaryOperator<Values> change) {
        try {
            history()
                    .record(
                            setup().with(BadInputException.at(label, () -> change.apply(values()))),
                            List.of(gesture, label));
        } catch (BadInputException e) {
            notices.complain(e);
            return false;
        }
        notices.clearError();
        showPresent();
        return true;
    }

    public void replace(Setup setup) {
        open(new Workspace.Bookmark(lesson(), workspace.current().step(), setup));
    }

    public void undo() {
        history().undo();
        showPresent();
    }

    public void redo() {
        history().redo();
        showPresent();
    }

    public void goTo(String step) {
        change(workspace.with(new Workspace.Bookmark(lesson(), step, setup())));
    }

    /** Moves by so many steps, if there is a step there. */
    public void advance(int steps) {
        List<String> ids = lesson().stepIds();
        int index = ids.indexOf(workspace.current().step()) + steps;
        if (index >= 0 && index < ids.size()) {
            goTo(ids.get(index));
        }
    }

    /** Whatever the lesson held before is one undo away. */
    public void open(Workspace.Bookmark bookmark) {
        remember(bookmark);
        change(workspace.with(bookmark));
    }

    /** Lessons that the other workspace does not have keep their places. */
    public void open(Workspace other) {
        for (Workspace.Bookmark bookmark : other.lessons().values()) {
            remember(bookmark);
            workspace = workspace.with(bookmark);
        }
        look.darkProperty().set(other.dark());
        open(other.current());
    }

    private void remember(Workspace.Bookmark bookmark) {
        histories
                .computeIfAbsent(bookmark.lesson().id(), unused -> new History<>(bookmark.setup()))
                .record(bookmark.setup(), null);
    }

    private void showPresent() {
        change(workspace.with(new Workspace.Bookmark(
                lesson(), workspace.current().step(), history().present())));
    }

    private void change(Workspace next) {
        workspace = next;
        refresh();
        // Not restarted, so that a long drag is saved as it goes.
        saveSoon.play();
    }

    /** Saves, and stops the background threads. */
    public void close() {
        saveSoon.stop();
        atRest.stop();
        lastState.save(workspace());
        lastState.finish();
        worker.finish();
    }
}
