package dev.rayscope.ui.panel;

import dev.rayscope.assets.Numbers;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Plot;
import dev.rayscope.ui.look.Segments;
import dev.rayscope.ui.look.Widgets;
import dev.rayscope.ui.state.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** The control for one parameter, chosen by its kind. It edits through the parameter's text form. */
final class ParamEditor {
    private static final int MOST_SEGMENTS = 6;
    private static final int MOST_SEGMENT_LETTERS = 28;

    private final Session session;
    private final Words words;
    private final String label;
    private final Region node;
    private final List<Consumer<String>> displays = new ArrayList<>();
    private Param param;
    private String text = "";
    private boolean showing;

    ParamEditor(Param param, Words words, Session session) {
        this.param = param;
        this.words = words;
        this.session = session;
        label = words.get("param." + param.name());
        node = control(param.kind());
        node.setId("param-" + param.id().replaceAll("\\W", "-"));
    }

    String label() {
        return label;
    }

    Region node() {
        return node;
    }

    void show(Param current, Values values) {
        param = current;
        display(current.text(values));
    }

    private void display(String value) {
        text = value;
        showing = true;
        displays.forEach(display -> display.accept(value));
        showing = false;
    }

    private boolean commit(String value) {
        return showing || session.set(param, value, param.owner() == null ? label : param.owner() + ", " + label);
    }

    private Region control(Kind<?> kind) {
        if (kind instanceof Kind.Real real) {
            return slider(real.min(), real.max(), Plot.roundStep((real.max() - real.min()) / 200), false);
        } else if (kind instanceof Kind.Bounded bounded) {
            return slider(bounded.min(), bounded.max(), Plot.roundStep((bounded.max() - bounded.min()) / 200), false);
        } else if (kind instanceof Kind.Time time) {
            HBox row = slider(0, time.length(), 0.01, false);
            row.getChildren()
                    .add(
                            0,
                            new PlayButton(
                                    time.length(),
                                    () -> Numbers.parse(text),
                                    seconds -> commit(Numbers.decimals(seconds, 3))));
            row.setDisable(time.length() == 0);
            return row;
        } else if (kind instanceof Kind.Whole whole) {
            return slider(whole.min(), whole.max(), 1, true);
        } else if (kind instanceof Kind.Choice choice) {
            return choice(choice.options());
        } else if (kind instanceof Kind.Flag) {
            CheckBox box = Widgets.named(new CheckBox(), label);
            box.setOnAction(event -> commit(Boolean.toString(box.isSelected())));
            displays.add(value -> box.setSelected(Boolean.parseBoolean(value)));
            return box;
        }
        return kind instanceof Kind.Point point ? components(2, point.step()) : components(3, 0.1);
    }

    private HBox slider(double min, double max, double step, boolean whole) {
        Slider slider = Widgets.styled(Widgets.named(new Slider(min, max, min), label), "small");
        slider.setBlockIncrement(step);
        slider.valueProperty()
                .subscribe((old, value) -> commit(Numbers.brief(Math.rint(value.doubleValue() / step) * step, 9)));
        HBox.setHgrow(slider, Priority.ALWAYS);
        NumberField field = new NumberField(label, step, this::commit);
        field.setPrefColumnCount(step < 0.001 ? 7 : 5);
        field.setMinWidth(Region.USE_PREF_SIZE);
        displays.add(value -> {
            if (!slider.isValueChanging()) {
                slider.setValue(Numbers.parse(value));
            }
            field.show(value);
        });
        HBox row = Widgets.styled(new HBox(slider, field), "editor");
        if (whole) {
            row.getChildren()
                    .add(
                            0,
                            Widgets.iconButton(
                                    "fewer",
                                    Feather.CHEVRON_LEFT,
                                    () -> field.nudge(Numbers.parse(field.exact()) > min ? -1 : 0)));
            row.getChildren()
                    .add(
                            2,
                            Widgets.iconButton(
                                    "more",
                                    Feather.CHEVRON_RIGHT,
                                    () -> field.nudge(Numbers.parse(field.exact()) < max ? 1 : 0)));
        }
        return row;
    }

    /** A field for each axis. Dragging an axis's letter sideways changes its number. */
    private Region components(int count, double step) {
        HBox row = Widgets.styled(new HBox(), "editor");
        for (int i = 0; i < count; i++) {
            int axis = i;
            String letter = "xyz".substring(axis, axis + 1);
            NumberField field = new NumberField(label + " " + letter, step, value -> {
                String[] parts = text.split(",", -1);
                parts[axis] = value.strip();
                return commit(String.join(",", parts));
            });
            HBox.setHgrow(field, Priority.ALWAYS);
            displays.add(value -> field.show(value.split(",", -1)[axis]));
            row.getChildren().addAll(dragHandle(letter, field, step), field);
        }
        return row;
    }

    private static Label dragHandle(String letter, NumberField field, double step) {
        Label handle = Widgets.named(Widgets.label(letter, "drag-handle"), Widgets.say("dragHandle"));
        handle.setMinWidth(Region.USE_PREF_SIZE);
        double[] lastX = {0};
        handle.setOnMousePressed(event -> lastX[0] = event.getScreenX());
        handle.setOnMouseDragged(event -> {
            field.nudge((event.getScreenX() - lastX[0]) * (step < 1 ? step / 4 : step));
            lastX[0] = event.getScreenX();
        });
        return handle;
    }

    private Region choice(List<String> options) {
        UnaryOperator<String> name = option -> words.has("option." + option) ? words.get("option." + option) : option;
        if (options.size() <= MOST_SEGMENTS
                && options.stream()
                                .mapToInt(option -> name.apply(option).length())
                                .sum()
                        <= MOST_SEGMENT_LETTERS) {
            Segments segments = new Segments(param.name(), options, name, this::commit);
            segments.getButtons().forEach(button -> button.getStyleClass().add("small"));
            displays.add(segments::select);
            return segments;
        }
        ComboBox<String> box = Widgets.styled(
                Widgets.named(
                        new ComboBox<>(FXCollections.observableList(
                                options.stream().map(name).toList())),
                        label),
                "small");
        box.setMaxWidth(Double.MAX_VALUE);
        box.getSelectionModel()
                .selectedIndexProperty()
                .subscribe((old, index) -> commit(options.get(index.intValue())));
        displays.add(value -> box.getSelectionModel().select(options.indexOf(value)));
        return box;
    }
}
