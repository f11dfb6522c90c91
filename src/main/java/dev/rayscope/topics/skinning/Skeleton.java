package dev.rayscope.topics.skinning;

import dev.rayscope.core.geometry.Lazy;
import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.skinning.Clip;
import dev.rayscope.core.skinning.Limb;
import dev.rayscope.core.skinning.Rig;
import dev.rayscope.lesson.Memo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the lesson works out once for a rig: names that are unique, each bone's limb, and meshes painted by weight. */
final class Skeleton {
    private static final int RAMP = 64;

    /** From slate through teal to yellow, which gets lighter all the way. */
    private static final Bitmap WEIGHT_COLOURS = Bitmap.of(RAMP, 1, (x, y) -> {
        double t = x / (RAMP - 1.0);
        return 0xFF000000
                | Srgb.pack(
                        0.4 + 0.6 * t * t, 0.45 + 0.45 * Math.sqrt(t) * (0.6 + 0.4 * t), 0.62 + 0.4 * t - 0.82 * t * t);
    });

    final Rig rig;
    final List<String> boneNames;
    final List<String> clipNames;
    final List<Integer> parents;
    final Memo<List<Object>, List<Limb.Measures>> curves = new Memo<>(4);

    /** The joint that shares the most skin, which is the one to start with. */
    final int busiest;

    private final List<Lazy<Limb>> limbs;
    private final Memo<Integer, Mesh> painted = new Memo<>(3);

    Skeleton(Rig rig) {
        this.rig = rig;
        List<Integer> bones = IntStream.range(0, rig.bones().size()).boxed().toList();
        boneNames = unique(
                rig.bones().stream().map(bone -> rig.nodes().get(bone.node()).name()), "joint");
        clipNames = unique(Stream.concat(Stream.of("rest"), rig.clips().stream().map(Clip::name)), "clip");
        parents = bones.stream().map(bone -> Limb.parentOf(rig, bone)).toList();
        limbs = bones.stream()
                .map(bone -> new Lazy<>(() -> new Limb(rig, bone)))
                .toList();
        int[] shared = bones.stream()
                .mapToInt(bone -> parents.get(bone) < 0 ? -1 : rig.influences().sharedBy(bone).length)
                .toArray();
        busiest = bones.stream()
                .max(Comparator.comparingInt(bone -> shared[bone]))
                .orElse(0);
    }

    private static List<String> unique(Stream<String> given, String unnamed) {
        List<String> names = new ArrayList<>();
        given.forEachOrdered(name -> {
            String candidate = name.isBlank() ? unnamed + " " + names.size() : name.strip();
            while (names.contains(candidate)) {
                candidate += "′";
            }
            names.add(candidate);
        });
        return names;
    }

    Limb limb(int bone) {
        return limbs.get(bone).get();
    }

    /** The bind mesh, coloured by how much each vertex follows the bone. */
    Mesh paintedFor(int bone) {
        return painted.get(bone, () -> {
            AtomicInteger next = new AtomicInteger();
            Material ramp = new Material(0xFFFFFF, WEIGHT_COLOURS);
            return rig.mesh()
                    .mapped(vertex -> vertex.withUv(new Vec2(
                            0.03 + 0.94 * rig.influences().weight(next.getAndIncrement(), bone), 0.5)))
                    .withMaterials(material -> ramp);
        });
    }
}
