package dev.rayscope.core.picking;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rayscope.Samples;
import dev.rayscope.core.geometry.Octree;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.TriangleSearch;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Viewport;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PickerPropertiesTest {
    private final Random random = new Random(3);

    private Scene randomScene(int objects) {
        List<SceneObject> placed = IntStream.range(0, objects)
                .mapToObj(i -> new SceneObject(
                        "o" + i,
                        Samples.builtIn(i % 2 == 0 ? "cone" : "house"),
                        new Placement(
                                Samples.within(random, 4),
                                Samples.within(random, 1),
                                random.nextDouble(360),
                                Samples.within(random, 6 / Math.sqrt(objects))),
                        i != 3))
                .toList();
        Lens lens = random.nextBoolean()
                ? new Lens.Perspective(random.nextDouble(20, 70), 1, 14)
                : new Lens.Orthographic(9, 1, 14);
        Camera camera = new Camera(
                Samples.within(random, 1).unit().times(10), Samples.within(random, 1), Samples.within(random, 1), lens);
        return new Scene(
                List.of(Convention.values()).get(random.nextInt(3)),
                new Viewport(random.nextInt(99), random.nextInt(99), 640, 480, 0.2, 0.7),
                camera,
                placed);
    }

    /** Runs the check on random clicks in random scenes, of which a fair share must hit. */
    private void forClicks(int scenes, int objects, BiConsumer<Scene, Vec2> check) {
        int hits = 0;
        for (int i = 0; i < scenes; i++) {
            Scene scene = randomScene(objects);
            for (int j = 0; j < 25; j++) {
                Vec2 click = scene.viewport().at(new Vec2(random.nextDouble(), random.nextDouble()));
                check.accept(scene, click);
                hits += new Picker(scene).pick(click) == null ? 0 : 1;
            }
        }
        assertThat(hits).isGreaterThan(3 * scenes);
    }

    @Test
    void aHitProjectsBackOntoItsClickBetweenTheDepths() {
        forClicks(40, 6, (scene, click) -> {
            Hit hit = new Picker(scene).pick(click);
            if (hit != null) {
                Reprojection back = Reprojection.of(hit.point(), scene);
                assertThat(back.pixel().minus(click).length()).isLessThan(1e-7);
                assertThat(back.screen().z()).isBetween(0.2, 0.7);
                assertClose(
                        hit.object()
                                .worldTriangle(hit.triangle())
                                .at(hit.local().u(), hit.local().v()),
                        hit.point(),
                        1e-8);
            }
        });
    }

    @Test
    void everyConventionPicksTheSameTriangle() {
        forClicks(20, 6, (scene, click) -> {
            for (Convention convention : Convention.values()) {
                assertThat(Hit.sameAnswer(
                                new Picker(scene.rewrittenFor(convention)).pick(click), new Picker(scene).pick(click)))
                        .isTrue();
                assertThat(scene.rewrittenFor(convention).rewrittenFor(scene.convention()))
                        .isEqualTo(scene);
            }
        });
    }

    @Test
    void tracingAndEveryStrategyGiveTheSameHit() {
        forClicks(20, 6, (scene, click) -> {
            Hit plain = new Picker(scene).pick(click);
            assertThat(PickTrace.of(new Picker(scene), click).hit()).isEqualTo(plain);
            Arrays.stream(Strategy.values())
                    .forEach(strategy ->
                            assertThat(strategy.cost(scene, click).hit()).isEqualTo(plain));
        });
    }

    @Test
    void anOctreeFindsWhatTestingEveryObjectFinds() {
        forClicks(
                6,
                400,
                (scene, click) -> assertThat(new OctreePicker(scene).pick(click, Octree.Listener.NONE))
                        .isEqualTo(new Picker(scene, TriangleSearch.BRUTE).pick(click)));
    }
}
