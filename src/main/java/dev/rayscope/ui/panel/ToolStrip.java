package dev.rayscope.ui.panel;

import dev.rayscope.content.Page;
import dev.rayscope.lesson.Topic;
import dev.rayscope.ui.look.Segments;
import dev.rayscope.ui.look.Widgets;
import dev.rayscope.ui.state.Session;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;

/** The toolbar of a lesson that edits. A right click on a tool, or the menu key, opens the parameters that it owns. */
public final class ToolStrip extends HBox {
    private final Editors editors;
    private final StepControls settings;
    private final Popup popup = new Popup();
    private @Nullable Page page;
    private String tool = "";

    public ToolStrip(Session session, Runnable addMask, Runnable export) {
        setId("tool-strip");
        setAlignment(Pos.CENTER_LEFT);
        setSpacing(10);
        setPadding(new Insets(0, 10, 6, 10));
        Widgets.show(this, false);
        settings = new StepControls(session);
        settings.setId("tool-settings");
        popup.getContent().add(settings);
        popup.setAutoHide(true);
        // The window does not see presses in a popup.
        settings.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> session.beginGesture());
        editors = new Editors(session, installed -> {
            getChildren().clear();
            installed.forEach(this::add);
            getChildren()
                    .addAll(
                            Widgets.label(Widgets.say("tools.hint"), "muted"),
                            Widgets.spacer(),
                            Widgets.styled(Widgets.button("addMask", addMask), "small"),
                            Widgets.styled(Widgets.button("export", export), "small"));
        });
    }

    private void add(ParamEditor editor) {
        getChildren().add(editor.node());
        if (editor.node() instanceof CheckBox box) {
            box.setText(editor.label());
        } else if (editor.node() instanceof Segments tools) {
            tools.getButtons().forEach(button -> button.setOnContextMenuRequested(event -> open(button)));
        }
    }

    private void open(ToggleButton button) {
        button.fire();
        tool = (String) button.getUserData();
        showSettings();
        settings.setPrefWidth(26 * button.getFont().getSize());
        // A popup does not inherit the window's colours, and round corners need a compositor.
        settings.setStyle(getScene().getRoot().getStyle() + " -fx-background-radius: 0;");
        Bounds bounds = button.localToScreen(button.getBoundsInLocal());
        popup.show(button, bounds.getMinX(), bounds.getMaxY() + 2);
    }

    public void show(Page next) {
        page = next;
        List<String> ids =
                next.lesson().topic().editor().map(Topic.Editor::toolbar).orElse(List.of());
        Widgets.show(this, !ids.isEmpty());
        if (ids.isEmpty()) {
            popup.hide();
        } else {
            editors.show(
                    next.params().stream()
                            .filter(param -> ids.contains(param.id()))
                            .toList(),
                    next);
            showSettings();
        }
    }

    private void showSettings() {
        if (page != null) {
            settings.show(
                    page.params().stream()
                            .filter(param -> tool.equals(param.owner()))
                            .toList(),
                    page);
        }
    }
}
