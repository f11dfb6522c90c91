package dev.rayscope.ui.figure;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.figure.Lighting;
import dev.rayscope.lesson.figure.Solid;
import dev.rayscope.lesson.figure.SolidView;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.PointLight;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import javafx.scene.transform.MatrixType;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A JavaFX 3D subscene of solids. Its camera stays put, and the world moves: a mirror is only safe on a group. */
final class SolidLayer extends SubScene {
    private record Key(Mesh mesh, boolean ghost, boolean posed) {}

    /** An orthographic view is a perspective one from this many picture heights away: under a hundredth of a pixel off. */
    private static final double FAR_BACK = 1e5;

    private static final double LIGHT_DISTANCE = 100;

    private final List<PointLight> lights = Lighting.LAMPS.stream()
            .map(lamp -> new PointLight(Color.gray(lamp.strength())))
            .toList();
    private final Group placed = new Group();
    private final Group projected = new Group();
    private final PerspectiveCamera camera = new PerspectiveCamera(true);
    private List<Solid> solids = List.of();
    private List<Mesh> clipped = List.of();
    private List<FxMesh> clippedCopies = List.of();
    private final Matrix4d projection = new Matrix4d().zero();

    SolidLayer() {
        super(new Group(), 1, 1, true, SceneAntialiasing.BALANCED);
        ((Group) getRoot()).getChildren().addAll(placed, projected, new AmbientLight(Color.gray(Lighting.AMBIENT)));
        ((Group) getRoot()).getChildren().addAll(lights);
        setCamera(camera);
        // JavaFX would test every triangle at each move of the mouse.
        setMouseTransparent(true);
    }

    void show(SolidView view) {
        setLens(view.lens());
        SolidView.Projective projective = view.projective();
        if (projective == null) {
            show(view.solids(), view.viewFromScene());
        } else {
            showProjected(projective.meshes(), projective.sceneFromWorld(), projective.rigid(), view.viewFromScene());
        }
    }

    private void setLens(Lens lens) {
        double back = lens instanceof Lens.Perspective ? 0 : FAR_BACK * 2 * lens.halfHeightAt(0);
        for (int i = 0; i < lights.size(); i++) {
            // Far point lights, because a directional light's strength changes with the scale of what it lights.
            Vec3 position = Lighting.LAMPS.get(i).towards().times(LIGHT_DISTANCE * lens.far());
            setTransform(lights.get(i), new Matrix4d().scaling(1, -1, -1).translate(position.toJoml()));
        }
        camera.setTranslateZ(-back);
        camera.setNearClip(back + lens.near());
        camera.setFarClip(back + lens.far());
        camera.setFieldOfView(
                lens instanceof Lens.Perspective perspective
                        ? perspective.fovY()
                        : Math.toDegrees(2 * Math.atan(0.5 / FAR_BACK)));
    }

    /** The view space is right-handed. Nodes are kept for as long as their meshes are shown. */
    private void show(List<Solid> next, Matrix4dc viewFromWorld) {
        if (!next.equals(solids)) {
            Map<Key, Deque<Node>> spare = new HashMap<>();
            for (int i = 0; i < solids.size(); i++) {
                spare.computeIfAbsent(key(solids.get(i)), unused -> new ArrayDeque<>())
                        .add(placed.getChildren().get(i));
            }
            List<Node> nodes = next.stream()
                    .map(solid -> node(
                            solid,
                            spare.getOrDefault(key(solid), new ArrayDeque<>()).poll()))
                    .toList();
            if (!nodes.equals(placed.getChildren())) {
                placed.getChildren().setAll(nodes);
            }
            solids = next;
        }
        choose(placed, viewFromWorld);
    }

    /** For world-space meshes under a projective matrix. They are lit as if by the rigid matrix alone. */
    private void showProjected(
            List<Mesh> meshes, Matrix4dc displayFromWorld, Matrix4dc rigid, Matrix4dc viewFromDisplay) {
        if (!meshes.equals(clipped)) {
            clipped = meshes;
            clippedCopies = meshes.stream().map(mesh -> new FxMesh(mesh, rigid)).toList();
            projected
                    .getChildren()
                    .setAll(clippedCopies.stream()
                            .map(copy -> copy.newNode(false))
                            .toList());
            projection.zero();
        }
        if (!projection.equals(displayFromWorld, 0)) {
            projection.set(displayFromWorld);
            clippedCopies.forEach(copy -> copy.project(displayFromWorld));
        }
        choose(projected, viewFromDisplay);
    }

    private void choose(Group shown, Matrix4dc viewFromGroup) {
        placed.setVisible(shown.equals(placed));
        projected.setVisible(shown.equals(projected));
        // JavaFX looks down +z, with y down.
        setTransform(shown, new Matrix4d().scaling(1, -1, -1).mul(viewFromGroup));
    }

    private static Key key(Solid solid) {
        return new Key(solid.mesh(), solid.ghost(), solid.posed() != null);
    }

    private static Node node(Solid solid, @Nullable Node reused) {
        Mesh posed = solid.posed();
        Node node = reused;
        if (node == null) {
            FxMesh mesh = posed == null ? FxMesh.shared(solid.mesh()) : new FxMesh(solid.mesh(), new Matrix4d());
            node = mesh.newNode(solid.ghost());
            node.setUserData(mesh);
        }
        if (posed != null) {
            ((FxMesh) node.getUserData()).reshape(posed);
        }
        setTransform(node, solid.worldFromLocal());
        return node;
    }

    /** Leaves an unchanged transform alone, since setting it would have the whole subscene drawn again. */
    private static void setTransform(Node node, Matrix4dc m) {
        double[] rows = {
            m.m00(), m.m10(), m.m20(), m.m30(), m.m01(), m.m11(), m.m21(), m.m31(), m.m02(), m.m12(), m.m22(), m.m32()
        };
        if (node.getTransforms().isEmpty()
                || !Arrays.equals(rows, node.getTransforms().get(0).toArray(MatrixType.MT_3D_3x4))) {
            node.getTransforms().setAll(new Affine(rows, MatrixType.MT_3D_3x4, 0));
        }
    }
}
