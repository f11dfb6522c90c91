package dev.rayscope.ui;

import dev.rayscope.content.Page;
import dev.rayscope.ui.look.Look;
import dev.rayscope.ui.look.Widgets;
import dev.rayscope.ui.panel.SidePanel;
import dev.rayscope.ui.panel.ToolStrip;
import dev.rayscope.ui.state.Actions;
import dev.rayscope.ui.state.Session;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The whole window's contents, and how its parts hear of each new page. */
final class MainView extends StackPane {
    private static final double SIDE_PANEL_SHARE = 0.335;

    private final Look look;
    private final Actions actions;
    private final FileDialogs files;
    private final FigureArea figures;
    private final Drawer drawer = new Drawer();
    private @Nullable Page page;

    MainView(Look look, Actions actions) {
        this.look = look;
        this.actions = actions;
        Session session = actions.session();
        files = new FileDialogs(actions, this);
        figures = new FigureArea(look, session);
        TopBar topBar = new TopBar(look, actions, files, this::showCourse, this::showKeys);
        StageBar stageBar = new StageBar(session);
        ToolStrip tools = new ToolStrip(session, files::addMask, files::export);
        SidePanel side = new SidePanel(look, actions, figures.codeShownProperty(), files::addModel);
        side.prefWidthProperty().bind(widthProperty().multiply(SIDE_PANEL_SHARE));
        side.setMinWidth(USE_PREF_SIZE);
        figures.setPrefSize(0, 0);
        HBox.setHgrow(figures, Priority.ALWAYS);
        HBox body = Widgets.styled(new HBox(figures, side), "body");
        body.setMinHeight(0);
        body.setPrefHeight(0);
        VBox.setVgrow(body, Priority.ALWAYS);
        VBox content = new VBox(topBar, stageBar, tools, body);
        content.setMinSize(0, 0);
        getChildren().addAll(content, drawer, new StatusOverlay(session.notices(), actions.loader()));

        session.onPresentation(presentation -> {
            topBar.show(presentation.page());
            stageBar.show(presentation.page());
            tools.show(presentation.page());
            figures.show(presentation);
            side.show(presentation);
            followNewMistake(presentation.page());
        });
    }

    /** Switching a mistake on leads to the step where it starts. */
    private void followNewMistake(Page next) {
        String mistake = next.values().mistake();
        boolean switchedOn = page != null
                && page.lesson().equals(next.lesson())
                && page.index() == next.index()
                && mistake != null
                && !mistake.equals(page.values().mistake());
        page = next;
        if (switchedOn
                && !next.differences().isEmpty()
                && actions.session().lesson().equals(next.lesson())) {
            actions.session().goTo(next.differences().get(0).step());
        }
    }

    void attachTo(Stage stage) {
        Session session = actions.session();
        Map<KeyCombination, Runnable> shortcuts = new HashMap<>();
        BiConsumer<String, Runnable> bind = (keys, action) -> shortcuts.put(KeyCombination.valueOf(keys), action);
        bind.accept("Page Down", () -> session.advance(1));
        bind.accept("Page Up", () -> session.advance(-1));
        bind.accept("Shortcut+Z", session::undo);
        bind.accept("Shortcut+Shift+Z", session::redo);
        bind.accept("Shortcut+Y", session::redo);
        bind.accept("Shortcut+R", actions::reset);
        bind.accept("Shortcut+O", files::open);
        bind.accept("Shortcut+S", files::save);
        bind.accept("Shortcut+L", this::showCourse);
        bind.accept("F1", this::showKeys);
        bind.accept("F11", () -> stage.setFullScreen(!stage.isFullScreen()));
        bind.accept("Esc", this::escape);
        new Keyboard(session, shortcuts).listenTo(stage);
        session.onPresentation(presentation -> stage.setTitle(
                Widgets.say("window.title", presentation.page().lesson().title())));
        figures.restore();
    }

    private void escape() {
        drawer.close();
        actions.session().notices().currentProperty().set(null);
        figures.restore();
    }

    private void showCourse() {
        actions.loader()
                .run(
                        Widgets.say("course"),
                        actions.course()::lessons,
                        lessons -> drawer.open(
                                Widgets.say("course.title"),
                                new CourseList(lessons, actions.session().lesson(), look, lesson -> {
                                    escape();
                                    actions.openLesson(lesson);
                                })));
    }

    private void showKeys() {
        GridPane grid = Widgets.styled(new GridPane(), "key-list");
        Widgets.say("keys.list").lines().map(line -> line.split("\\|", -1)).forEach(cells -> {
            Label keys = Widgets.label(cells[0].strip(), "subheading");
            keys.setMinWidth(USE_PREF_SIZE);
            grid.addRow(grid.getRowCount(), keys, Widgets.wrapped(cells[1].strip()));
        });
        drawer.open(Widgets.say("keys.title"), grid);
    }
}
