package dev.rayscope.bench;

import dev.rayscope.Main;
import java.util.List;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Point3D;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.shape.Box;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Prints the milliseconds from the JVM's start to a drawn 3D picture: Rayscope's, or with "bare" that of one box. */
public final class FirstPicture {
    private static boolean seen;

    private FirstPicture() {}

    public static void main(String[] arguments) {
        boolean bare = List.of(arguments).equals(List.of("bare"));
        System.setProperty("prism.forceGPU", "true");
        Window.getWindows().addListener((ListChangeListener<Window>) change -> Window.getWindows()
                .forEach(window -> window.getScene().addPostLayoutPulseListener(() -> {
                    if (!seen
                            && window.getScene().lookup(bare ? "SubScene" : "SolidLayer") instanceof SubScene view
                            && view.getRoot().lookup(bare ? "Box" : "MeshView") != null) {
                        seen = true;
                        Platform.runLater(() -> report(window));
                    }
                })));
        if (bare) {
            Platform.startup(FirstPicture::showBareWindow);
        } else {
            Main.main(arguments);
        }
    }

    private static void report(Window window) {
        // A snapshot queues behind the frame that is being drawn.
        new Rectangle(1, 1).snapshot(null, null);
        long drawn = System.currentTimeMillis();
        System.out.println(drawn
                - java.lang.management.ManagementFactory.getRuntimeMXBean().getStartTime());
        window.hide();
    }

    private static void showBareWindow() {
        Box box = new Box(400, 400, 400);
        box.getTransforms().addAll(new Translate(640, 360), new Rotate(30, new Point3D(1, 1, 0)));
        SubScene view = new SubScene(new Group(box), 1280, 720, true, SceneAntialiasing.BALANCED);
        view.setCamera(new PerspectiveCamera());
        Stage stage = new Stage();
        stage.setScene(new javafx.scene.Scene(new Group(view)));
        stage.show();
    }
}
