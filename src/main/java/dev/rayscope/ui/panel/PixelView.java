package dev.rayscope.ui.panel;

import dev.rayscope.lesson.figure.PixelTables;
import dev.rayscope.lesson.figure.Table;
import dev.rayscope.ui.look.Look;
import dev.rayscope.ui.look.Widgets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.layout.VBox;

/** The clicked pixel's history: each fragment, the test that it passed or failed, and its values. */
final class PixelView extends VBox {
    private final Look look;

    PixelView(Look look) {
        this.look = look;
        getStyleClass().add("numbers");
    }

    void show(Map<String, Table> tables) {
        List<Table> shown = Stream.of(PixelTables.FRAGMENTS, PixelTables.VALUES)
                .flatMap(name -> Stream.ofNullable(tables.get(name)))
                .filter(table -> !table.rows().isEmpty())
                .toList();
        getChildren().setAll(Widgets.wrapped(Widgets.say(shown.isEmpty() ? "pixel.empty" : "pixel.help"), "muted"));
        shown.forEach(table -> getChildren().add(Widgets.styled(new TableGrid(table, look), "comparison")));
    }
}
