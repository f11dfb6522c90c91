package dev.rayscope.export;

import dev.rayscope.core.geometry.Clipper;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Pose;
import dev.rayscope.lesson.figure.Sketch;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4d;

/** Takes marks to pixels: first the clipper, in the marks' own space, then the matrix and the divide by w. */
public record Projection(Matrix4dc pixelFromMark, Clipper clipper) {
    /** For marks that are flat already: scaled, then moved, and cut off well outside any picture. */
    public static Projection flat(double scale, Vec2 offset) {
        Matrix4d matrix = new Matrix4d().translation(offset.x(), offset.y(), 0).scale(scale, scale, 1);
        return new Projection(matrix, Clipper.into(Aabb.centredOn(Vec3.ZERO, Vec3.ONE.times(10_000)), matrix));
    }

    /** For a diagram's sheet, centred in a picture of the given size. */
    public static Projection sheet(Diagram diagram, Vec2 size) {
        double scale = sheetScale(diagram, size);
        return flat(
                scale,
                size.minus(new Vec2(Diagram.WIDTH, diagram.height()).times(scale))
                        .times(0.5));
    }

    public static double sheetScale(Diagram diagram, Vec2 size) {
        return Math.min(size.x() / Diagram.WIDTH, size.y() / diagram.height());
    }

    /** The inverse of {@link #pixel}, for a flat projection. */
    public Vec2 markAt(Vec2 pixel) {
        Vec3 point = Sketch.flat(pixel).asPoint(pixelFromMark.invertAffine(new Matrix4d()));
        return new Vec2(point.x(), point.y());
    }

    /** For marks in a 3D view that fills a picture of the given size. Sides are clipped a little beyond its edges. */
    public static Projection through(Matrix4dc clipFromMark, Convention convention, double width, double height) {
        Aabb kept = convention.ndcBox().union(Aabb.centredOn(Vec3.ZERO, new Vec3(1.1, 1.1, 0)));
        return new Projection(
                new Viewport(0, 0, width, height).screenFromNdc(convention).mul(clipFromMark),
                Clipper.into(kept, clipFromMark));
    }

    /** For the outside view. Whatever a projective matrix sends to infinity, or beyond it, is left out. */
    public static Projection of(Pose pose, double width, double height) {
        Vector4d finite = pose.displayFromWorld().getRow(3, new Vector4d()).sub(0, 0, 0, 1e-3);
        return through(pose.clipFromWorld(width / height), Convention.OPENGL, width, height)
                .alsoClippedBy(new Clipper(List.of(finite)));
    }

    public Projection alsoClippedBy(Clipper other) {
        return new Projection(pixelFromMark, clipper.and(other));
    }

    public Vec2 pixel(Vec3 point) {
        Vec3 projected = point.projected(pixelFromMark);
        return new Vec2(projected.x(), projected.y());
    }

    List<Vec2> pixels(List<Vec3> points) {
        return points.stream().map(this::pixel).toList();
    }
}
