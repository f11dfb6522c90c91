package dev.rayscope.core.math;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/**
 * A rotation and a translation as real + ε·dual, where ε² = 0 (Kavan, Collins, Žára and O'Sullivan, 2008). Products are
 * Hamilton's: a·b turns by b first.
 */
public record DualQuaternion(Quaterniondc real, Quaterniondc dual) {
    public static final DualQuaternion ZERO =
            new DualQuaternion(new Quaterniond(0, 0, 0, 0), new Quaterniond(0, 0, 0, 0));

    /** Any rigid motion is a turn about some line, and a slide along that line. */
    public record Screw(Vec3 axis, Vec3 through, double degrees, double slide) {
        /** Where a point is after a fraction of the motion. */
        public Vec3 carry(Vec3 point, double fraction) {
            Quaterniond turn =
                    Placement.IDENTITY.withRotation(axis, fraction * degrees).rotation();
            return of(turn, through.plus(axis.times(fraction * slide))).transform(point.minus(through));
        }
    }

    /** Rotate by q, then move by t. The dual part is ½·t·q, with t as a quaternion whose w is zero. */
    public static DualQuaternion of(Quaterniondc q, Vec3 t) {
        Quaterniond halfT = new Quaterniond(t.x() / 2, t.y() / 2, t.z() / 2, 0);
        return new DualQuaternion(q, halfT.mul(q));
    }

    public DualQuaternion plus(DualQuaternion other) {
        return new DualQuaternion(real.add(other.real, new Quaterniond()), dual.add(other.dual, new Quaterniond()));
    }

    public DualQuaternion times(double factor) {
        return new DualQuaternion(times(real, factor), times(dual, factor));
    }

    private static Quaterniond times(Quaterniondc q, double factor) {
        return new Quaterniond(factor * q.x(), factor * q.y(), factor * q.z(), factor * q.w());
    }

    /** The real part's length, which is 1 for a rigid motion. */
    public double length() {
        return Math.sqrt(real.lengthSquared());
    }

    /** Undoes {@link #of}: t = 2·dual·conjugate(real). */
    public Vec3 translation() {
        return vectorPart(dual.mul(real.conjugate(new Quaterniond()), new Quaterniond()))
                .times(2);
    }

    /** The sandwich q·v·conjugate(q), multiplied out. If q is not of unit length, it also scales by |q|². */
    public Vec3 rotate(Vec3 v) {
        Vec3 axis = vectorPart(real);
        double w = real.w();
        return v.times(w * w - axis.dot(axis))
                .plus(axis.times(2 * axis.dot(v)))
                .plus(axis.cross(v).times(2 * w));
    }

    public Vec3 transform(Vec3 point) {
        return rotate(point).plus(translation());
    }

    /** The slide is the part of t along the axis. The rest of t comes from turning about a line off the origin. */
    public Screw screw() {
        Vec3 t = translation();
        Vec3 turn = vectorPart(real).times(real.w() < 0 ? -1 : 1);
        double halfAngle = Math.atan2(turn.length(), Math.abs(real.w()));
        if (halfAngle < 1e-7) {
            return new Screw(t.length() > 0 ? t.unit() : Vec3.X, Vec3.ZERO, 0, t.length());
        }
        Vec3 axis = turn.unit();
        Vec3 across = t.minus(axis.times(t.dot(axis)));
        Vec3 through =
                across.plus(axis.cross(across).times(1 / Math.tan(halfAngle))).times(0.5);
        return new Screw(axis, through, Math.toDegrees(2 * halfAngle), t.dot(axis));
    }

    /** The motion that does the other's, then this one's. */
    public DualQuaternion after(DualQuaternion other) {
        return of(real.mul(other.real, new Quaterniond()), transform(other.translation()));
    }

    public DualQuaternion inverse() {
        return new DualQuaternion(real.conjugate(new Quaterniond()), dual.conjugate(new Quaterniond()));
    }

    private static Vec3 vectorPart(Quaterniondc q) {
        return new Vec3(q.x(), q.y(), q.z());
    }
}
