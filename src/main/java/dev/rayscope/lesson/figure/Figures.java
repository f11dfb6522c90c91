package dev.rayscope.lesson.figure;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A step's pictures: the one to click, the scene from outside, a diagram, perhaps a texture, and tables for its text. */
public record Figures(
        CameraFigure camera,
        SpaceFigure outside,
        Diagram diagram,
        @Nullable Diagram map,
        Map<String, Table> tables) {
    public enum Which {
        CAMERA,
        OUTSIDE,
        DIAGRAM,
        MAP
    }

    public Figures(CameraFigure camera, SpaceFigure outside, Diagram diagram, Map<String, Table> tables) {
        this(camera, outside, diagram, null, tables);
    }
}
