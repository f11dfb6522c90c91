package dev.rayscope.topics.acceleration;

import dev.rayscope.core.geometry.Lazy;
import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Sphere;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.figure.Solid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/** A seeded crowd of small rocks in the place of the scene's models, and one boulder that can drift across it. */
final class RockField {
    static final Setting<Integer> COUNT = new Setting<>("rocks", new Kind.Whole(100, 5000), 2000);
    static final Setting<Double> DRIFT = new Setting<>("drift", new Kind.Bounded(0, 1), 0.5);

    private static final long SEED = 17;
    private static final Model ROCK = new Model("rock", icosahedron());

    private final List<SceneObject> rocks = new ArrayList<>();
    private final Sphere space;
    private final double mirror;
    private final Lazy<Solid> solid = new Lazy<>(this::merged);

    /** Fills a cube about the sphere's centre. A left-handed field is the mirror image, so that it looks the same. */
    RockField(Sphere space, int count, boolean leftHanded) {
        this.space = space;
        this.mirror = leftHanded ? -1 : 1;
        Random random = new Random(SEED);
        // Rocks shrink as they multiply, so that about the same share of rays gets through.
        double size = 1.3 / Math.sqrt(count);
        for (int i = 0; i < count; i++) {
            Vec3 scale = within(random).times(0.35).plus(Vec3.ONE).times(size);
            rocks.add(rock("rock " + i, within(random), within(random), random.nextDouble(360), scale));
        }
    }

    private static Vec3 within(Random random) {
        return new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
    }

    /** The offset and the scale are in units of the field's half size. */
    private SceneObject rock(String name, Vec3 offset, Vec3 axis, double degrees, Vec3 scale) {
        Placement placement = new Placement(offset.times(space.radius()), axis, degrees, scale.times(space.radius()));
        Placement handed = mirror < 0 ? placement.mirroredInZ() : placement;
        return new SceneObject(name, ROCK, handed.withPosition(handed.position().plus(space.centre())), true);
    }

    /** It crosses the front of the field as the drift goes from 0 to 1. */
    SceneObject boulder(double drift) {
        return rock("boulder", new Vec3(1.6 * drift - 0.8, 0.3, 0.95), Vec3.ONE, 20, new Vec3(0.24, 0.2, 0.2));
    }

    /** The scene with the field in it. The boulder is the last object. */
    Scene in(Scene scene, double drift) {
        return scene.withObjects(
                Stream.concat(rocks.stream(), Stream.of(boulder(drift))).toList());
    }

    /** The small rocks as one mesh, since JavaFX is slow to draw thousands of nodes. */
    Solid solid() {
        return solid.get();
    }

    private Solid merged() {
        MeshBuilder mesh = new MeshBuilder();
        rocks.forEach(rock -> mesh.add(ROCK.mesh(), rock.placement().worldFromLocal()));
        mesh.endPart(new Material(0x8A8F99, null));
        return new Solid(mesh.build(), new Matrix4d(), false);
    }

    /** Its corners are those of three golden rectangles, and a face is any three that are all neighbours. */
    private static Mesh icosahedron() {
        double golden = (1 + Math.sqrt(5)) / 2;
        MeshBuilder mesh = new MeshBuilder();
        for (int i = 0; i < 12; i++) {
            Vec3 corner = Vec3.ZERO
                    .with(i % 3, (i & 1) == 0 ? 1 : -1)
                    .with((i + 1) % 3, i < 6 ? golden : -golden)
                    .unit();
            mesh.setNormal(mesh.vertex(corner), corner);
        }
        for (int a = 0; a < 12; a++) {
            for (int b = a + 1; b < 12; b++) {
                for (int c = a + 1; c < 12; c++) {
                    Triangle face = new Triangle(mesh.position(a), mesh.position(b), mesh.position(c));
                    double longest = Math.max(
                            face.v1().distanceTo(face.v2()),
                            Math.max(face.edge1().length(), face.edge2().length()));
                    if (longest < 1.1 && face.areaNormal().dot(face.centre()) > 0) {
                        mesh.triangle(a, b, c);
                    }
                }
            }
        }
        mesh.endPart(new Material(0xC98B5A, null));
        return mesh.build();
    }
}
