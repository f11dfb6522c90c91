package dev.rayscope.lesson.figure;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Role;
import java.util.List;

/** A line, shape, dot or label. Positions are in the figure's space; widths and sizes are in pixels. */
public sealed interface Mark {
    Role role();

    /** A line through the points. A closed one may be filled, and an open one may end in an arrowhead. */
    record Path(List<Vec3> points, boolean closed, boolean arrow, Style style) implements Mark {
        @Override
        public Role role() {
            return style.role();
        }
    }

    record Dot(Vec3 at, Role role, Symbol symbol) implements Mark {}

    record Label(Vec3 at, String text, Role role, Anchor anchor) implements Mark {}

    /** An image between two opposite corners, in a flat figure. Unless it is smooth, its pixels show as squares. */
    record Picture(Bitmap image, Vec2 topLeft, Vec2 bottomRight, boolean smooth) implements Mark {
        @Override
        public Role role() {
            return Role.INK;
        }
    }

    /** Shapes tell dots apart where colour cannot. */
    enum Symbol {
        DISC,
        SMALL_DISC,
        RING,
        CROSS,
        CROSSHAIR,
        HANDLE
    }

    /** Which side of its point a label stands on. NEAR lets the painter find a free place. */
    enum Anchor {
        NEAR,
        CENTRE,
        LEFT,
        RIGHT,
        ABOVE,
        BELOW
    }
}
