package dev.rayscope.ui.panel;

import dev.rayscope.assets.Numbers;
import java.util.function.Predicate;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A number to type, or to nudge with the up and down keys. It commits on Enter and on losing the focus. */
final class NumberField extends TextField {
    private static final int DIGITS = 5;

    private final Predicate<String> commit;
    private String exact = "0";
    private String shown = "";

    /** The listener returns whether the value was taken. */
    NumberField(String name, double step, Predicate<String> commit) {
        this.commit = commit;
        setAccessibleText(name);
        setPrefColumnCount(5);
        getStyleClass().addAll("small", "number-field");
        setOnAction(event -> commitTyped());
        focusedProperty().subscribe(focused -> commitTyped());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                nudge((event.getCode() == KeyCode.UP ? step : -step) * (event.isShiftDown() ? 10 : 1));
                event.consume();
            }
        });
    }

    /** What the user is in the middle of typing is left alone. */
    void show(String value) {
        boolean typing = isFocused() && !getText().equals(shown);
        exact = value;
        shown = Numbers.brief(Numbers.parse(value), DIGITS);
        if (!typing && !getText().equals(shown)) {
            setText(shown);
        }
    }

    String exact() {
        return exact;
    }

    void nudge(double by) {
        offer(Numbers.brief(Numbers.parse(Numbers.decimals(Numbers.parse(exact) + by, 9)), 9));
    }

    private void commitTyped() {
        if (!getText().equals(shown)) {
            // One field holds one number, so a comma can only be a decimal one.
            offer(getText().replace(',', '.'));
        }
    }

    private void offer(String text) {
        boolean taken = commit.test(text);
        setText(shown);
        if (taken) {
            show(text);
        }
    }
}
