package dev.rayscope.ui.look;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** A row of buttons of which exactly one is down. It reports the user's choice, and shows what it is told. */
public final class Segments extends SegmentedButton {
    public Segments(String idPrefix, List<String> options, UnaryOperator<String> label, Consumer<String> onChoice) {
        setMinWidth(USE_PREF_SIZE);
        for (String option : options) {
            ToggleButton button = new ToggleButton(label.apply(option));
            button.setMnemonicParsing(false);
            button.setMinWidth(USE_PREF_SIZE);
            button.setUserData(option);
            button.setId(idPrefix + "-" + option);
            button.setOnAction(event -> {
                button.setSelected(true);
                onChoice.accept(option);
            });
            getButtons().add(button);
        }
    }

    public void select(String option) {
        getButtons().forEach(button -> button.setSelected(option.equals(button.getUserData())));
    }

    public ToggleButton button(String option) {
        return getButtons().stream()
                .filter(button -> option.equals(button.getUserData()))
                .findFirst()
                .orElseThrow();
    }
}
