package dev.rayscope.core.math;

import org.joml.Matrix4d;

/** What a graphics API means by its coordinates. Nothing else knows handedness, depth range or the way NDC y points. */
public enum Convention {
    DIRECT3D(true, 0, 1),
    OPENGL(false, -1, 1),
    VULKAN(false, 0, -1);

    private final boolean leftHanded;
    private final double ndcNear;
    private final double ndcUp;

    Convention(boolean leftHanded, double ndcNear, double ndcUp) {
        this.leftHanded = leftHanded;
        this.ndcNear = ndcNear;
        this.ndcUp = ndcUp;
    }

    public boolean isLeftHanded() {
        return leftHanded;
    }

    /** The z of the direction in which the camera looks, in view space: 1 or -1. */
    public double forward() {
        return leftHanded ? 1 : -1;
    }

    /** The NDC y of the top of the picture: 1 or -1. */
    public double ndcUp() {
        return ndcUp;
    }

    /** NDC z from the near plane to the far plane. */
    public Interval ndcDepth() {
        return new Interval(ndcNear, 1);
    }

    /** The part of NDC that is drawn. */
    public Aabb ndcBox() {
        return new Aabb(new Vec3(-1, -1, ndcNear), Vec3.ONE);
    }

    /** Takes this convention's world or view space to a right-handed one that looks the same. */
    public Matrix4d toRightHanded() {
        return new Matrix4d().scaling(1, 1, -forward());
    }
}
