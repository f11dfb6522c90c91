package dev.rayscope.core.skinning;

import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** An animation: for some joints, keys of translation, rotation or scale. Before the first key and after the last, it holds. */
public record Clip(String name, List<Channel> channels) {
    public enum Property {
        TRANSLATION,
        ROTATION,
        SCALE
    }

    public enum Interpolation {
        STEP,
        LINEAR,
        CUBICSPLINE
    }

    /** A value has four numbers, of which a vector uses three. A cubic key has three: in-tangent, value, out-tangent. */
    public record Channel(
            int node, Property property, Interpolation interpolation, List<Double> times, List<Vector4dc> values) {
        public Channel {
            Checks.require(
                    !times.isEmpty()
                            && values.size() == times.size() * (interpolation == Interpolation.CUBICSPLINE ? 3 : 1),
                    "its keys' times and values do not pair up");
            for (int i = 0; i < times.size(); i++) {
                Checks.require(
                        Checks.isUsable(times.get(i)) && (i == 0 || times.get(i - 1) <= times.get(i)),
                        "its keys' times must be finite and in order");
            }
            Checks.require(
                    values.stream().allMatch(value -> Checks.isUsable(value.length())),
                    "its keys' values must be finite");
        }

        Vector4d at(double time) {
            int found = Collections.binarySearch(times, time);
            int key = Math.max(0, found >= 0 ? found : -found - 2);
            if (found >= 0 || time < times.get(0) || key == times.size() - 1 || interpolation == Interpolation.STEP) {
                return value(key, 0);
            }
            double span = times.get(key + 1) - times.get(key);
            double t = (time - times.get(key)) / span;
            if (interpolation == Interpolation.CUBICSPLINE) {
                return hermite(key, t, span);
            } else if (property != Property.ROTATION) {
                return value(key, 0).lerp(value(key + 1, 0), t);
            }
            Quaterniond between = rotation(value(key, 0)).slerp(rotation(value(key + 1, 0)), t);
            return new Vector4d(between.x, between.y, between.z, between.w);
        }

        private Vector4d hermite(int key, double t, double span) {
            return value(key, 0)
                    .lerp(value(key + 1, 0), Interval.smoothstep(t))
                    .fma(span * t * (1 - t) * (1 - t), value(key, 1))
                    .fma(-span * t * t * (1 - t), value(key + 1, -1));
        }

        private Vector4d value(int key, int tangent) {
            return new Vector4d(values.get(interpolation == Interpolation.CUBICSPLINE ? 3 * key + 1 + tangent : key));
        }

        JointPose applied(JointPose pose, double time) {
            Vector4d value = at(time);
            Vec3 vector = new Vec3(value.x, value.y, value.z);
            return switch (property) {
                case TRANSLATION -> new JointPose(vector, pose.rotation(), pose.scale());
                case ROTATION -> new JointPose(pose.translation(), rotation(value), pose.scale());
                case SCALE -> new JointPose(pose.translation(), pose.rotation(), vector);
            };
        }

        private static Quaterniond rotation(Vector4d value) {
            return value.length() > 0
                    ? new Quaterniond(value.x, value.y, value.z, value.w).normalize()
                    : new Quaterniond();
        }
    }

    public double duration() {
        return channels.stream()
                .mapToDouble(channel -> channel.times.get(channel.times.size() - 1))
                .max()
                .orElse(0);
    }

    /** Joints that the clip says nothing about keep their poses. */
    public List<JointPose> at(double time, List<JointPose> rest) {
        List<JointPose> poses = new ArrayList<>(rest);
        channels.forEach(channel -> poses.set(channel.node, channel.applied(poses.get(channel.node), time)));
        return poses;
    }
}
