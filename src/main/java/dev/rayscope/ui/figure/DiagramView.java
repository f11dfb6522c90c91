package dev.rayscope.ui.figure;

import dev.rayscope.export.Projection;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.ui.look.Look;
import java.util.List;
import javafx.scene.layout.Region;

/** A diagram, as large as fits. */
public final class DiagramView extends Region {
    private final MarkCanvas canvas;
    private Diagram diagram = new Diagram("", List.of());

    public DiagramView(Look look) {
        canvas = new MarkCanvas(look);
        canvas.setManaged(false);
        canvas.lightFrom(this);
        setPickOnBounds(true);
        getChildren().add(canvas);
        look.onChange(this::draw);
    }

    public void show(Diagram next) {
        if (!next.equals(diagram)) {
            diagram = next;
            setAccessibleText(next.title());
            draw();
        }
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setSize(getWidth(), getHeight());
            draw();
        }
    }

    private void draw() {
        double scale = Math.min(getWidth() / Diagram.WIDTH, getHeight() / Diagram.HEIGHT);
        if (scale > 0) {
            canvas.paint(
                    scale, painter -> painter.paint(diagram.marks(), Projection.sheet(getWidth(), getHeight()), 1));
        }
    }
}
