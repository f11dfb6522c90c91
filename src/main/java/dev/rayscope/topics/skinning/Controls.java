package dev.rayscope.topics.skinning;

import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.skinning.JointPose;
import dev.rayscope.core.skinning.Rig;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lesson's parameters for one skinned object, and the pose that they give. */
record Controls(SceneObject object, Skeleton skeleton) {
    static final Setting<String> PAINT = Setting.choice("paint", "auto", "skin", "weights");
    static final Setting<String> MEASURE = Setting.choice("measure", "area", "volume", "bulge");
    static final Setting<String> AGAINST = Setting.choice("against", "twist", "bend");

    private static final Setting<String> CLIP = new Setting<>("clip", new Kind.Text(), "");
    private static final Setting<String> JOINT = new Setting<>("joint", new Kind.Text(), "");
    private static final Setting<Double> TIME = new Setting<>("time", new Kind.Time(0), 0.0);

    /** A vertex and the click that it was chosen with. It stays chosen while the skin moves, until the click changes. */
    private static final Setting<String> PIN = new Setting<>("vertex", new Kind.Text(), "");

    Rig rig() {
        return skeleton.rig;
    }

    List<Param> params(Values values) {
        List<Param> params = new ArrayList<>(List.of(
                Param.of(
                        CLIP.id(),
                        new Kind.Choice(skeleton.clipNames),
                        given -> skeleton.clipNames.get(clip(given) + 1),
                        CLIP::set),
                Param.of(
                        TIME.id(),
                        new Kind.Time(
                                clip(values) < 0
                                        ? 0
                                        : rig().clips().get(clip(values)).duration()),
                        TIME::in,
                        TIME::set),
                Param.of(
                        JOINT.id(),
                        new Kind.Choice(skeleton.boneNames),
                        given -> skeleton.boneNames.get(joint(given)),
                        JOINT::set),
                PAINT.param(),
                MEASURE.param(),
                AGAINST.param()));
        for (int bone = 0; bone < rig().bones().size(); bone++) {
            for (String name : List.of("bend", "twist")) {
                Setting<Double> angle = angle(bone, name);
                params.add(Param.of(name, angle.kind(), angle::in, angle::set).ownedBy(skeleton.boneNames.get(bone)));
            }
        }
        params.add(Param.of(
                PIN.id(),
                new Kind.Whole(0, rig().mesh().vertexCount() - 1),
                given -> pin(given).orElseGet(() -> Stance.of(given, this).vertex()),
                this::pinned));
        return params;
    }

    Setting<Double> angle(int bone, String name) {
        return Setting.number(skeleton.boneNames.get(bone) + "." + name, 0, -180, 180);
    }

    /** -1 for the pose at rest. The first clip is the default. */
    int clip(Values values) {
        int chosen = skeleton.clipNames.indexOf(CLIP.in(values));
        return chosen >= 0 ? chosen - 1 : Math.min(0, rig().clips().size() - 1);
    }

    int joint(Values values) {
        int chosen = skeleton.boneNames.indexOf(JOINT.in(values));
        return chosen >= 0 ? chosen : skeleton.busiest;
    }

    Values choosing(Values values, int bone) {
        return JOINT.set(values, skeleton.boneNames.get(bone));
    }

    Optional<Integer> pin(Values values) {
        String[] parts = PIN.in(values).split("@", -1);
        return parts.length == 2 && parts[1].equals(Kind.Point.PIXEL.format(values.click()))
                ? Optional.of(Integer.parseInt(parts[0]))
                        .filter(vertex -> vertex < rig().mesh().vertexCount())
                : Optional.empty();
    }

    Values pinned(Values values, int vertex) {
        return PIN.set(values, vertex + "@" + Kind.Point.PIXEL.format(values.click()));
    }

    /** The clip's pose, with the user's bends and twists on top. */
    List<JointPose> poses(Values values) {
        List<JointPose> poses = clip(values) < 0
                ? rig().rest()
                : rig().clips().get(clip(values)).at(TIME.in(values), rig().rest());
        for (int bone = 0; bone < rig().bones().size(); bone++) {
            double bend = angle(bone, "bend").in(values);
            double twist = angle(bone, "twist").in(values);
            poses = bend == 0 && twist == 0 ? poses : skeleton.limb(bone).turned(poses, bend, twist);
        }
        return poses;
    }
}
