package dev.rayscope.ui.figure;

import dev.rayscope.export.Projection;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.ui.look.Look;
import java.util.List;
import javafx.scene.Group;

/** The three layers of a 3D picture: ground marks, solids, and marks over them. */
final class Layers extends Group {
    private final Look look;
    private final MarkCanvas ground;
    private final SolidLayer solids = new SolidLayer();
    private final MarkCanvas marks;
    private List<Object> groundInputs = List.of();

    Layers(Look look) {
        this.look = look;
        ground = new MarkCanvas(look);
        marks = new MarkCanvas(look);
        getChildren().addAll(ground, solids, marks);
        setManaged(false);
    }

    SolidLayer solids() {
        return solids;
    }

    MarkCanvas marks() {
        return marks;
    }

    void setArea(double x, double y, double width, double height) {
        setLayoutX(x);
        setLayoutY(y);
        ground.setSize(width, height);
        marks.setSize(width, height);
        solids.setWidth(width);
        solids.setHeight(height);
    }

    /** The ground is many long lines and seldom changes, so it is painted only when it has. */
    void paintGround(List<Mark> groundMarks, Projection projection, boolean clipped) {
        List<Object> inputs = List.of(groundMarks, projection.pixelFromMark(), clipped, look.palette(), look.scale());
        if (!inputs.equals(groundInputs)) {
            groundInputs = inputs;
            ground.paint(look.scale(), painter -> painter.paint(groundMarks, projection, 1));
        }
    }
}
