package dev.rayscope.ui;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rayscope.assets.Names;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.picking.Hit;
import dev.rayscope.core.picking.Picker;
import dev.rayscope.lesson.figure.SpaceFigure;
import dev.rayscope.tools.DrivenWindow;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import javafx.geometry.Point3D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.SubScene;
import javafx.scene.image.Image;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What JavaFX draws and picks is what core computes. */
@Tag("any-ui-scale")
class ThreeDTest extends WindowFixture {
    private static final String CAMERA = "#camera-view SolidLayer";

    private static Vec3 vertex(MeshView view, int face, int corner) {
        TriangleMesh mesh = (TriangleMesh) view.getMesh();
        return Vec3.of(mesh.getPoints().toArray(3 * mesh.getFaces().get(9 * face + 3 * corner), null, 3), 0);
    }

    @ParameterizedTest
    @CsvSource({
        "street, direct3d",
        "overlap, opengl",
        "offset-viewport, vulkan",
        "orthographic, direct3d",
        "clip-planes, direct3d"
    })
    void aRealClickPicksTheTriangleThatJavaFxPicks(String preset, String convention) {
        window.open("picking", preset, "world").scrubTo(1);
        clickOn("#convention-" + convention);
        SubScene view = (SubScene) window.find(CAMERA);
        AtomicReference<PickResult> theirs = new AtomicReference<>();
        window.act(() -> {
            view.setMouseTransparent(false);
            view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> theirs.set(event.getPickResult()));
        });
        Random random = new Random(6);
        int compared = 0;
        for (int tries = 0; compared < 4 && tries < 4000; tries++) {
            Vec2 fraction = new Vec2(random.nextDouble(0.1, 0.9), random.nextDouble(0.1, 0.9));
            if (!isWellInsideATriangle(window.page().values().scene(), fraction)) {
                continue;
            }
            clickOn(on(CAMERA, fraction.x(), fraction.y()));
            Hit ours = new Picker(values().scene()).pick(values().click());
            PickResult picked = theirs.get();
            assertThat(IntStream.range(0, 3)
                            .mapToObj(corner -> vertex(
                                    (MeshView) picked.getIntersectedNode(), picked.getIntersectedFace(), corner)))
                    .containsExactlyElementsOf(
                            ours.object().mesh().triangle(ours.triangle()).corners());
            compared++;
        }
        assertThat(compared).isEqualTo(4);
    }

    /** The pointer lands on whole pixels of the screen, and the lesson takes the centre of one of its own. */
    private static boolean isWellInsideATriangle(Scene scene, Vec2 fraction) {
        Picker picker = new Picker(scene);
        Vec2 click = scene.viewport().at(fraction);
        Hit hit = picker.pick(click);
        return hit != null
                && IntStream.range(0, 9)
                        .allMatch(i -> Hit.sameAnswer(hit, picker.pick(click.plus(4 * (i % 3 - 1), 4 * (i / 3 - 1)))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"street", "orthographic", "clip-planes"})
    void javaFxDrawsAModelExactlyWhereARayHitsOne(String preset) {
        window.open("picking", preset, "world");
        SubScene view = (SubScene) window.find(CAMERA);
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        Image drawn = DrivenWindow.onFx(() -> view.snapshot(clear, null));
        Scene scene = values().scene();
        Picker picker = new Picker(scene);
        int covered = 0;
        int wrong = 0;
        for (int y = 0; y < drawn.getHeight(); y++) {
            for (int x = 0; x < drawn.getWidth(); x++) {
                int alpha = drawn.getPixelReader().getArgb(x, y) >>> 24;
                boolean hit = picker.pick(scene.viewport()
                                .at(new Vec2((x + 0.5) / drawn.getWidth(), (y + 0.5) / drawn.getHeight())))
                        != null;
                covered += hit ? 1 : 0;
                wrong += alpha == (hit ? 0 : 255) ? 1 : 0;
            }
        }
        assertThat(covered).isGreaterThan(5000);
        assertThat(wrong).isLessThan(covered / 1000);
    }

    @Test
    void switchingConventionKeepsThePictureAndTheTriangle() {
        BufferedImage before = window.picture("#camera-view");
        Object triangle = window.open("picking", "street", "nearest")
                .page()
                .step()
                .quantities()
                .get("pickedTriangle")
                .value();
        for (String convention : List.of("opengl", "vulkan")) {
            clickOn("#convention-" + convention);
            assertThat(Names.of(values().scene().convention())).isEqualTo(convention);
            assertThat(window.page().step().quantities().get("pickedTriangle").value())
                    .isEqualTo(triangle);
            BufferedImage after = window.picture("#camera-view");
            int width = before.getWidth();
            long changed = IntStream.range(0, width * before.getHeight())
                    .filter(i -> Math.abs((before.getRGB(i % width, i / width) & 0xFF)
                                    - (after.getRGB(i % width, i / width) & 0xFF))
                            > 12)
                    .count();
            assertThat(changed).isLessThan(30);
        }
    }

    @Test
    void aVertexIsWhereCoreSaysAtBothEndsOfEachScrub() {
        Scene scene = values().scene();
        SceneObject car = scene.objects().get(0);
        Vec3 world = car.worldTriangle(0).v0();
        Matrix4d local = car.placement().localFromWorld();
        Map<String, List<Matrix4d>> ends = Map.of(
                "screen",
                List.of(scene.clipFromWorld(), scene.screenFromWorld()),
                "ndc",
                List.of(scene.screenFromWorld(), scene.clipFromWorld()),
                "view",
                List.of(scene.clipFromWorld(), scene.viewFromWorld()),
                "world",
                List.of(scene.viewFromWorld(), new Matrix4d()),
                "local",
                List.of(new Matrix4d(), local),
                "aabb",
                List.of(local, local),
                "triangle",
                List.of(local, local),
                "nearest",
                List.of(local, new Matrix4d()));
        for (String step : window.page().lesson().stepIds()) {
            for (int end = 0; end < 2; end++) {
                SpaceFigure figure =
                        (SpaceFigure) window.act(() -> window.session().goTo(step))
                                .scrubTo(end)
                                .page()
                                .figures()
                                .outside();
                SubScene view = (SubScene) window.find("#outside-view SolidLayer");
                Vec3 drawn = DrivenWindow.onFx(() -> {
                    Node shown = view.getRoot().getChildrenUnmodifiable().stream()
                            .filter(Node::isVisible)
                            .findFirst()
                            .orElseThrow();
                    MeshView mesh = (MeshView) shown.lookup("MeshView");
                    Vec3 point = vertex(mesh, 0, 0);
                    Point3D inView = mesh.localToScene(point.x(), point.y(), point.z());
                    return new Vec3(inView.getX(), -inView.getY(), -inView.getZ());
                });
                Matrix4d observer = figure.pose(end, view.getWidth() / view.getHeight())
                        .viewFromDisplay()
                        .mul((end == 0 ? figure.from() : figure.to()).toDisplay());
                Vec3 expected = world.projected(ends.get(step).get(end));
                assertClose(drawn.asPoint(observer.invertAffine()), expected, 1e-5 * Math.max(1, expected.length()));
            }
        }
    }
}
