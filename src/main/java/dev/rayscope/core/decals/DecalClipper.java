package dev.rayscope.core.decals;

import dev.rayscope.core.geometry.Clipper;
import dev.rayscope.core.geometry.IntList;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Cuts triangles down to a decal's box, and makes a mesh of what is left: in world space, with the decal's UVs. */
public final class DecalClipper {
    private static final int PLANES = 6;

    /** A vertex in the decal's space. It joins the mesh when a triangle first needs it. */
    private static final class Corner {
        final Vec3 inBox;
        final Vec3 normal;

        /** A bit for each side of the box that it is beyond. */
        final int outside;

        int index = -1;

        Corner(Vec3 inBox, Vec3 normal) {
            this.inBox = inBox;
            this.normal = normal;
            int planes = 0;
            for (int plane = 0; plane < PLANES; plane++) {
                planes |= inside(plane) < 0 ? 1 << plane : 0;
            }
            outside = planes;
        }

        double inside(int plane) {
            return 0.5 + (plane % 2 == 0 ? inBox.get(plane / 2) : -inBox.get(plane / 2));
        }

        Corner towards(Corner other, double fraction) {
            return new Corner(inBox.towards(other.inBox, fraction), normal.towards(other.normal, fraction));
        }
    }

    private final Matrix4dc worldFromDecal;
    private final Matrix4dc decalFromWorld;
    private final MeshBuilder result = new MeshBuilder();

    private DecalClipper(Decal decal) {
        worldFromDecal = decal.worldFromDecal();
        decalFromWorld = decal.decalFromWorld();
    }

    public static Mesh mesh(Decal decal, List<Receiver.Touched> touched) {
        DecalClipper clipper = new DecalClipper(decal);
        touched.forEach(each -> clipper.add(each.piece(), each.triangles()));
        return clipper.result.build();
    }

    private void add(Piece piece, IntList triangles) {
        Mesh mesh = piece.mesh();
        Matrix4d decalFromLocal = decalFromWorld.mul(piece.worldFromLocal(), new Matrix4d());
        Matrix4d normalMatrix = piece.worldFromLocal().normal(new Matrix4d());
        @Nullable Corner[] known = new Corner[mesh.vertexCount()];
        IntFunction<Corner> corners = vertex -> {
            Corner corner = known[vertex];
            if (corner == null) {
                corner = new Corner(
                        mesh.position(vertex).asPoint(decalFromLocal),
                        mesh.normal(vertex).asDirection(normalMatrix).unitOrZero());
                known[vertex] = corner;
            }
            return corner;
        };
        // A mirror turns the winding, so two corners change places to turn it back.
        int second = piece.isMirrored() ? 2 : 1;
        for (int i = 0; i < triangles.size(); i++) {
            int triangle = triangles.get(i);
            clip(
                    corners.apply(mesh.vertexOf(triangle, 0)),
                    corners.apply(mesh.vertexOf(triangle, second)),
                    corners.apply(mesh.vertexOf(triangle, 3 - second)));
        }
    }

    /** Only the sides that a triangle crosses cut it. What is left is convex, so a fan covers it. */
    private void clip(Corner a, Corner b, Corner c) {
        if ((a.outside & b.outside & c.outside) != 0) {
            return;
        }
        List<Corner> polygon = Arrays.asList(a, b, c);
        for (int crossed = a.outside | b.outside | c.outside; crossed != 0; crossed &= crossed - 1) {
            int plane = Integer.numberOfTrailingZeros(crossed);
            polygon = Clipper.above(polygon, corner -> corner.inside(plane), Corner::towards);
        }
        for (int next = 2; next < polygon.size(); next++) {
            result.triangle(indexOf(polygon.get(0)), indexOf(polygon.get(next - 1)), indexOf(polygon.get(next)));
        }
    }

    private int indexOf(Corner corner) {
        if (corner.index < 0) {
            corner.index = result.vertex(corner.inBox.asPoint(worldFromDecal), corner.normal, Decal.uv(corner.inBox));
        }
        return corner.index;
    }
}
