package dev.rayscope.export;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.Pose;
import dev.rayscope.lesson.figure.SolidView;
import dev.rayscope.lesson.figure.SpaceFigure;
import java.util.List;
import org.joml.Matrix4d;

/** The outside view at one pose, a fraction of the way between its two spaces. */
public record OutsideLayers(SpaceFigure figure, Pose pose, double scrub, List<Mesh> clipped, Vec2 size)
        implements Layered {
    @Override
    public List<Mark> ground() {
        return figure.scenery().ground();
    }

    @Override
    public Projection groundProjection() {
        return figure.isClippedAt(scrub) ? projection().alsoClippedBy(figure.frustum()) : projection();
    }

    @Override
    public SolidView solids() {
        if (!figure.isClippedAt(scrub)) {
            return new SolidView(
                    pose.lens(),
                    pose.viewFromDisplay().mul(pose.displayFromWorld()),
                    figure.scenery().solids(),
                    null);
        }
        Matrix4d rigid = figure.studied()
                .convention()
                .toRightHanded()
                .mul(figure.studied().viewFromWorld());
        return new SolidView(
                pose.lens(),
                pose.viewFromDisplay(),
                List.of(),
                new SolidView.Projective(clipped, pose.displayFromWorld(), rigid));
    }

    /** Each space's own marks fade out, or in, over its half of the way. */
    @Override
    public void paintMarks(MarkPainter painter) {
        painter.paint(figure.from().marks(), projection(), 1 - 2 * scrub);
        painter.paint(
                figure.scenery().marks(),
                figure.isClippedAt(scrub) ? projection().alsoClippedBy(figure.beyondEye(scrub)) : projection(),
                1);
        painter.paint(figure.to().marks(), projection(), 2 * scrub - 1);
    }

    private Projection projection() {
        return Projection.of(pose, size.x(), size.y());
    }
}
