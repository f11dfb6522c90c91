package dev.rayscope.export;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.lesson.figure.CameraFigure;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.SolidView;
import java.util.List;

/** The camera's figure, filling a picture of its viewport. */
public record CameraLayers(CameraFigure figure, Vec2 size) implements Layered {
    @Override
    public List<Mark> ground() {
        return figure.scenery().ground();
    }

    @Override
    public Projection groundProjection() {
        return Projection.through(figure.scene().clipFromWorld(), figure.scene().convention(), size.x(), size.y());
    }

    @Override
    public SolidView solids() {
        Scene scene = figure.scene();
        return new SolidView(
                scene.camera().lens(),
                scene.convention().toRightHanded().mul(scene.viewFromWorld()),
                figure.scenery().solids(),
                null);
    }

    @Override
    public void paintMarks(MarkPainter painter) {
        Viewport viewport = figure.scene().viewport();
        double zoom = size.x() / viewport.width();
        if (figure.tint() != null) {
            painter.tint(figure.tint(), size);
        }
        painter.paint(figure.scenery().marks(), groundProjection(), 1);
        painter.paint(figure.overlay(), Projection.flat(zoom, new Vec2(viewport.x(), viewport.y()).times(-zoom)), 1);
    }
}
