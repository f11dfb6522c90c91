package dev.rayscope.lesson.figure;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.figure.Mark.Anchor;
import dev.rayscope.lesson.figure.Mark.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;

/** Collects marks, for a 3D figure or, through the methods that take flat points, for a diagram. */
public final class Sketch {
    private static final int CIRCLE_POINTS = 64;

    private final List<Mark> marks = new ArrayList<>();

    public List<Mark> marks() {
        return List.copyOf(marks);
    }

    /** The marks of a 3D figure, taken to another space. */
    public List<Mark> transformed(Matrix4dc affine) {
        return marks.stream()
                .map(mark -> {
                    if (mark instanceof Mark.Path path) {
                        return new Mark.Path(
                                path.points().stream()
                                        .map(point -> point.asPoint(affine))
                                        .toList(),
                                path.closed(),
                                path.arrow(),
                                path.style());
                    } else if (mark instanceof Mark.Dot dot) {
                        return new Mark.Dot(dot.at().asPoint(affine), dot.role(), dot.symbol());
                    }
                    return mark instanceof Mark.Label label
                            ? new Mark.Label(label.at().asPoint(affine), label.text(), label.role(), label.anchor())
                            : mark;
                })
                .toList();
    }

    public Diagram diagram(String title) {
        return new Diagram(title, Diagram.HEIGHT, marks(), List.of());
    }

    public Sketch add(List<Mark> others) {
        marks.addAll(others);
        return this;
    }

    private Sketch add(Mark mark) {
        marks.add(mark);
        return this;
    }

    public Sketch line(Vec3 from, Vec3 to, Style style) {
        return add(new Mark.Path(List.of(from, to), false, false, style));
    }

    public Sketch arrow(Vec3 from, Vec3 to, Style style) {
        return add(new Mark.Path(List.of(from, to), false, true, style));
    }

    public Sketch polygon(List<Vec3> corners, Style style) {
        return add(new Mark.Path(corners, true, false, style));
    }

    public Sketch dot(Vec3 at, Role role, Symbol symbol) {
        return add(new Mark.Dot(at, role, symbol));
    }

    public Sketch label(Vec3 at, String text, Role role) {
        return add(new Mark.Label(at, text, role, Anchor.NEAR));
    }

    /** A dot with its name beside it. */
    public Sketch point(Vec3 at, String text, Role role) {
        return dot(at, role, Symbol.DISC).label(at, text, role);
    }

    /** The twelve edges between eight corners, numbered as a box numbers them. */
    public Sketch box(List<Vec3> corners, Style style) {
        for (int corner = 0; corner < 8; corner++) {
            for (int bit = 1; bit < 8; bit <<= 1) {
                if ((corner & bit) == 0) {
                    line(corners.get(corner), corners.get(corner | bit), style);
                }
            }
        }
        return this;
    }

    /** The ellipse centre + cos·first + sin·second. */
    public Sketch ellipse(Vec3 centre, Vec3 first, Vec3 second, Style style) {
        return polygon(
                IntStream.range(0, CIRCLE_POINTS)
                        .mapToDouble(i -> 2 * Math.PI * i / CIRCLE_POINTS)
                        .mapToObj(angle ->
                                centre.plus(first.times(Math.cos(angle))).plus(second.times(Math.sin(angle))))
                        .toList(),
                style);
    }

    public Sketch line(Vec2 from, Vec2 to, Style style) {
        return line(flat(from), flat(to), style);
    }

    public Sketch arrow(Vec2 from, Vec2 to, Style style) {
        return arrow(flat(from), flat(to), style);
    }

    public Sketch curve(List<Vec2> points, Style style) {
        return add(new Mark.Path(points.stream().map(Sketch::flat).toList(), false, false, style));
    }

    public Sketch shape(List<Vec2> corners, Style style) {
        return polygon(corners.stream().map(Sketch::flat).toList(), style);
    }

    public Sketch rectangle(Vec2 corner, Vec2 opposite, Style style) {
        return shape(
                List.of(corner, new Vec2(opposite.x(), corner.y()), opposite, new Vec2(corner.x(), opposite.y())),
                style);
    }

    public Sketch dot(Vec2 at, Role role, Symbol symbol) {
        return dot(flat(at), role, symbol);
    }

    public Sketch label(Vec2 at, String text, Role role, Anchor anchor) {
        return add(new Mark.Label(flat(at), text, role, anchor));
    }

    public Sketch point(Vec2 at, String text, Role role) {
        return point(flat(at), text, role);
    }

    /** An image in a thin frame. */
    public Sketch picture(Bitmap image, Vec2 topLeft, Vec2 bottomRight, boolean smooth) {
        return add(new Mark.Picture(image, topLeft, bottomRight, smooth))
                .rectangle(topLeft, bottomRight, Style.thin(Role.FAINT));
    }

    public Sketch circle(Vec2 centre, double radius, Style style) {
        return ellipse(flat(centre), Vec3.X.times(radius), Vec3.Y.times(radius), style);
    }

    /** A diagram that only says why there is nothing to draw. */
    public static Diagram message(String text) {
        return new Sketch()
                .label(new Vec2(Diagram.WIDTH / 2, Diagram.HEIGHT / 2), text, Role.MUTED, Anchor.CENTRE)
                .diagram("");
    }

    /** An arrow with its name at its tip. */
    public Sketch vector(Vec3 from, Vec3 along, String name, Style style) {
        return arrow(from, from.plus(along), style).label(from.plus(along), name, style.role());
    }

    public static Vec3 flat(Vec2 point) {
        return new Vec3(point.x(), point.y(), 0);
    }
}
