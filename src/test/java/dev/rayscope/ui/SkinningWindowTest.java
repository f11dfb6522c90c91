package dev.rayscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.picking.Picker;
import dev.rayscope.core.picking.Reprojection;
import dev.rayscope.core.skinning.RiggedModel;
import dev.rayscope.lesson.Param;
import dev.rayscope.tools.DrivenWindow;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SubScene;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The limb lies along x, with its elbow at the origin and its hand at x = 2. Bending turns the forearm about z. */
class SkinningWindowTest extends WindowFixture {
    private static final List<String> VIEWS = List.of("#camera-view", "#twin-view");

    @Test
    void aPlayingClipMovesThePointsOfTheSameMeshesInBothViews() {
        window.open("skinning", "character", "hierarchy");
        List<MeshView> nodes = meshViews();
        List<TriangleMesh> meshes = meshes();
        List<List<Float>> before = points();

        clickOn("#playTime");
        DrivenWindow.await(
                () -> Double.parseDouble(param("time").text(window.page().values())) > 0.3);
        clickOn("#playTime");
        set("time", "0.6");

        assertThat(meshViews()).containsExactlyElementsOf(nodes);
        assertThat(meshes()).containsExactlyElementsOf(meshes);
        List<List<Float>> after = points();
        for (int view = 0; view < VIEWS.size(); view++) {
            assertThat(after.get(view)).hasSameSizeAs(before.get(view)).isNotEqualTo(before.get(view));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"#camera-view", "#twin-view"})
    void draggingTheHandBendsTheElbowToFollow(String view) {
        openLimbBentBy(0);
        Vec2 click = values().click();
        Vec2 grip = window.page().figures().camera().handles().get(0).at();
        Scene scene = values().scene();

        drag(on(view, grip))
                .moveTo(on(view, pixelOf(turned(new Vec3(2, 0, 0), 45), scene)))
                .drop();

        // The handle moves in steps of 3°.
        assertThat(Double.parseDouble(param("elbow.bend").text(values()))).isCloseTo(45, within(3.0));
        assertThat(values().click()).isEqualTo(click);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#camera-view", "#twin-view"})
    void aClickOnTheRaisedForearmPicksTheVertexThatIsThereNow(String view) {
        openLimbBentBy(60);
        Scene scene = values().scene();
        Mesh bind = ((RiggedModel) scene.objects().get(0).model()).rig().mesh();
        // On the side that faces the camera, and far enough from the elbow to turn rigidly.
        Vec3 aim = new Vec3(1.3, 0, 0.55);
        Vec2 pixel = pixelOf(turned(aim, 60), scene);
        assertThat(new Picker(scene).pick(pixel))
                .as("the bind pose has nothing there")
                .isNull();

        clickOn(on(view, pixel));

        int picked = Integer.parseInt(param("vertex").text(values()));
        assertThat(bind.position(picked).distanceTo(aim)).isLessThan(0.15);
    }

    private void openLimbBentBy(int degrees) {
        window.open("skinning", "bend", "weights");
        set("shoulder.bend", "0");
        set("elbow.bend", Integer.toString(degrees));
    }

    private static Vec3 turned(Vec3 point, double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return new Vec3(cos * point.x() - sin * point.y(), sin * point.x() + cos * point.y(), point.z());
    }

    private static Vec2 pixelOf(Vec3 inModel, Scene scene) {
        return Reprojection.of(
                        inModel.asPoint(scene.objects().get(0).placement().worldFromLocal()), scene)
                .pixel();
    }

    private Point2D on(String view, Vec2 pixel) {
        Vec2 fraction = window.page().values().scene().viewport().fractionOf(pixel);
        return on(view + " .pretend-viewport", fraction.x(), fraction.y());
    }

    private Param param(String id) {
        return window.page().params().stream()
                .filter(param -> param.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private void set(String id, String text) {
        window.act(() -> window.session().set(param(id), text, id));
    }

    private List<MeshView> meshViews(String view) {
        SubScene layer = (SubScene) window.find(view + " SolidLayer");
        return DrivenWindow.onFx(() -> meshViewsUnder(layer.getRoot()).toList());
    }

    private static Stream<MeshView> meshViewsUnder(Node node) {
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(SkinningWindowTest::meshViewsUnder)
                : Stream.of(node).filter(MeshView.class::isInstance).map(MeshView.class::cast);
    }

    private List<MeshView> meshViews() {
        return VIEWS.stream().flatMap(view -> meshViews(view).stream()).toList();
    }

    private List<TriangleMesh> meshes() {
        return meshViews().stream().map(node -> (TriangleMesh) node.getMesh()).toList();
    }

    /** For each view, all of its meshes' coordinates. */
    private List<List<Float>> points() {
        return VIEWS.stream()
                .map(this::meshViews)
                .map(nodes -> DrivenWindow.onFx(() -> nodes.stream()
                        .map(node -> ((TriangleMesh) node.getMesh()).getPoints())
                        .flatMap(points -> IntStream.range(0, points.size()).mapToObj(points::get))
                        .toList()))
                .toList();
    }
}
