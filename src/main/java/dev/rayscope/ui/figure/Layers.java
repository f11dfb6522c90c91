package dev.rayscope.ui.figure;

import dev.rayscope.core.math.Vec2;
import dev.rayscope.export.Layered;
import dev.rayscope.lesson.figure.SolidView;
import dev.rayscope.ui.look.Look;
import java.util.List;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Node;

/** The three layers of a 3D picture: ground marks, solids, and marks over them. */
final class Layers extends Group {
    private final Look look;
    private final MarkCanvas ground;
    private final Node solids =
            Platform.isSupported(ConditionalFeature.SCENE3D) ? new SolidLayer() : new SoftwareSolids();
    private final MarkCanvas marks;
    private List<Object> groundInputs = List.of();

    Layers(Look look) {
        this.look = look;
        ground = new MarkCanvas(look);
        marks = new MarkCanvas(look);
        getChildren().addAll(ground, solids, marks);
        setManaged(false);
    }

    MarkCanvas marks() {
        return marks;
    }

    void show(Layered figure) {
        Vec2 size = figure.size();
        SolidView view = figure.solids();
        ground.setSize(size.x(), size.y());
        marks.setSize(size.x(), size.y());
        solids.setVisible(!view.solids().isEmpty() || view.projective() != null);
        if (solids instanceof SolidLayer subscene) {
            subscene.setWidth(size.x());
            subscene.setHeight(size.y());
            subscene.show(view);
        } else if (solids instanceof SoftwareSolids software) {
            software.show(view, size);
        }
        // The ground is many long lines and seldom changes, so it is painted only when it has.
        List<Object> inputs = List.of(figure.ground(), figure.groundProjection(), look.palette(), look.scale());
        if (!inputs.equals(groundInputs)) {
            groundInputs = inputs;
            ground.paint(look.scale(), painter -> painter.paint(figure.ground(), figure.groundProjection(), 1));
        }
        marks.paint(look.scale(), figure::paintMarks);
    }
}
