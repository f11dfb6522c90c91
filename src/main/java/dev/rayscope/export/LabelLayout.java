package dev.rayscope.export;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.lesson.figure.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds each label a place inside the picture and clear of the others. One that finds none is left out. */
public final class LabelLayout {
    /** A label's box, from its top left corner. */
    public record Placed(Mark.Label label, Vec2 corner, Vec2 size, double opacity) {
        public boolean contains(Vec2 point) {
            return overlaps(point, new Vec2(0, 0));
        }

        boolean overlaps(Vec2 otherCorner, Vec2 otherSize) {
            return corner.x() < otherCorner.x() + otherSize.x()
                    && otherCorner.x() < corner.x() + size.x()
                    && corner.y() < otherCorner.y() + otherSize.y()
                    && otherCorner.y() < corner.y() + size.y();
        }

        Vec2 baseline() {
            return corner.plus(PADDING * size.y(), 0.77 * size.y());
        }

        /** The box with its corners cut. */
        List<Vec2> outline() {
            double cut = size.y() / 6;
            double width = size.x();
            double height = size.y();
            return List.of(
                    corner.plus(cut, 0),
                    corner.plus(width - cut, 0),
                    corner.plus(width, cut),
                    corner.plus(width, height - cut),
                    corner.plus(width - cut, height),
                    corner.plus(cut, height),
                    corner.plus(0, height - cut),
                    corner.plus(0, cut));
        }
    }

    private record Dot(Vec2 at, double radius) {}

    private record Wanted(Mark.Label label, Vec2 at, double opacity) {}

    private static final double TEXT_SIZE = 12;
    private static final double LINE_HEIGHT = 1.3;
    private static final double PADDING = 0.18;
    private static final List<Vec2> SIDES = List.of(
            new Vec2(1, -1),
            new Vec2(1, 1),
            new Vec2(-1, -1),
            new Vec2(-1, 1),
            new Vec2(1, 0),
            new Vec2(-1, 0),
            new Vec2(0, -1),
            new Vec2(0, 1));

    private final Pen pen;
    private final double scale;
    private final Vec2 picture;
    private final List<Wanted> wanted = new ArrayList<>();
    private final List<Dot> dots = new ArrayList<>();

    LabelLayout(Pen pen, double scale, Vec2 picture) {
        this.pen = pen;
        this.scale = scale;
        this.picture = picture;
    }

    double textSize() {
        return TEXT_SIZE * scale;
    }

    void add(Mark.Label label, Vec2 at, double opacity) {
        wanted.add(new Wanted(label, at, opacity));
    }

    void avoid(Vec2 at, double radius) {
        dots.add(new Dot(at, radius));
    }

    /** Labels with a side of their own go first. */
    List<Placed> place() {
        List<Placed> placed = new ArrayList<>();
        wanted.sort(Comparator.comparing(each -> each.label.anchor() == Mark.Anchor.NEAR));
        for (Wanted each : wanted) {
            places(each)
                    .filter(box -> placed.stream().noneMatch(other -> other.overlaps(box.corner, box.size)))
                    .findFirst()
                    .ifPresent(placed::add);
        }
        return placed;
    }

    private Stream<Placed> places(Wanted each) {
        double height = LINE_HEIGHT * textSize();
        Vec2 size = new Vec2(pen.textWidth(each.label.text(), textSize()) + 2 * PADDING * height, height);
        Vec2 side = switch (each.label.anchor()) {
            case NEAR, CENTRE -> new Vec2(0, 0);
            case LEFT -> new Vec2(-1, 0);
            case RIGHT -> new Vec2(1, 0);
            case ABOVE -> new Vec2(0, -1);
            case BELOW -> new Vec2(0, 1);
        };
        if (each.label.anchor() != Mark.Anchor.NEAR) {
            return Stream.of(box(each, size, side, 3));
        }
        return Stream.of(5, 16, 28)
                .flatMap(gap -> SIDES.stream().map(direction -> box(each, size, direction, gap)))
                .filter(box -> dots.stream()
                        .noneMatch(dot -> box.overlaps(
                                dot.at.plus(-dot.radius, -dot.radius), new Vec2(2 * dot.radius, 2 * dot.radius))));
    }

    private Placed box(Wanted each, Vec2 size, Vec2 side, double gap) {
        double x = each.at.x() + side.x() * gap * scale + (side.x() - 1) * size.x() / 2;
        double y = each.at.y() + side.y() * gap * scale + (side.y() - 1) * size.y() / 2;
        Vec2 corner = new Vec2(
                new Interval(0, picture.x() - size.x()).clamp(x), new Interval(0, picture.y() - size.y()).clamp(y));
        return new Placed(each.label, corner, size, each.opacity);
    }
}
