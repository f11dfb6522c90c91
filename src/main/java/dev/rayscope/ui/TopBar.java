package dev.rayscope.ui;

import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.Names;
import dev.rayscope.content.Lesson;
import dev.rayscope.content.Page;
import dev.rayscope.core.math.Convention;
import dev.rayscope.lesson.SceneParams;
import dev.rayscope.ui.look.Look;
import dev.rayscope.ui.look.Segments;
import dev.rayscope.ui.look.Widgets;
import dev.rayscope.ui.state.Actions;
import dev.rayscope.ui.state.Session;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The lesson's title, its presets, convention and mistakes, and the commands that belong to the whole window. */
final class TopBar extends HBox {
    private static final PseudoClass ON = PseudoClass.getPseudoClass("on");

    private final Actions actions;
    private final Label title = Widgets.label("", "lesson-title");
    private final MenuButton presets = menu("presets");
    private final MenuButton mistakes = menu("mistakes");
    private final Segments conventions;
    private final Button undo;
    private final Button redo;
    private @Nullable Lesson lesson;

    TopBar(Look look, Actions actions, FileDialogs files, Runnable showCourse, Runnable showKeys) {
        this.actions = actions;
        Session session = actions.session();
        conventions = new Segments(
                "convention",
                Names.all(Convention.class),
                name -> Widgets.say("option." + name),
                name -> session.set(SceneParams.CONVENTION, name, Widgets.say("param.convention")));
        undo = Widgets.iconButton("undo", Feather.CORNER_UP_LEFT, session::undo);
        redo = Widgets.iconButton("redo", Feather.CORNER_UP_RIGHT, session::redo);
        title.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Widgets.iconButton("course", Feather.MENU, showCourse),
                        title,
                        presets,
                        conventions,
                        mistakes,
                        Widgets.spacer(),
                        undo,
                        redo,
                        Widgets.iconButton("reset", Feather.ROTATE_CCW, actions::reset),
                        new Separator(Orientation.VERTICAL),
                        Widgets.iconButton("open", Feather.FOLDER, files::open),
                        Widgets.iconButton("save", Feather.SAVE, files::save),
                        Widgets.iconButton(
                                "theme",
                                Feather.SUN,
                                () -> look.darkProperty()
                                        .set(!look.darkProperty().get())),
                        Widgets.iconButton("keys", Feather.HELP_CIRCLE, showKeys));
        getStyleClass().add("top-bar");
    }

    private static MenuButton menu(String key) {
        MenuButton menu = Widgets.named(new MenuButton(Widgets.say(key)), Widgets.say(key));
        menu.setId(key);
        return menu;
    }

    void show(Page page) {
        Lesson current = page.lesson();
        if (!current.equals(lesson)) {
            lesson = current;
            fillMenus(current);
        }
        Session session = actions.session();
        String mistake = page.values().mistake();
        if (session.lesson().equals(current)) {
            presets.setText(Widgets.say(
                    page.values().image() == null
                                    && page.values().scene().objects().stream()
                                            .allMatch(object -> ModelLibrary.BUILT_IN.contains(
                                                    object.model().source()))
                            ? "presets.chosen"
                            : "presets.yours",
                    current.words().get("preset." + session.setup().preset())));
        }
        mistakes.setText(mistake == null ? Widgets.say("mistakes") : current.titleOf(mistake));
        mistakes.pseudoClassStateChanged(ON, mistake != null);
        conventions.select(Names.of(page.values().scene().convention()));
        undo.setDisable(!session.history().canUndo());
        redo.setDisable(!session.history().canRedo());
    }

    private void fillMenus(Lesson current) {
        title.setText(current.title());
        presets.getItems()
                .setAll(current.presetIds().stream()
                        .map(id -> Widgets.item(current.words().get("preset." + id), () -> actions.choosePreset(id)))
                        .toList());
        mistakes.getItems()
                .setAll(
                        Widgets.item(Widgets.say("mistakes.none"), () -> actions.tryMistake(null)),
                        new SeparatorMenuItem());
        current.mistakeIds()
                .forEach(
                        id -> mistakes.getItems().add(Widgets.item(current.titleOf(id), () -> actions.tryMistake(id))));
    }
}
