package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Cuts polygons and lines down to a convex region, one plane at a time (Sutherland and Hodgman, 1974). */
public record Clipper(List<Vector4dc> planes) {
    /** Makes the vertex at a fraction of the way between two others. */
    public interface Blend<V> {
        V between(V from, V to, double fraction);
    }

    /** A point p is kept if plane · (p, 1) is not negative for every plane. */
    public Clipper {
        planes = List.copyOf(planes);
    }

    /** Keeps what the matrix takes into the box, and does so before the divide by w. */
    public static Clipper into(Aabb box, Matrix4dc matrix) {
        Vector4d w = matrix.getRow(3, new Vector4d());
        List<Vector4dc> planes = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            Vector4d row = matrix.getRow(axis, new Vector4d());
            planes.add(new Vector4d(row).fma(-box.min().get(axis), w));
            planes.add(new Vector4d(row).negate().fma(box.max().get(axis), w));
        }
        return new Clipper(planes);
    }

    public Clipper and(Clipper other) {
        return new Clipper(Stream.concat(planes.stream(), other.planes.stream()).toList());
    }

    public boolean keeps(Vec3 point) {
        return planes.stream().allMatch(plane -> height(plane, point) >= 0);
    }

    /** What is left of a line: its two ends, or nothing. */
    public List<Vec3> line(Vec3 from, Vec3 to) {
        Interval kept = new Interval(0, 1);
        for (Vector4dc plane : planes) {
            double start = height(plane, from);
            double end = height(plane, to);
            if (start < 0 && end < 0) {
                return List.of();
            } else if (start < 0 || end < 0) {
                double crossing = start / (start - end);
                kept = kept.overlap(start < 0 ? new Interval(crossing, 1) : new Interval(0, crossing));
            }
        }
        return kept.isEmpty()
                ? List.of()
                : List.of(from.towards(to, kept.min()), kept.max() == 1 ? to : from.towards(to, kept.max()));
    }

    public List<Vec3> polygon(List<Vec3> corners) {
        return polygon(corners, corner -> corner, Vec3::towards);
    }

    public <V> List<V> polygon(List<V> corners, Function<V, Vec3> position, Blend<V> blend) {
        List<V> kept = corners;
        for (Vector4dc plane : planes) {
            kept = above(kept, corner -> height(plane, position.apply(corner)), blend);
        }
        return kept;
    }

    /** The part of a polygon where a linear height is not negative. */
    public static <V> List<V> above(List<V> corners, ToDoubleFunction<V> height, Blend<V> blend) {
        List<V> kept = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            V from = corners.get(i);
            V to = corners.get((i + 1) % corners.size());
            double start = height.applyAsDouble(from);
            double end = height.applyAsDouble(to);
            if (start >= 0) {
                kept.add(from);
            }
            // Always from the inside out, so that two neighbours cut their shared edge at the very same point.
            if (start >= 0 && end < 0) {
                kept.add(blend.between(from, to, start / (start - end)));
            } else if (start < 0 && end >= 0) {
                kept.add(blend.between(to, from, end / (end - start)));
            }
        }
        return kept;
    }

    /** The part of a placed mesh that is kept, in the clipper's own space. */
    public Mesh mesh(Mesh mesh, Matrix4dc placement) {
        UnaryOperator<Vertex> move = Vertex.transformer(placement);
        MeshBuilder result = new MeshBuilder();
        Vertex[] corners = new Vertex[mesh.vertexCount()];
        int[] kept = new int[corners.length];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = move.apply(mesh.vertex(i));
            kept[i] = keeps(corners[i].position()) ? result.vertex(corners[i]) : -1;
        }
        for (Mesh.Part part : mesh.parts()) {
            for (int i = part.startIndex(); i < part.endIndex(); i += 3) {
                int a = mesh.indices()[i];
                int b = mesh.indices()[i + 1];
                int c = mesh.indices()[i + 2];
                if (kept[a] >= 0 && kept[b] >= 0 && kept[c] >= 0) {
                    result.triangle(kept[a], kept[b], kept[c]);
                    continue;
                }
                int[] fan =
                        polygon(List.of(corners[a], corners[b], corners[c]), Vertex::position, Vertex::towards).stream()
                                .mapToInt(result::vertex)
                                .toArray();
                for (int next = 2; next < fan.length; next++) {
                    result.triangle(fan[0], fan[next - 1], fan[next]);
                }
            }
            result.endPart(part.material());
        }
        return result.build();
    }

    private static double height(Vector4dc plane, Vec3 point) {
        return plane.dot(point.x(), point.y(), point.z(), 1);
    }
}
