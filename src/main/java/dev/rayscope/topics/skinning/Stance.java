package dev.rayscope.topics.skinning;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.TriangleSearch;
import dev.rayscope.core.geometry.Vertex;
import dev.rayscope.core.picking.Hit;
import dev.rayscope.core.picking.Picker;
import dev.rayscope.core.skinning.Blender;
import dev.rayscope.core.skinning.Influences;
import dev.rayscope.core.skinning.JointPose;
import dev.rayscope.core.skinning.Method;
import dev.rayscope.core.skinning.Rig;
import dev.rayscope.core.skinning.Skinner;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.figure.Sketch;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniondc;
import org.joml.Vector4d;

/** The model in one pose, and the vertex that the lesson follows. {@code shown} has the mistake, if there is one. */
record Stance(
        Values values,
        Controls controls,
        List<JointPose> poses,
        List<Matrix4dc> nodes,
        Blender right,
        Blender shown,
        int vertex) {
    static Stance of(Values values, Controls controls) {
        Rig rig = controls.rig();
        List<JointPose> poses = controls.poses(values);
        List<Matrix4dc> nodes = rig.modelFromNodes(poses);
        Blender right = new Blender(rig, nodes);
        Blender shown = values.mistake() == null ? right : SkinMistakes.blender(values.mistake(), rig, nodes);
        int vertex = SkinMistakes.BIND_POSE_PICKED.equals(values.mistake())
                ? vertexAt(values, controls.object(), SkinMistakes.meshToPick(rig))
                : controls.pin(values)
                        .orElseGet(() -> vertexAt(values, controls.object(), new Skinner(right, Method.DQS).mesh()));
        return new Stance(values, controls, poses, nodes, right, shown, vertex);
    }

    /** The nearest corner of the triangle under the click or, after a miss, the vertex that is nearest on the screen. */
    static int vertexAt(Values values, SceneObject object, Mesh posed) {
        Scene scene = values.scene()
                .withObjects(
                        List.of(new SceneObject(object.name(), new Model("posed", posed), object.placement(), true)));
        Hit hit = new Picker(scene, TriangleSearch.BRUTE).pick(values.click());
        Matrix4d screenFromModel =
                scene.screenFromWorld().mul(object.placement().worldFromLocal());
        IntStream candidates = hit == null
                ? IntStream.range(0, posed.vertexCount())
                : IntStream.range(0, 3).map(corner -> posed.vertexOf(hit.triangle(), corner));
        return candidates
                .boxed()
                .min(Comparator.comparingDouble(vertex -> posed.position(vertex)
                        .projected(screenFromModel)
                        .with(2, 0)
                        .distanceTo(Sketch.flat(values.click()))))
                .orElse(0);
    }

    Rig rig() {
        return controls.rig();
    }

    Skeleton skeleton() {
        return controls.skeleton();
    }

    Vertex bind() {
        return rig().mesh().vertex(vertex);
    }

    Blender.Blend blend() {
        return shown.dualQuaternions(vertex);
    }

    String name(Blender.Term term) {
        return skeleton().boneNames.get(term.influence().bone());
    }

    /** The bone that the first steps follow: the chosen joint if it moves the vertex, or else the one that moves it most. */
    int bone() {
        List<Influences.Influence> influences = rig().influences().of(vertex);
        int chosen = controls.joint(values);
        return influences.stream().anyMatch(each -> each.bone() == chosen)
                ? chosen
                : influences.stream()
                        .max(Comparator.comparingDouble(Influences.Influence::weight))
                        .orElseThrow()
                        .bone();
    }

    /** A mistake that changes the blend is skinned by its own wrong code, one vertex at a time. */
    Mesh mesh(Method method) {
        if (values.mistake() == null || SkinMistakes.BIND_POSE_PICKED.equals(values.mistake())) {
            return new Skinner(right, method).mesh();
        }
        AtomicInteger next = new AtomicInteger();
        return rig().mesh().mapped(unused -> shown.posed(next.getAndIncrement(), method));
    }

    Step.Builder step(String id) {
        return Step.named(id).put("skinned", true);
    }

    static Vector4d numbers(Quaterniondc q) {
        return new Vector4d(q.x(), q.y(), q.z(), q.w());
    }
}
