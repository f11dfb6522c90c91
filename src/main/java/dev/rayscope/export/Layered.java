package dev.rayscope.export;

import dev.rayscope.core.math.Vec2;
import dev.rayscope.lesson.figure.Mark;
import dev.rayscope.lesson.figure.SolidView;
import java.util.List;

/** A 3D figure at one size, as the three layers that are drawn for it: the ground, the solids, and marks over them. */
public interface Layered {
    Vec2 size();

    List<Mark> ground();

    Projection groundProjection();

    SolidView solids();

    void paintMarks(MarkPainter painter);
}
