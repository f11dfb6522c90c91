package dev.rayscope.core.shading;

import dev.rayscope.core.math.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix4d;

/** Three unit axes at a point of a surface, square to each other. */
public record TangentFrame(Vec3 tangent, Vec3 bitangent, Vec3 normal) {
    /** The TBN matrix: it holds the axes, as the inverse view matrix holds the camera's. */
    public Matrix4d worldFromTangent() {
        return new Matrix4d(new Matrix3d(tangent.toJoml(), bitangent.toJoml(), normal.toJoml()));
    }

    /** The inverse is the transpose, so going back is three dot products. */
    public Vec3 toTangent(Vec3 world) {
        return new Vec3(world.dot(tangent), world.dot(bitangent), world.dot(normal));
    }
}
