package dev.rayscope.core.shading;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import org.joml.Matrix4dc;

/** How a triangle moves through space as u and v grow. */
public record UvBasis(Vec3 e1, Vec3 e2, Vec2 uv1, Vec2 uv2, double det, Vec3 alongU, Vec3 alongV) {
    /** Each edge is Δu·alongU + Δv·alongV. Two edges give two equations, solved here for the two vectors. */
    public static UvBasis of(Triangle triangle, Vec2 uvA, Vec2 uvB, Vec2 uvC) {
        Vec3 e1 = triangle.edge1();
        Vec3 e2 = triangle.edge2();
        Vec2 uv1 = uvB.minus(uvA);
        Vec2 uv2 = uvC.minus(uvA);
        double det = uv1.x() * uv2.y() - uv2.x() * uv1.y();
        Vec3 alongU = e1.times(uv2.y()).minus(e2.times(uv1.y())).times(1 / det);
        Vec3 alongV = e2.times(uv1.x()).minus(e1.times(uv2.x())).times(1 / det);
        return new UvBasis(e1, e2, uv1, uv2, det, alongU, alongV);
    }

    public static UvBasis of(Mesh mesh, int triangle, Matrix4dc placement) {
        return of(
                mesh.triangle(triangle).transformed(placement),
                mesh.uv(mesh.vertexOf(triangle, 0)),
                mesh.uv(mesh.vertexOf(triangle, 1)),
                mesh.uv(mesh.vertexOf(triangle, 2)));
    }

    public Vec3 tangent() {
        return alongU.unitOrZero();
    }

    /** It points up the picture, and v runs down. */
    public Vec3 bitangent() {
        return alongV.times(-1).unitOrZero();
    }
}
