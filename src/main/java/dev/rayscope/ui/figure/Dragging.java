package dev.rayscope.ui.figure;

import dev.rayscope.core.math.Vec2;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.figure.Handle;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Follows the pointer over a figure's handles, and turns a drag of one into edits. */
final class Dragging {
    private final Node view;
    private final Cursor otherwise;
    private final Consumer<UnaryOperator<Values>> edit;
    private @Nullable Handle held;

    Dragging(Node view, Cursor otherwise, Consumer<UnaryOperator<Values>> edit) {
        this.view = view;
        this.otherwise = otherwise;
        this.edit = edit;
        view.setCursor(otherwise);
    }

    /** Takes a move, a press or a drag at a point of the figure, and returns whether it belongs to a handle. */
    boolean takes(MouseEvent event, List<Handle> handles, Vec2 at) {
        if (event.getEventType() != MouseEvent.MOUSE_DRAGGED) {
            held = handles.stream()
                    .filter(handle -> handle.at().minus(at).length() <= handle.reach())
                    .findFirst()
                    .orElse(null);
            view.setCursor(held == null || Double.isInfinite(held.reach()) ? otherwise : Cursor.MOVE);
        }
        Handle handle = held;
        if (handle != null && event.getEventType() != MouseEvent.MOUSE_MOVED) {
            boolean pressed = event.getEventType() == MouseEvent.MOUSE_PRESSED;
            edit.accept(values -> (pressed ? handle.press() : handle.drag()).apply(values, at));
        }
        return handle != null;
    }
}
