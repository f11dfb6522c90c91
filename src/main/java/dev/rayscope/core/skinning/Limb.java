package dev.rayscope.core.skinning;

import dev.rayscope.core.geometry.CrossSection;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;

/**
 * A bone as a user handles it, in the bind pose's model space: from its joint to its tip, with an axis to bend about.
 * It also measures what a pose does to the skin round that joint.
 */
public final class Limb {
    /** Each is a share of what it is in the bind pose. Bulge is the skin's greatest distance from the two bones. */
    public record Measures(double area, double volume, double bulge) {}

    private final Rig rig;
    private final int bone;
    private final Vec3 joint;
    private final Vec3 tip;
    private final Vec3 bendAxis;

    public Limb(Rig rig, int bone) {
        this.rig = rig;
        this.bone = bone;
        joint = jointOf(rig, bone);
        // A bone ends at its child's joint or, with no child, beyond the middle of the skin that it moves.
        Vec3 reach = IntStream.range(0, rig.bones().size())
                .filter(other -> parentOf(rig, other) == bone)
                .mapToObj(child -> jointOf(rig, child).minus(joint))
                .filter(offset -> offset.length() > 1e-4 * rig.mesh().bounds().radius())
                .findFirst()
                .orElseGet(() -> middleOfSkin().minus(joint).times(2));
        tip = joint.plus(
                reach.length() > 0
                        ? reach
                        : Vec3.Y.times(Math.max(rig.mesh().bounds().radius(), 1e-6) / 10));
        bendAxis = CrossSection.along(new Ray(joint, along()), Vec3.Z).up();
    }

    /** Where a bone's joint is in the bind pose. */
    public static Vec3 jointOf(Rig rig, int bone) {
        Vec3 joint = Vec3.ZERO.asPoint(rig.bones().get(bone).inverseBind().invertAffine(new Matrix4d()));
        return Double.isFinite(joint.length()) ? joint : Vec3.ZERO;
    }

    /** The nearest ancestor that is a bone, or -1. */
    public static int parentOf(Rig rig, int bone) {
        for (int node = rig.nodes().get(rig.bones().get(bone).node()).parent();
                node >= 0;
                node = rig.nodes().get(node).parent()) {
            for (int other = 0; other < rig.bones().size(); other++) {
                if (rig.bones().get(other).node() == node) {
                    return other;
                }
            }
        }
        return -1;
    }

    private Vec3 middleOfSkin() {
        List<Vec3> moved = IntStream.range(0, rig.mesh().vertexCount())
                .filter(vertex -> rig.influences().weight(vertex, bone) > 0.5)
                .mapToObj(rig.mesh()::position)
                .toList();
        return moved.isEmpty() ? joint : Aabb.around(moved).centre();
    }

    public Vec3 joint() {
        return joint;
    }

    public Vec3 tip() {
        return tip;
    }

    public Vec3 along() {
        return tip.minus(joint).unit();
    }

    /** The poses with this bone twisted about its length and then bent, by so many degrees. */
    public List<JointPose> turned(List<JointPose> poses, double bend, double twist) {
        Rig.Bone turning = rig.bones().get(bone);
        Quaterniond turn = about(bendAxis, bend, turning).mul(about(along(), twist, turning));
        List<JointPose> result = new ArrayList<>(poses);
        result.set(turning.node(), poses.get(turning.node()).turned(turn));
        return result;
    }

    private static Quaterniond about(Vec3 axis, double degrees, Rig.Bone bone) {
        Vec3 local = axis.asDirection(bone.inverseBind()).unitOrZero();
        return local.length() == 0
                ? new Quaterniond()
                : Placement.IDENTITY.withRotation(local, degrees).rotation();
    }

    /** The ring of skin round the joint, where the plane square to the bone cuts it in the bind pose, as it lies now. */
    public List<Triangle> ring(Mesh posed) {
        Mesh bind = rig.mesh();
        Vec3 along = along();
        double[] heights = IntStream.range(0, bind.vertexCount())
                .mapToDouble(i -> bind.position(i).minus(joint).dot(along))
                .toArray();
        List<Vec3> ends = new ArrayList<>();
        for (int triangle = 0; triangle < bind.triangleCount(); triangle++) {
            Vec3[] cut = {Vec3.ZERO, Vec3.ZERO};
            boolean moved = false;
            for (int corner = 0; corner < 3; corner++) {
                int a = bind.vertexOf(triangle, corner);
                int b = bind.vertexOf(triangle, (corner + 1) % 3);
                if ((heights[a] < 0) != (heights[b] < 0)) {
                    cut[heights[a] < 0 ? 0 : 1] =
                            posed.position(a).towards(posed.position(b), heights[a] / (heights[a] - heights[b]));
                    moved |= rig.influences().weight(a, bone) + rig.influences().weight(b, bone) > 0;
                }
            }
            if (moved) {
                ends.addAll(List.of(cut));
            }
        }
        Vec3 centre = ends.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / Math.max(1, ends.size()));
        return IntStream.range(0, ends.size() / 2)
                .mapToObj(i -> new Triangle(centre, ends.get(2 * i), ends.get(2 * i + 1)))
                .toList();
    }

    /** The skin with this joint alone turned, against the skin at rest. */
    public Measures measure(double bend, double twist, Method method) {
        Measures rest = absolute(0, 0, method);
        Measures posed = absolute(bend, twist, method);
        return new Measures(posed.area / rest.area, posed.volume / rest.volume, posed.bulge / rest.bulge);
    }

    /** In the model's own units. */
    public Measures absolute(double bend, double twist, Method method) {
        Blender blender = new Blender(rig, rig.modelFromNodes(turned(rig.rest(), bend, twist)));
        Mesh posed = new Skinner(blender, method).mesh();
        int parent = parentOf(rig, bone);
        Matrix4dc move = blender.moves().get(bone).matrix();
        Vec3 centre = joint.asPoint(move);
        Vec3 before = parent < 0
                ? centre
                : jointOf(rig, parent).asPoint(blender.moves().get(parent).matrix());
        Vec3 after = tip.asPoint(move);
        double bulge = Arrays.stream(rig.influences().sharedBy(bone))
                .mapToDouble(vertex -> Math.min(
                        distance(posed.position(vertex), centre, before),
                        distance(posed.position(vertex), centre, after)))
                .max()
                .orElse(0);
        return new Measures(
                ring(posed).stream()
                                .map(Triangle::areaNormal)
                                .reduce(Vec3.ZERO, Vec3::plus)
                                .length()
                        / 2,
                posed.volumeAbout(centre),
                bulge);
    }

    private static double distance(Vec3 point, Vec3 from, Vec3 to) {
        Vec3 span = to.minus(from);
        return point.distanceTo(
                span.length() == 0
                        ? from
                        : from.towards(
                                to, new Interval(0, 1).clamp(point.minus(from).dot(span) / span.dot(span))));
    }
}
