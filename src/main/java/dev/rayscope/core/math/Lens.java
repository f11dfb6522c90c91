package dev.rayscope.core.math;

import org.joml.Matrix4d;

/** How a camera projects, and between which two distances it draws. */
public sealed interface Lens {
    double near();

    double far();

    /** The same lens with other clip planes. */
    Lens clippedTo(double near, double far);

    /** Half of the height that the picture takes in at the given distance in front of the eye. */
    double halfHeightAt(double depth);

    /** The projection matrix, P. */
    default Matrix4d clipFromView(Convention convention, double aspect) {
        Matrix4d rightHanded = rightHanded(aspect, convention.ndcDepth().min() == 0);
        return rightHanded.mul(convention.toRightHanded()).scaleLocal(1, convention.ndcUp(), 1);
    }

    /** The projection for a camera that looks down -z, with NDC y up. */
    Matrix4d rightHanded(double aspect, boolean depthFromZero);

    /** The ray through a point of NDC, in view space, given the projection's two scales. Its z is 1 or -1. */
    Ray viewRay(Vec2 ndc, double p00, double p11, Convention convention);

    /** Rays fan out from the eye. The vertical field of view is in degrees. */
    record Perspective(double fovY, double near, double far) implements Lens {
        public Perspective {
            Checks.require(fovY >= Checks.SMALLEST && fovY < 180, "fovY must lie between 0 and 180 degrees");
            Checks.requirePositive("near", near);
            requireOrdered(near, far);
        }

        @Override
        public Lens clippedTo(double near, double far) {
            return new Perspective(fovY, near, far);
        }

        @Override
        public double halfHeightAt(double depth) {
            return depth * Math.tan(Math.toRadians(fovY) / 2);
        }

        @Override
        public Matrix4d rightHanded(double aspect, boolean depthFromZero) {
            return new Matrix4d().setPerspective(Math.toRadians(fovY), aspect, near, far, depthFromZero);
        }

        /** Dividing by P's scales gives the point one unit in front of the eye; the ray runs through it. */
        @Override
        public Ray viewRay(Vec2 ndc, double p00, double p11, Convention convention) {
            return new Ray(Vec3.ZERO, new Vec3(ndc.x() / p00, ndc.y() / p11, convention.forward()));
        }
    }

    /** Rays are parallel. The height is that of the picture, in world units. */
    record Orthographic(double height, double near, double far) implements Lens {
        public Orthographic {
            Checks.requirePositive("orthoHeight", height);
            Checks.require(near >= 0, "near must not be negative");
            requireOrdered(near, far);
        }

        @Override
        public Lens clippedTo(double near, double far) {
            return new Orthographic(height, near, far);
        }

        @Override
        public double halfHeightAt(double depth) {
            return height / 2;
        }

        @Override
        public Matrix4d rightHanded(double aspect, boolean depthFromZero) {
            return new Matrix4d().setOrthoSymmetric(aspect * height, height, near, far, depthFromZero);
        }

        /** The click moves the ray's origin within the eye's plane, and leaves its direction alone. */
        @Override
        public Ray viewRay(Vec2 ndc, double p00, double p11, Convention convention) {
            return new Ray(new Vec3(ndc.x() / p00, ndc.y() / p11, 0), new Vec3(0, 0, convention.forward()));
        }
    }

    private static void requireOrdered(double near, double far) {
        Checks.requireUsable("far", far);
        Checks.require(far > near, "far must be greater than near");
    }
}
