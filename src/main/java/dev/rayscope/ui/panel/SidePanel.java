package dev.rayscope.ui.panel;

import dev.rayscope.content.Page;
import dev.rayscope.core.geometry.Lazy;
import dev.rayscope.lesson.figure.PixelTables;
import dev.rayscope.ui.look.Look;
import dev.rayscope.ui.look.Segments;
import dev.rayscope.ui.look.Widgets;
import dev.rayscope.ui.state.Actions;
import dev.rayscope.ui.state.Presentation;
import dev.rayscope.ui.state.Session;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The step's words and formulas, with its numbers, the scene's properties and the mistake on other tabs. */
public final class SidePanel extends VBox {
    private static final String LESSON = "lesson";
    private static final String NUMBERS = "numbers";
    private static final String PIXEL = "pixel";
    private static final String SCENE = "scene";
    private static final String MISTAKE = "mistake";

    private final Segments tabs = new Segments(
            "tab", List.of(LESSON, NUMBERS, PIXEL, SCENE, MISTAKE), tab -> Widgets.say("tab." + tab), this::choose);
    private final Label heading = Widgets.wrapped("", "heading");
    private final Label warning = Widgets.wrapped("", "wrong-banner");
    private final Label position = Widgets.label("", "muted");
    private final Button back;
    private final Button next;
    private final ProseView prose;
    private final ScrollPane lessonPane;
    private final NumbersView numbers;
    private final PixelView pixel;
    private final MistakeView mistake;
    private final Lazy<SceneSheet> sheet;
    private final ScrollPane otherPane = Widgets.scrolling(new Region());
    private final StackPane content = new StackPane();
    private String tab = LESSON;
    private @Nullable Presentation shown;

    public SidePanel(Look look, Actions actions, BooleanProperty codeShown, Runnable addFromFile) {
        Session session = actions.session();
        prose = new ProseView(look);
        numbers = new NumbersView(look, session.notices());
        pixel = new PixelView(look);
        mistake = new MistakeView(look, actions);
        sheet = new Lazy<>(() -> new SceneSheet(actions, addFromFile));
        heading.setId("step-heading");
        lessonPane = Widgets.scrolling(Widgets.styled(new VBox(heading, warning, prose), "lesson-text"));
        VBox.setVgrow(content, Priority.ALWAYS);

        back = Widgets.button("back", () -> session.advance(-1));
        next = Widgets.styled(Widgets.button("next", () -> session.advance(1)), "accent");
        ToggleButton code = new ToggleButton(Widgets.say("code"), new FontIcon(Feather.CODE));
        code.setId("code");
        code.selectedProperty().bindBidirectional(codeShown);
        getChildren()
                .addAll(
                        Widgets.styled(tabs, "tabs"),
                        content,
                        Widgets.styled(new HBox(code, Widgets.spacer(), position, back, next), "footer"));
        getStyleClass().add("side-panel");
        choose(LESSON);
    }

    public void show(Presentation presentation) {
        Page page = presentation.page();
        Page last = shown == null ? null : shown.page();
        shown = presentation;
        String on = page.values().mistake();
        int steps = page.lesson().stepIds().size();
        position.setText(Widgets.say("position", page.index() + 1, steps));
        back.setDisable(page.index() == 0);
        next.setDisable(page.index() == steps - 1);
        Widgets.show(tabs.button(MISTAKE), on != null);
        Widgets.show(tabs.button(PIXEL), page.figures().tables().containsKey(PixelTables.FRAGMENTS));
        if (last != null && !last.step().id().equals(page.step().id())) {
            lessonPane.setVvalue(0);
            boolean affected = page.differences().stream()
                    .anyMatch(difference -> difference.step().equals(page.step().id()));
            tab = tab.equals(MISTAKE) && !affected ? LESSON : tab;
        }
        boolean switchedOn =
                on != null && (last == null || !on.equals(last.values().mistake()));
        choose(switchedOn ? MISTAKE : tabs.button(tab).isVisible() ? tab : LESSON);
    }

    /** Only the tab in view is kept up to date. */
    private void choose(String chosen) {
        tab = chosen;
        tabs.select(chosen);
        Node pane = chosen.equals(LESSON) ? lessonPane : chosen.equals(SCENE) ? sheet.get() : otherPane;
        if (!content.getChildren().contains(pane)) {
            content.getChildren().setAll(pane);
        }
        otherPane.setContent(chosen.equals(MISTAKE) ? mistake : chosen.equals(PIXEL) ? pixel : numbers);
        if (shown != null) {
            switch (chosen) {
                case NUMBERS -> numbers.show(shown.page());
                case PIXEL -> pixel.show(shown.page().figures().tables());
                case SCENE -> sheet.get().show(shown.page());
                case MISTAKE -> mistake.show(shown);
                default -> showLesson(shown);
            }
        }
    }

    private void showLesson(Presentation presentation) {
        Page page = presentation.page();
        heading.setText(page.title());
        prose.show(presentation.text(), presentation);
        Optional<Page.Difference> first = page.differences().stream()
                .filter(difference -> difference.step().equals(page.step().id()))
                .findFirst();
        Widgets.show(warning, first.isPresent());
        first.ifPresent(difference -> warning.setText(Widgets.say(
                "mistake.banner",
                page.lesson().labelOf(difference.name()),
                difference.wrong().textWhereItDiffers(difference.right()).replace('\n', ' '))));
    }
}
