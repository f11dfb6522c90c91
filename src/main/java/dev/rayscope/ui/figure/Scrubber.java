package dev.rayscope.ui.figure;

import dev.rayscope.lesson.figure.SpaceFigure;
import dev.rayscope.ui.look.Widgets;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The slider that moves the outside view between a step's two spaces. */
public final class Scrubber extends HBox {
    private final Label from = Widgets.label("", "muted");
    private final Label to = Widgets.label("");

    public Scrubber(OutsideView view) {
        Slider slider = Widgets.named(new Slider(0, 1, 1), Widgets.say("scrub"));
        slider.setId("scrub");
        slider.setBlockIncrement(0.05);
        slider.valueProperty().bindBidirectional(view.scrubProperty());
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> view.stop());
        slider.addEventFilter(KeyEvent.KEY_PRESSED, event -> view.stop());
        HBox.setHgrow(slider, Priority.ALWAYS);
        from.setMinWidth(USE_PREF_SIZE);
        to.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Widgets.iconButton("play", Feather.PLAY, view::play),
                        from,
                        Widgets.styled(slider, "small"),
                        to);
        getStyleClass().add("scrubber");
    }

    public void show(SpaceFigure figure) {
        boolean sameSpace = figure.from().name().equals(figure.to().name());
        Widgets.show(this, !figure.from().equals(figure.to()));
        from.setText(sameSpace ? Widgets.say("scrub.wide") : figure.from().name());
        to.setText(sameSpace ? Widgets.say("scrub.close") : figure.to().name());
    }
}
