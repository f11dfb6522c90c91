package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** One vertex of a mesh. V runs down the texture. The bitangent is sign · (normal × tangent), and points up it. */
public record Vertex(Vec3 position, Vec3 normal, Vec2 uv, Vec3 tangent, double sign) {
    /** Moves vertices by a matrix. Normals take its inverse transpose, and a mirror turns the tangent's sign. */
    public static UnaryOperator<Vertex> transformer(Matrix4dc affine) {
        Matrix4d normalMatrix = affine.determinant3x3() == 0 ? new Matrix4d(affine) : affine.normal(new Matrix4d());
        double mirror = Math.signum(affine.determinant3x3());
        return vertex -> new Vertex(
                vertex.position.asPoint(affine),
                vertex.normal.asDirection(normalMatrix).unitOrZero(),
                vertex.uv,
                vertex.tangent.asDirection(affine).unitOrZero(),
                mirror * vertex.sign);
    }

    public Vec3 bitangent() {
        return normal.cross(tangent).times(sign);
    }

    public boolean hasTangent() {
        return tangent.length() > 0;
    }

    public Vertex withPosition(Vec3 other) {
        return new Vertex(other, normal, uv, tangent, sign);
    }

    public Vertex withNormal(Vec3 other) {
        return new Vertex(position, other, uv, tangent, sign);
    }

    public Vertex withUv(Vec2 other) {
        return new Vertex(position, normal, other, tangent, sign);
    }

    public Vertex withTangent(Vec3 other, double otherSign) {
        return new Vertex(position, normal, uv, other, otherSign);
    }

    public Vertex towards(Vertex other, double fraction) {
        return new Vertex(
                position.towards(other.position, fraction),
                normal.towards(other.normal, fraction),
                uv.towards(other.uv, fraction),
                tangent.towards(other.tangent, fraction),
                sign);
    }
}
