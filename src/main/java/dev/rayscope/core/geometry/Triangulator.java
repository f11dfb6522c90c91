package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Cuts a polygon into triangles by clipping ears. It may be concave, or reach holes through doubled edges. */
public final class Triangulator {
    private final List<Vec2> points;
    private final List<Integer> remaining;

    private Triangulator(List<Vec3> polygon) {
        // Newell's normal gives the plane to flatten into, and the side from which the polygon runs anticlockwise.
        Vec3 normal = Vec3.ZERO;
        for (int i = 2; i < polygon.size(); i++) {
            normal = normal.plus(new Triangle(polygon.get(0), polygon.get(i - 1), polygon.get(i)).areaNormal());
        }
        int axis = normal.longestAxis();
        double side = normal.get(axis) < 0 ? -1 : 1;
        points = new ArrayList<>(polygon.size());
        remaining = new ArrayList<>(polygon.size());
        for (Vec3 corner : polygon) {
            remaining.add(points.size());
            points.add(new Vec2(side * corner.get((axis + 1) % 3), corner.get((axis + 2) % 3)));
        }
    }

    /** Indices of corners, for n - 2 triangles. A convex polygon becomes the usual fan about its first corner. */
    public static int[] triangulate(List<Vec3> polygon) {
        return new Triangulator(polygon).clipEars();
    }

    private int[] clipEars() {
        int[] triangles = new int[3 * (points.size() - 2)];
        boolean convex = isConvex();
        int tip = 1;
        for (int i = 0; i < triangles.length; i += 3) {
            tip = convex ? 1 : nextEar(tip);
            triangles[i] = corner(tip - 1);
            triangles[i + 1] = corner(tip);
            triangles[i + 2] = corner(tip + 1);
            remaining.remove(tip);
        }
        return triangles;
    }

    private boolean isConvex() {
        for (int i = 0; i < points.size(); i++) {
            if (turn(point(i - 1), point(i), point(i + 1)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** A polygon that crosses itself may have no ear; then any corner goes, so that the count stays n - 2. */
    private int nextEar(int from) {
        for (int i = 0; i < remaining.size(); i++) {
            if (isEar(from + i)) {
                return (from + i) % remaining.size();
            }
        }
        return from % remaining.size();
    }

    private boolean isEar(int tip) {
        Vec2 a = point(tip - 1);
        Vec2 b = point(tip);
        Vec2 c = point(tip + 1);
        if (turn(a, b, c) <= 0) {
            return turn(a, b, c) == 0;
        }
        for (int other : remaining) {
            Vec2 p = points.get(other);
            boolean inside = turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
            if (inside && !p.equals(a) && !p.equals(b) && !p.equals(c)) {
                return false;
            }
        }
        return true;
    }

    private int corner(int place) {
        return remaining.get(Math.floorMod(place, remaining.size()));
    }

    private Vec2 point(int place) {
        return points.get(corner(place));
    }

    private static double turn(Vec2 a, Vec2 b, Vec2 c) {
        return b.minus(a).cross(c.minus(a));
    }
}
