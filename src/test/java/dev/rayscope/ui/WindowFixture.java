package dev.rayscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rayscope.lesson.Values;
import dev.rayscope.tools.DrivenWindow;
import java.nio.file.Path;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;

/** A real window for each test, with real 3D and a real pointer. */
abstract class WindowFixture extends ApplicationTest {
    @TempDir
    Path home;

    DrivenWindow window;

    @Override
    public void start(Stage stage) {
        window = new DrivenWindow(new Stage(), home);
    }

    @BeforeEach
    void awaitFirstPage() {
        assertThat(Platform.isSupported(ConditionalFeature.SCENE3D))
                .as("JavaFX has 3D")
                .isEqualTo(!"sw".equals(System.getProperty("prism.order")));
        window.settle();
        DrivenWindow.await(() -> window.stage().isFocused());
    }

    @AfterEach
    void closeWindow() {
        window.close();
    }

    Values values() {
        return window.settle().page().values();
    }

    /** The position on the screen that is the given fractions of the way across and down a node. */
    Point2D on(String selector, double across, double down) {
        Node node = window.find(selector);
        return DrivenWindow.onFx(() -> node.localToScreen(
                across * node.getLayoutBounds().getWidth(),
                down * node.getLayoutBounds().getHeight()));
    }

    String text(String selector) {
        return ((Labeled) window.settle().find(selector)).getText();
    }
}
