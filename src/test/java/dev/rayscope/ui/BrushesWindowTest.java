package dev.rayscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrushesWindowTest extends WindowFixture {
    private String strokes() {
        return values().settings().getOrDefault("strokes", "");
    }

    @ParameterizedTest
    @CsvSource({"untouched, #camera-view", "four-views, #pane-0"})
    void aDragIsOneStrokeAndOneUndo(String preset, String view) {
        window.open("terrain-brushes", preset, "pick");
        String before = strokes();

        drag(on(view, 0.3, 0.7))
                .moveTo(on(view, 0.45, 0.6))
                .moveTo(on(view, 0.6, 0.7))
                .drop();

        assertThat(strokes().substring(before.length())).matches("raise [^;]+;([-\\d. ]+;){3,}");
        clickOn("#undo");
        assertThat(strokes()).isEqualTo(before);
    }

    @Test
    void aToolsSettingsOpenOnARightClickAndAMistakeKeepsTheStrokes() {
        window.open("terrain-brushes", "untouched", "pick");
        rightClickOn("#tool-paint");
        window.settle();
        clickOn(from(lookup("#tool-settings").<Node>query())
                .lookup("#layer-snow")
                .<Node>query());
        type(KeyCode.ESCAPE);
        window.settle();
        clickOn(on("#camera-view", 0.5, 0.7));
        String painted = strokes();
        assertThat(painted).matches("paint .* snow;[^;]+;");

        window.act(() -> window.actions().tryMistake("stale-normals"));
        assertThat(values().mistake()).isEqualTo("stale-normals");
        assertThat(strokes()).isEqualTo(painted);
    }
}
