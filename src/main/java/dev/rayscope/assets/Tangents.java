package dev.rayscope.assets;

import com.jme3.util.mikktspace.MikkTSpaceContext;
import com.jme3.util.mikktspace.MikktspaceTangentGenerator;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Vertex;
import dev.rayscope.core.math.Vec3;
import java.util.stream.IntStream;

/** Gives a mesh the tangents that normal-map bakers assume: MikkTSpace's. Those that its file had are kept. */
public final class Tangents implements MikkTSpaceContext {
    private final Mesh mesh;
    private final float[] corners;

    private Tangents(Mesh mesh) {
        this.mesh = mesh;
        corners = new float[4 * mesh.indices().length];
    }

    /** The mesh needs normals and UVs. Its triangles keep their order. */
    public static Mesh completed(Mesh mesh) {
        if (IntStream.range(0, mesh.vertexCount()).allMatch(i -> mesh.vertex(i).hasTangent())) {
            return mesh;
        }
        Tangents generated = new Tangents(mesh);
        MikktspaceTangentGenerator.genTangSpaceDefault(generated);
        return mesh.withCorners(index -> {
            Vertex vertex = mesh.vertex(mesh.indices()[index]);
            Vec3 tangent = Vec3.of(generated.corners, 4 * index);
            // Where the UVs have no area, any direction in the surface will do.
            boolean usable = tangent.cross(vertex.normal()).length() > 0.5;
            return vertex.hasTangent()
                    ? vertex
                    : vertex.withTangent(
                            usable ? tangent : vertex.normal().perpendicular(),
                            generated.corners[4 * index + 3] < 0 ? -1 : 1);
        });
    }

    @Override
    public int getNumFaces() {
        return mesh.triangleCount();
    }

    @Override
    public int getNumVerticesOfFace(int face) {
        return 3;
    }

    @Override
    public void getPosition(float[] out, int face, int corner) {
        mesh.position(mesh.vertexOf(face, corner)).store(out, 0);
    }

    @Override
    public void getNormal(float[] out, int face, int corner) {
        mesh.normal(mesh.vertexOf(face, corner)).store(out, 0);
    }

    @Override
    public void getTexCoord(float[] out, int face, int corner) {
        System.arraycopy(mesh.uvs(), 2 * mesh.vertexOf(face, corner), out, 0, 2);
    }

    @Override
    public void setTSpaceBasic(float[] tangent, float sign, int face, int corner) {
        System.arraycopy(tangent, 0, corners, 4 * (3 * face + corner), 3);
        corners[4 * (3 * face + corner) + 3] = sign;
    }

    /** The longer form of the same result, which is not needed. */
    @Override
    public void setTSpace(
            float[] tangent,
            float[] bitangent,
            float lengthS,
            float lengthT,
            boolean keepsOrientation,
            int face,
            int corner) {}
}
