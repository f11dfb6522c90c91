package dev.rayscope.ui;

import dev.rayscope.ui.look.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A titled frame round a figure. */
final class Card extends VBox {
    private final Label title = Widgets.label("", "card-title");
    private final HBox header = Widgets.styled(new HBox(title, Widgets.spacer()), "card-header");

    Card(String heading, Node body, Node... below) {
        title.setText(heading);
        VBox.setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(header, body);
        getChildren().addAll(below);
        getStyleClass().add("figure-card");
    }

    void setTitle(String heading) {
        title.setText(heading);
    }

    void addButton(Button button) {
        header.getChildren().add(button);
    }
}
