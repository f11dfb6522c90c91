package dev.rayscope.bench;

import dev.rayscope.Main;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.shape.Box;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Prints the milliseconds from the JVM's start to a drawn 3D picture: Rayscope's, or with "bare" that of one box. */
public final class FirstPicture {
    private FirstPicture() {}

    public static void main(String[] arguments) {
        boolean bare = List.of(arguments).equals(List.of("bare"));
        System.setProperty("prism.forceGPU", "true");
        Window.getWindows().addListener((ListChangeListener<Window>) change -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                javafx.scene.Scene scene = Window.getWindows().get(0).getScene();
                if (scene.lookup(bare ? "SubScene" : "SolidLayer") instanceof SubScene view
                        && view.getRoot().lookup(bare ? "Box" : "MeshView") != null) {
                    scene.snapshot(null);
                    long drawn = System.currentTimeMillis();
                    System.out.println(drawn
                            - java.lang.management.ManagementFactory.getRuntimeMXBean()
                                    .getStartTime());
                    Runtime.getRuntime().halt(0);
                }
            }
        }.start());
        if (bare) {
            Platform.startup(FirstPicture::showBareWindow);
        } else {
            Main.main(arguments);
        }
    }

    private static void showBareWindow() {
        SubScene view = new SubScene(new Group(new Box(200, 200, 200)), 1280, 720, true, SceneAntialiasing.BALANCED);
        view.setCamera(new PerspectiveCamera());
        Stage stage = new Stage();
        stage.setScene(new javafx.scene.Scene(new Group(view)));
        stage.show();
    }
}
