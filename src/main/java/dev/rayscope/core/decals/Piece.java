package dev.rayscope.core.decals;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.raster.RenderState;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** What one draw call draws: a block of terrain, an object, or a decal's own triangles. Its mesh has normals and UVs. */
public record Piece(String name, Mesh mesh, Matrix4dc worldFromLocal) {
    /** The normal is the smooth one, on the side that the ray came from. */
    Receiver.Spot spot(int triangle, TriangleHit hit, Ray ray) {
        Vec3 blend = normal(triangle, 0)
                .times(1 - hit.u() - hit.v())
                .plus(normal(triangle, 1).times(hit.u()))
                .plus(normal(triangle, 2).times(hit.v()));
        Vec3 flat = mesh.triangle(triangle).areaNormal();
        Matrix4d normalMatrix = worldFromLocal.normal(new Matrix4d());
        Vec3 smooth = blend.dot(flat) == 0 ? flat : blend.times(Math.signum(blend.dot(flat)));
        double side = flat.asDirection(normalMatrix).dot(ray.direction()) > 0 ? -1 : 1;
        return new Receiver.Spot(
                ray.at(hit.t()), smooth.asDirection(normalMatrix).unit().times(side), hit.t());
    }

    private Vec3 normal(int triangle, int corner) {
        return mesh.normal(mesh.vertexOf(triangle, corner));
    }

    boolean isMirrored() {
        return worldFromLocal.determinant3x3() < 0;
    }

    /** The state, told which way round this piece's front faces run. */
    RenderState culling(RenderState state, RenderState.Cull cull, Convention convention) {
        return state.culling(cull, isMirrored() != convention.isLeftHanded());
    }
}
